import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sds.errors import SdsError
from sds.events import Hints, Hypothesis
from sds.speech.audio import silence
from sds.speech.engines import RATE
from sds.speech.recording import LONGEST, find_speech, transcribe
from tests.speech.fakes import ScriptedRecogniser, spoken


def energy(samples):
    return np.square(samples).sum()


def test_the_recogniser_gets_all_of_the_speech_and_little_else():
    speech, recogniser = spoken("Six five six"), ScriptedRecogniser("656")
    recording = np.concatenate([silence(3), speech, silence(3)])
    assert transcribe(recogniser, recording, Hints()) == (Hypothesis("656"),)
    (fed,) = recogniser.fed
    assert len(fed) < len(speech) + RATE
    assert energy(fed) == pytest.approx(energy(speech), rel=1e-3)


@settings(max_examples=25)
@given(st.integers(0, 2 * RATE), st.sampled_from([0, 1e-6, 0.003, 0.3]))
def test_silence_and_hiss_of_any_length_never_reach_the_recogniser(length, level):
    hiss = np.random.default_rng(length).uniform(-level, level, length).astype(np.float32)
    recogniser = ScriptedRecogniser("yes")
    assert transcribe(recogniser, hiss, Hints()) == ()
    assert recogniser.runs == 0


def test_very_quiet_speech_is_found():
    assert find_speech(spoken("Yes please") * 0.002) is not None


def test_a_word_cut_at_both_ends_is_kept_whole():
    loud = np.flatnonzero(np.abs(spoken("Nine")) > 0.1)
    word = spoken("Nine")[loud[0] : loud[-1]]
    assert np.array_equal(find_speech(word), word)


def test_a_recording_past_the_limit_is_refused():
    with pytest.raises(SdsError, match=f"{LONGEST} s at most"):
        transcribe(ScriptedRecogniser("yes"), silence(LONGEST + 1), Hints())
