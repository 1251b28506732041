"""What recognisers and voices must offer. Each is loaded by entry point, as `name[:model]`."""

from importlib.util import find_spec
from typing import Any, Protocol, cast, runtime_checkable

import numpy as np
from numpy.typing import NDArray

from sds.events import Hints, Hypothesis
from sds.languages.base import DEFAULT_LOCALE, language_of
from sds.support import plugins

RATE = 16_000

# Mono, from -1 to 1, at RATE.
Samples = NDArray[np.float32]


class Recognition(Protocol):
    """One utterance being recognised."""

    def feed(self, samples: Samples) -> None:
        """Take more of the utterance. Returns quickly."""

    def partial(self) -> str:
        """The words so far, if they can be had at no cost."""

    def hypotheses(self) -> tuple[Hypothesis, ...]:
        """The best guesses at all that was fed; none if it held no words. More may be fed after."""


class Recogniser(Protocol):
    def start(self, hints: Hints) -> Recognition: ...


class Voice(Protocol):
    @property
    def identity(self) -> str:
        """Changes whenever the same text would sound different, so it can key cached audio."""

    def synthesise(self, text: str) -> Samples: ...


@runtime_checkable
class Downloaded(Protocol):
    """A voice may offer this too, since a sentence has a deadline that no download could meet."""

    def fetch(self) -> object:
        """Download whatever is missing. Returns quickly if nothing is."""


def load_recogniser(spec: str | None = None) -> Recogniser:
    return cast(Recogniser, _load("recognisers", spec or "whisper"))


def load_voice(spec: str | None = None, locale: str = DEFAULT_LOCALE) -> Voice:
    """The voice named, or else the best that is installed for the language."""
    spec = spec or ("piper" if find_spec("piper") else "pyttsx3")
    if spec == "piper":
        spec = f"piper:{language_of(locale).voice}"
    return cast(Voice, _load("voices", spec))


def _load(group: str, spec: str) -> Any:
    name, _, model = spec.partition(":")
    return plugins.load(group, name)(model or None)
