"""The default recogniser: Whisper on CTranslate2, tuned for short turns."""

import numpy as np

from sds.events import Hints, Hypothesis
from sds.speech.engines import Recogniser, Recognition, Samples
from sds.speech.whisper.folders import converted_folder
from sds.speech.whisper.model import Model


def load(model: str | None = None) -> Recogniser:
    """`model` is tiny, base (the default), small or a folder."""
    return Whisper(Model(converted_folder(model or "base"), threads=1))


class Whisper:
    def __init__(self, model: Model) -> None:
        self._model = model

    def start(self, hints: Hints) -> Recognition:
        return _Recognition(self._model, hints)


class _Recognition:
    def __init__(self, model: Model, hints: Hints) -> None:
        self._model = model
        self._prompt = " ".join(f"{phrase.capitalize()}." for phrase in hints.phrases[:6])
        self._fed: list[Samples] = []

    def feed(self, samples: Samples) -> None:
        self._fed.append(samples)

    def partial(self) -> str:
        return ""

    def hypotheses(self) -> tuple[Hypothesis, ...]:
        text = self._model.transcribe(np.concatenate(self._fed), self._prompt) if self._fed else ""
        return (Hypothesis(text),) if text else ()
