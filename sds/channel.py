"""What a call needs from whatever carries it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from sds.events import CallerInput, Hints, Hypothesis, Progress, Sentence


@dataclass(frozen=True)
class Listening:
    """How to listen for one answer."""

    hints: Hints
    timeout: float  # seconds without speech that make a silence
    secret: bool  # the answer's audio must not be kept
    progress: Callable[[Sequence[Hypothesis]], Progress]
    redact: Callable[[str], str]  # makes words heard so far fit to show


class Channel(Protocol):
    def say(self, sentences: Sequence[Sentence]) -> None:
        """Return once the caller has been given all of it."""

    def listen(self, listening: Listening) -> CallerInput: ...
