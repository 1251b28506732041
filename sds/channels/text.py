"""A call in which each line of text is a turn."""

import re
from collections.abc import Iterable, Sequence

from sds.channel import Listening
from sds.events import CallerInput, Disconnect, Hypothesis, Keys, Sentence, Silence, Utterance

_KEYPAD = re.compile(r"[0-9]|[0-9*]*[*#][0-9*#]*")


class TextLines:
    """An empty line is silence. One digit, or digits with a * or #, are key presses."""

    def __init__(self, lines: Iterable[str]) -> None:
        self._lines = iter(lines)

    def say(self, sentences: Sequence[Sentence]) -> None:
        """The transcript is all that this caller gets."""

    def listen(self, listening: Listening) -> CallerInput:
        line = next(self._lines, None)
        if line is None:
            return Disconnect()
        if _KEYPAD.fullmatch(line := line.strip()):
            return Keys(line)
        return Utterance((Hypothesis(line),)) if line else Silence()
