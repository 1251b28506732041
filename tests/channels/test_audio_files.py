import os

import numpy as np
import pytest
import soundfile
from numpy.lib.stride_tricks import sliding_window_view

import sds
from sds.channels.audio_files import AudioFiles
from sds.channels.recorder import BLEEP, GAP, Recorder
from sds.errors import SdsError
from sds.events import Disconnect, Hypothesis, Sentence, Silence, Utterance
from sds.speech.audio import LONGEST_FILE, read_audio, silence
from sds.speech.engines import RATE
from sds.speech.speaker import Speaker
from tests.speech.fakes import ScriptedRecogniser, ToneVoice, listening, spoken

PROMPT = Sentence("Go on.", fixed=False)


def hide_pin(text):
    return text.replace("one two", "****")


def assert_saved(path, *parts):
    np.testing.assert_allclose(read_audio(path), np.concatenate(parts), atol=1e-4)


def test_each_recording_is_a_turn_and_then_the_caller_is_gone():
    voice = ToneVoice()
    channel = AudioFiles([spoken("yes"), silence(1)], ScriptedRecogniser("yes"), Speaker(voice))
    channel.say([PROMPT])
    answers = [channel.listen(listening()) for _ in range(3)]
    assert answers == [Utterance((Hypothesis("yes"),)), Silence(), Disconnect()]
    assert not voice.asked


def test_both_sides_are_saved_in_order_even_after_ctrl_c(tmp_path):
    speaker = Speaker(ToneVoice())
    with pytest.raises(KeyboardInterrupt), Recorder(tmp_path / "call.flac") as recorder:
        channel = AudioFiles([spoken("yes")], ScriptedRecogniser("yes"), speaker, recorder)
        channel.say([PROMPT])
        channel.listen(listening(redact=hide_pin))
        channel.say([PROMPT])
        raise KeyboardInterrupt
    prompt, gap = speaker.with_gap(PROMPT), silence(GAP)
    assert_saved(tmp_path / "call.flac", prompt, gap, spoken("yes"), gap, prompt)


@pytest.mark.parametrize(
    ("answer", "how"),
    [
        (Utterance((Hypothesis("hello"),)), listening(secret=True)),
        (Silence(), listening(secret=True)),
        (Utterance((Hypothesis("it is one two"),)), listening(redact=hide_pin)),
        (Utterance((Hypothesis("want to"), Hypothesis("one two"))), listening(redact=hide_pin)),
    ],
)
def test_a_secret_answer_is_bleeped(tmp_path, answer, how):
    with Recorder(tmp_path / "call.wav") as recorder:
        recorder.add_answer(answer, spoken("one two"), how)
    assert_saved(tmp_path / "call.wav", silence(GAP), BLEEP, silence(GAP))


def test_a_secret_that_is_read_back_is_bleeped(tmp_path):
    with Recorder(tmp_path / "call.wav") as recorder:
        recorder.add_prompt(
            Sentence("I heard one two.", fixed=False, secret=True), spoken("one two")
        )
    assert_saved(tmp_path / "call.wav", BLEEP)


def test_the_longest_turn_can_be_saved_as_ogg(tmp_path):
    with Recorder(tmp_path / "call.ogg") as recorder:
        recorder.add_answer(Silence(), silence(LONGEST_FILE), listening())
    assert soundfile.info(tmp_path / "call.ogg").duration == pytest.approx(LONGEST_FILE + 2 * GAP)


@pytest.mark.parametrize("name", ["call.txt", "call", "missing/call.wav"])
def test_a_bad_path_fails_before_the_call(tmp_path, name):
    with pytest.raises(SdsError, match="call"):
        Recorder(tmp_path / name)


def test_a_card_in_two_halves_is_bleeped_and_the_file_is_its_owners(tmp_path, monkeypatch):
    turns = ["what do I owe", "4539 1488", "0343 6467"]
    monkeypatch.setattr(
        "sds.channels.audio_files.transcribe", lambda *_: (Hypothesis(turns.pop(0)),)
    )
    speech, path = (
        [np.full(RATE, level, np.float32) for level in (0.7, 0.8, 0.9)],
        tmp_path / "a.wav",
    )
    with Recorder(path) as recorder:
        sds.load("bank").call().run(AudioFiles(speech, None, Speaker(ToneVoice()), recorder))

    saved = read_audio(path)
    assert [np.isclose(saved, each[0], atol=1e-3).sum() >= RATE for each in speech] == [1, 0, 0]
    bleeps = np.isclose(sliding_window_view(saved, 40), BLEEP[:40], atol=1e-3).all(axis=1).sum()
    assert round(bleeps * 20 / len(BLEEP)) == 3  # with "I can't find account ..."
    assert os.name == "nt" or path.stat().st_mode & 0o077 == 0
