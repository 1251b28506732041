"""Save both sides of a call as one audio file, without its secrets."""

from pathlib import Path
from typing import Self

import numpy as np

from sds.channel import Listening
from sds.events import Sentence, Silence, Utterance
from sds.speech.audio import open_for_writing, silence
from sds.speech.engines import RATE, Samples

GAP = 0.3  # seconds on each side of an answer
# Always half a second, since even a secret's length tells something.
BLEEP: Samples = (0.1 * np.sin(2 * np.pi * 800 * np.arange(RATE // 2) / RATE)).astype(np.float32)


class Recorder:
    """Writes as the call goes, so leaving `with` for any reason leaves a whole file."""

    def __init__(self, path: Path | str) -> None:
        self._file = open_for_writing(path)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._file.close()

    def add_prompt(self, sentence: Sentence, samples: Samples) -> None:
        self._write(BLEEP if sentence.secret else samples)

    def add_answer(
        self, answer: Utterance | Silence, samples: Samples, listening: Listening
    ) -> None:
        hypotheses = answer.hypotheses if isinstance(answer, Utterance) else ()
        secret = listening.secret or any(
            listening.redact(guess.text) != guess.text for guess in hypotheses
        )
        self._write(np.concatenate([silence(GAP), BLEEP if secret else samples, silence(GAP)]))

    def _write(self, samples: Samples) -> None:
        # The Vorbis encoder overflows its stack when it is given minutes at once.
        for start in range(0, len(samples), RATE):
            self._file.write(samples[start : start + RATE])
