"""Recognise a whole recording as one turn."""

import numpy as np

from sds.errors import SdsError
from sds.events import Hints, Hypothesis
from sds.speech.engines import RATE, Recogniser, Samples
from sds.speech.vad import FRAME, FRAMES_AFTER, FRAMES_BEFORE, SpeechGate, VoiceDetector

LONGEST = 300  # seconds


def transcribe(recogniser: Recogniser, samples: Samples, hints: Hints) -> tuple[Hypothesis, ...]:
    """The best guesses at the words in a recording; none for silence or noise."""
    speech = find_speech(samples)
    if speech is None:
        return ()
    recognition = recogniser.start(hints)
    recognition.feed(speech)
    return recognition.hypotheses()


def find_speech(samples: Samples) -> Samples | None:
    """The recording from its first word to its last, with margins, if it holds any speech."""
    if len(samples) > LONGEST * RATE:
        raise SdsError(
            f"The recording lasts {len(samples) / RATE:.0f} s, and one turn may last {LONGEST} s "
            "at most. Split it into shorter files."
        )
    detector, gate = VoiceDetector(), SpeechGate()
    frames = np.pad(samples, (0, -len(samples) % FRAME + FRAMES_AFTER * FRAME)).reshape(-1, FRAME)
    voiced = [at for at, frame in enumerate(frames) if gate.add(detector.probability(frame))]
    if not gate.is_speech:
        return None
    first, last = max(voiced[0] - FRAMES_BEFORE, 0), voiced[-1] + FRAMES_AFTER
    return samples[first * FRAME : (last + 1) * FRAME]
