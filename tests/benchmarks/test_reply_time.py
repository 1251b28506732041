"""The reply-time measure, on virtual time, against systems whose delays are known."""

import numpy as np
import pytest

from benchmarks.reply_time import caller
from benchmarks.reply_time.clips import OPEN, Recording, find_speech
from benchmarks.reply_time.stages import AUDIO, PAUSE, RECOGNITION, UNDERSTANDING, Span, Timeline
from sds.speech.audio import silence
from sds.speech.engines import RATE


def tone(seconds):
    return 0.3 * np.cos(np.arange(round(seconds * RATE), dtype=np.float32) / 3)


class Scripted(caller.Line):
    """Acts at set times. The caller starts at 0, and speaks from 0.3 s to 1.3 s."""

    def __init__(self, script):
        super().__init__()
        self.time, self.script, self.loud_until = 0.0, list(script), None

    def sleep(self, seconds):
        until = self.time + seconds
        while self.script and self.script[0][0] <= until:
            self.time, sound = self.script.pop(0)
            if sound is None:
                self.playout.stop()
            else:
                self.playout.play(sound)
                self.heard("words")
        self.time = until

    def send(self, frame):
        if len(loud := np.flatnonzero(np.abs(frame) > 0.1)):
            self.loud_until = self.time - (len(frame) - loud[-1]) / RATE


@pytest.fixture
def call(monkeypatch):
    def run(*script):
        line = Scripted(script)
        monkeypatch.setattr(caller, "now", lambda: line.time)
        monkeypatch.setattr(caller, "sleep", line.sleep)
        samples = np.concatenate([silence(0.3), tone(1), silence(0.2)])
        exchange = caller.Caller(line).say(Recording(OPEN, None, samples, speech_ends=1.3))
        assert line.loud_until == pytest.approx(exchange.speech_ended, abs=0.001)
        return exchange

    return run


def test_the_time_runs_to_the_first_audible_sample(call):
    exchange = call((1.55, np.concatenate([silence(0.1), tone(1)])))
    assert exchange.seconds == pytest.approx(0.35, abs=0.001)
    assert not exchange.cut_off


def test_a_reply_that_is_taken_back_still_cuts_the_caller_off(call):
    exchange = call((0.8, tone(1)), (0.9, None), (1.7, tone(1)))
    assert exchange.cut_off
    assert exchange.seconds == pytest.approx(0.4, abs=0.001)


def test_talking_through_the_end_of_speech_is_no_quick_reply(call):
    exchange = call((1.0, tone(1)), (1.5, tone(1)))
    assert exchange.cut_off
    assert exchange.seconds is None


def test_silence_is_no_reply(call):
    assert call((1.5, silence(1))).seconds is None


def test_speech_is_found_in_noise_and_a_click_is_not_speech():
    samples = np.concatenate([silence(0.5), tone(0.4), silence(0.5), tone(0.03), silence(0.5)])
    samples += np.random.default_rng(0).normal(0, 0.003, len(samples))
    assert find_speech(samples) == pytest.approx((0.5 * RATE, 0.9 * RATE), abs=0.011 * RATE)


def test_only_the_first_audio_of_a_reply_counts_as_a_delay():
    spans = [(RECOGNITION, 1, 4), (UNDERSTANDING, 4, 6), (AUDIO, 6, 7), (AUDIO, 7, 12)]
    shares = Timeline([Span(*each) for each in spans]).shares(0, 10)
    assert shares == {PAUSE: 4, RECOGNITION: 3, UNDERSTANDING: 2, AUDIO: 1}
