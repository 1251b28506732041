"""Turn-taking on virtual time, with real speech and the real voice detector."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sds.events import Hypothesis, Progress, Silence, Utterance
from sds.speech import turns
from sds.speech.audio import silence
from sds.speech.echo import EchoGuard
from sds.speech.engines import RATE
from sds.speech.turns import Turn, frames_in
from sds.speech.vad import FRAME
from tests.speech.fakes import ScriptedRecogniser, listening, spoken


class VirtualLine:
    """Plays the parts, then silence. A frame passes for each wait."""

    def __init__(self, *parts, prompt_end=0.0):
        self._audio = np.concatenate([*parts, silence(60)]).astype(np.float32)
        self._guard = EchoGuard(prompt_end) if prompt_end else None
        self._given = self._arrived = 0

    @property
    def now(self):
        return self._arrived * FRAME / RATE

    def spend(self, seconds):
        self._arrived += frames_in(seconds)

    def frames(self, wait):
        self._arrived += wait
        assert self._arrived * FRAME <= len(self._audio), "the turn never ended"
        while self._given < self._arrived:
            frame = self._audio[self._given * FRAME :][:FRAME]
            self._given += 1
            if self._guard:
                frame = self._guard.admit(frame, self._given * FRAME / RATE)
            if frame is not None:
                yield frame


def seconds(samples):
    return len(samples) / RATE


def said(text):
    return Utterance((Hypothesis(text),))


def noise(duration, loudness):
    return loudness * np.random.default_rng(0).standard_normal(round(duration * RATE))


def quick_no():
    """150 ms from the heart of the word."""
    return spoken("no")[RATE // 20 :][: round(0.15 * RATE)]


def count_digits(hypotheses):
    return Progress.COMPLETE if len(hypotheses[0].text.split()) == 6 else Progress.UNFINISHED


@pytest.mark.parametrize(
    ("progress", "pause"),
    [(Progress.COMPLETE, 0.2), (Progress.UNKNOWN, 0.7), (Progress.UNFINISHED, 2.0)],
)
def test_progress_chooses_the_pause_and_one_recognition_serves(progress, pause):
    line, recogniser = VirtualLine(silence(0.5), spoken("yes please")), ScriptedRecogniser("yes")
    assert Turn(recogniser, listening(progress)).take(line) == said("yes")
    assert line.now - 0.5 - seconds(spoken("yes please")) == pytest.approx(pause, abs=0.15)
    assert recogniser.runs == 1


def test_the_recogniser_gets_all_of_the_speech_and_little_else():
    speech, recogniser = spoken("six fifty"), ScriptedRecogniser("six fifty")
    Turn(recogniser, listening(Progress.UNFINISHED)).take(VirtualLine(silence(2), speech))
    fed = np.concatenate(recogniser.fed)
    assert np.array_equal(np.trim_zeros(fed), np.trim_zeros(speech))
    assert seconds(fed) < seconds(speech) + 0.7


def test_a_gap_inside_digits_does_not_end_the_turn():
    line = VirtualLine(spoken("nine two six"), silence(1.2), spoken("three eight one"))
    recogniser = ScriptedRecogniser("9 2 6", "9 2 6 3 8 1")
    assert Turn(recogniser, listening(count_digits)).take(line) == said("9 2 6 3 8 1")


def test_speech_that_came_during_recognition_belongs_to_the_turn():
    line = VirtualLine(spoken("yes"), silence(0.45), spoken("but make it Thursday"))
    recogniser = ScriptedRecogniser("yes", "yes but Thursday", on_work=lambda: line.spend(0.5))
    assert Turn(recogniser, listening(Progress.COMPLETE)).take(line) == said("yes but Thursday")


def test_an_answer_given_before_listening_began_is_heard():
    line = VirtualLine(spoken("yes"))
    line.spend(10)
    assert Turn(ScriptedRecogniser("yes"), listening()).take(line) == said("yes")


def test_an_answer_may_run_past_the_timeout():
    line = VirtualLine(silence(0.8), spoken("I want to check my balance"))
    assert Turn(ScriptedRecogniser("balance"), listening(timeout=1)).take(line) == said("balance")


def clatter():
    time = np.arange(RATE // 2) / RATE
    ring = sum(np.sin(2 * np.pi * pitch * time) for pitch in (2100, 3370, 5230))
    return np.tile((0.2 * ring + noise(0.5, 0.2)) * np.exp(-25 * time), 6)


@pytest.mark.parametrize(
    "sound",
    [silence(0), np.convolve(noise(4, 0.3), np.ones(30) / 30), clatter()],
    ids=["silence", "fan", "dishes"],
)
def test_noise_is_silence_and_never_reaches_the_recogniser(sound):
    line, recogniser = VirtualLine(sound), ScriptedRecogniser("yes")
    assert Turn(recogniser, listening(timeout=3)).take(line) == Silence()
    assert line.now == pytest.approx(3, abs=0.05)
    assert recogniser.runs == 0


def test_a_cough_that_passes_for_speech_does_not_put_off_the_timeout():
    line = VirtualLine(silence(1), spoken("ahem")[: round(0.4 * RATE)])
    recogniser = ScriptedRecogniser("")
    assert Turn(recogniser, listening(timeout=3)).take(line) == Silence()
    assert line.now == pytest.approx(3, abs=0.05)
    assert recogniser.runs == 1


def test_an_answer_after_a_cough_is_heard_without_it():
    line = VirtualLine(spoken("ahem"), silence(1.5), spoken("no"))
    recogniser = ScriptedRecogniser("", "no")
    assert Turn(recogniser, listening()).take(line) == said("no")
    assert seconds(np.concatenate(recogniser.fed)) < seconds(spoken("no")) + 0.7


@pytest.mark.parametrize(("text", "outcome"), [("and on", said("and on")), ("", Silence())])
def test_endless_talk_is_cut_off(monkeypatch, text, outcome):
    monkeypatch.setattr(turns, "LONGEST_UTTERANCE", frames_in(4))
    line = VirtualLine(*[spoken("and on and on")] * 30)
    recogniser = ScriptedRecogniser(text, on_work=lambda: line.spend(0.3))
    assert Turn(recogniser, listening(Progress.UNFINISHED)).take(line) == outcome
    assert line.now == pytest.approx(4.3, abs=0.2)


def test_the_words_so_far_can_be_watched():
    turn = Turn(ScriptedRecogniser("9 2 6", "9 2 6 3 8 1"), listening(count_digits))
    shown = []
    line = VirtualLine(spoken("nine two six"), silence(1), spoken("three eight one"))
    turn.take(line, lambda: shown.append(turn.words))
    assert list(dict.fromkeys(shown)) == ["", "9 2 6", "9 2 6 3 8 1"]


def room(decibels, delay, answer=None):
    """A line on which a prompt comes back from the loudspeaker, and an answer follows at once."""
    prompt = spoken("please say yes or no")
    prompt = prompt[: np.flatnonzero(np.abs(prompt) > 0.1)[-1]]  # loud to its very end
    heard = noise(seconds(prompt) + 1, 0.001)
    heard[round(delay * RATE) :][: len(prompt)] += prompt * 10 ** (decibels / 20)
    if answer is not None:
        heard[len(prompt) :][: len(answer)] += answer
    return VirtualLine(heard, prompt_end=seconds(prompt))


@pytest.mark.parametrize(("decibels", "delay"), [(-12, 0.12), (0, 0.12), (-6, 0.22), (-30, 0)])
def test_the_prompt_is_not_its_own_answer(decibels, delay):
    assert Turn(ScriptedRecogniser("no"), listening(timeout=1)).take(room(decibels, delay)) == (
        Silence()
    )


@pytest.mark.parametrize("decibels", [-100, -12], ids=["headphones", "laptop"])
def test_a_quick_no_straight_after_the_prompt_is_heard(decibels):
    line = room(decibels, 0.12, quick_no())
    assert Turn(ScriptedRecogniser("no"), listening()).take(line) == said("no")


@settings(derandomize=True, deadline=None, max_examples=15)
@given(st.lists(st.floats(0, 1.6), min_size=1, max_size=3), st.floats(0, 1))
def test_no_word_of_an_unfinished_answer_is_lost(gaps, recognition_time):
    parts = [part for gap in gaps for part in (silence(gap), spoken("seven"))]
    line = VirtualLine(*parts)
    recogniser = ScriptedRecogniser("seven", on_work=lambda: line.spend(recognition_time))
    Turn(recogniser, listening(Progress.UNFINISHED)).take(line)
    fed, whole = np.concatenate(recogniser.fed), np.concatenate(parts)
    assert np.array_equal(fed[fed != 0], whole[whole != 0])
