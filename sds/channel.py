"""What a call needs from whatever carries it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from sds.events import CallerInput, Expectation, Hints, Interpretation, Keys, Sentence, Utterance


@dataclass(frozen=True)
class SpeculativeReply:
    """What would come of the words so far, if the caller said no more. Nothing has been done."""

    heard: Interpretation
    reply: tuple[Sentence, ...] = ()  # as far as the first service
    writes: bool = False  # whether that service would change something


@dataclass(frozen=True)
class Listening:
    """How to listen for one answer."""

    expectation: Expectation
    hints: Hints
    timeout: float  # seconds without speech that make a silence
    secret: bool  # the answer's audio must not be kept
    foresee: Callable[[Utterance | Keys], SpeculativeReply]
    # These make the caller's words and the system's fit to show, by all that is known by then.
    redact: Callable[[str], str]
    redact_prompt: Callable[[str], str] = str
    pause: float | None = None  # seconds of silence that end the answer, if the author has said


class Channel(Protocol):
    def say(self, sentences: Sequence[Sentence]) -> None:
        """Start to say this. A channel that takes time may listen while it is still speaking."""

    def listen(self, listening: Listening) -> CallerInput: ...
