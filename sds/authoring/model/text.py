"""Words to speak, with holes for values: `You owe {row.balance:money}.`"""

import re
from dataclasses import dataclass, field

from sds.authoring.diagnostics import Source
from sds.authoring.model.expressions import NAME, Constant, Expression, parse_expression
from sds.authoring.model.wanted import unmarked
from sds.events import Piece
from sds.languages.phrasing import SPELLED

LONGEST_PAUSE = 10  # seconds

_PART = re.compile(r"\{\{|\}\}|\{[^{}]*\}|[{}]|[^{}]+")
_TYPED = re.compile(rf"(.*):\s*({NAME})\s*")
_PAUSE = re.compile(r"\{\s*pause[\s:=]+(?P<length>[0-9]*\.?[0-9]+) ?(?P<unit>m?s)?\s*\}")


@dataclass(frozen=True)
class Hole:
    expression: Expression
    type: str | None


@dataclass(frozen=True)
class Text:
    parts: tuple[str | Piece | Hole, ...]  # a piece is a pause, or words to spell
    source: Source
    recording: str | None = None
    written: str = field(default="", compare=False)  # as the author typed it

    @property
    def holes(self) -> list[Hole]:
        return [part for part in self.parts if isinstance(part, Hole)]

    @property
    def literal(self) -> str | None:
        """The words, if there is no hole in them."""
        if self.holes:
            return None
        return "".join([each.text if isinstance(each, Piece) else str(each) for each in self.parts])

    @property
    def pieces(self) -> tuple[Piece, ...]:
        """For a text that is known to have no hole."""
        if self.recording:
            return (Piece(self.literal or "", recording=self.recording),)
        return tuple(each if isinstance(each, Piece) else Piece(str(each)) for each in self.parts)


def parse_text(words: str, source: Source, recording: str | None = None) -> Text:
    """Raises ValueError, with the cause."""
    text = Text(tuple(_part(part) for part in _PART.findall(words)), source, recording, words)
    if recording and text.holes:
        raise ValueError("a recorded prompt cannot have a {value} in it")
    return text


def _part(written: str) -> str | Piece | Hole:
    if written in ("{{", "}}"):
        return written[0]
    if written in ("{", "}"):
        raise ValueError(f"'{written}' has no partner; write {written * 2} for the sign itself")
    if not written.startswith("{"):
        return written
    if pause := _PAUSE.fullmatch(written):
        seconds = float(pause["length"]) / (1000 if pause["unit"] == "ms" else 1)
        if not 0 < seconds <= LONGEST_PAUSE:
            raise ValueError(f"a pause is more than 0 seconds and at most {LONGEST_PAUSE}")
        return Piece(" ", pause=seconds)
    typed = _TYPED.fullmatch(written[1:-1])
    expression, type_name = typed.groups() if typed else (written[1:-1], None)
    match hole := Hole(parse_expression(expression), type_name):
        case Hole(Constant(str(words))) if type_name == SPELLED:
            return Piece(words, type=SPELLED)
    return hole


def literal_names(text: Text | None) -> list[str]:
    """The names in a list of them, unless it is worked out as the call runs."""
    return unmarked(((text and text.literal) or "").split())
