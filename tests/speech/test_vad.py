import os
import subprocess
import sys

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from sds.speech.vad import EVIDENCE, FRAME, SpeechGate, VoiceDetector
from tests.speech.fakes import spoken


def passes(samples):
    detector, gate = VoiceDetector(), SpeechGate()
    for frame in samples[: len(samples) // FRAME * FRAME].reshape(-1, FRAME):
        gate.add(detector.probability(frame))
    return gate.is_speech


def test_speech_passes_the_gate():
    assert passes(spoken("What is my balance?"))


def test_silence_and_hiss_do_not():
    assert not passes(np.zeros(32_000, np.float32))
    assert not passes(np.random.default_rng(0).normal(0, 0.05, 32_000).astype(np.float32))


@given(st.lists(st.floats(0, 1), max_size=12))
def test_the_gate_opens_on_enough_voiced_frames_and_stays_open(probabilities):
    gate, voiced = SpeechGate(), 0
    for probability in probabilities:
        voiced += gate.add(probability)
        assert gate.is_speech == (voiced >= EVIDENCE)
    assert voiced == sum(probability > 0.5 for probability in probabilities)


def test_the_detectors_thread_limit_does_not_reach_other_libraries():
    program = "import os, sds.speech.vad; print(os.environ.get('OMP_THREAD_LIMIT'))"
    clean = {name: value for name, value in os.environ.items() if name != "OMP_THREAD_LIMIT"}
    assert subprocess.check_output([sys.executable, "-c", program], env=clean).strip() == b"None"
