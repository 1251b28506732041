"""Turn whatever a back end gave into plain, bounded data, which the flow and the log can hold."""

import json
import math
import re
from collections.abc import Iterator, Mapping, Set
from contextlib import suppress
from decimal import Decimal
from itertools import islice
from typing import Any

from sds.events import ServiceResult

LARGEST = 1_000_000  # characters in a result
DEEPEST = 32
_OVERHEAD = 8  # characters that each value counts for besides its text
_LARGEST_ABRIDGED = 100_000
_WIDEST_ABRIDGED = 500
_LONGEST_DETAIL = 1_000

_JSON_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[^][{}"]+|.', re.DOTALL)
_SURROGATE = re.compile("[\ud800-\udfff]")


class _TooLarge(Exception):
    pass


def result_of(answer: Any, writes: bool) -> ServiceResult:
    """A write has happened by now, so nothing about its answer can make it a failure."""
    try:
        data = _Copier(LARGEST).copy(answer)
    except _TooLarge:
        detail = f"the result has more than {LARGEST:,} characters"
        if not writes:  # part of a list could mislead
            return ServiceResult("error", detail=detail)
        data = _abridged(answer, _LARGEST_ABRIDGED)
        return ServiceResult("ok", data, f"{detail}, so its large parts were left out")
    return ServiceResult("empty" if answer is None or data in ([], {}) else "ok", data)


def detail_of(message: str) -> str:
    if len(message) > _LONGEST_DETAIL:
        # Not within a word or a number, since half of a secret would not be known for one.
        message = re.sub(r"[\d\W]*\S*\Z", " ...", message[:_LONGEST_DETAIL], count=1)
    return _storable(message)


def parse_json(content: bytes) -> Any:
    """As leniently as its meaning allows. Raises ValueError."""
    text = content.decode(json.detect_encoding(content), errors="replace")
    try:
        return json.loads(text, strict=False, parse_int=Decimal)
    except RecursionError:
        return json.loads("".join(_shallow(text)), strict=False, parse_int=Decimal)


def _shallow(text: str) -> Iterator[str]:
    """The JSON, with null for whatever is nested too deeply."""
    depth = 0
    for match in _JSON_TOKEN.finditer(text):
        depth += (opens := match[0] in ("[", "{"))
        if depth <= DEEPEST:
            yield match[0]
        elif opens and depth == DEEPEST + 1:
            yield "null"
        depth -= match[0] in ("]", "}")


class _Copier:
    """None stands for what cannot be held: NaN, a cycle, or what is nested too deeply."""

    def __init__(self, room: int) -> None:
        self._room = room

    def copy(self, value: Any, within: tuple[int, ...] = ()) -> Any:
        self._spend(_OVERHEAD)
        try:
            return self._copy(value, within)
        except _TooLarge:
            raise
        except Exception:  # from an object's own methods
            return None

    def _copy(self, value: Any, within: tuple[int, ...]) -> Any:
        if hasattr(value, "tolist"):  # NumPy's False would be the true text "False"
            value = value.tolist()
        match value:
            case None | bool():
                return value
            case int() | float() | Decimal():
                return _number(value)
            case Mapping() | list() | tuple() | Set():
                if len(within) == DEEPEST or id(value) in within:
                    return None
                within = (*within, id(value))
                if isinstance(value, Mapping):
                    return {self._text(k): self.copy(item, within) for k, item in value.items()}
                return [self.copy(item, within) for item in value]
        return self._text(value)

    def _text(self, value: object) -> str:
        text = str.__str__(value) if isinstance(value, str) else str(value)  # an enum's own value
        self._spend(len(text))
        return _storable(text)

    def _spend(self, characters: int) -> None:
        self._room -= characters
        if self._room < 0:
            raise _TooLarge


def _abridged(value: Any, room: int) -> Any:
    """Each part has an even share of the room, so a verdict is kept beside a huge receipt."""
    with suppress(_TooLarge):
        return _Copier(room).copy(value)
    with suppress(Exception):
        share = room // (min(len(value), _WIDEST_ABRIDGED) + 1)
        if share and isinstance(value, Mapping):
            fields = islice(value.items(), _WIDEST_ABRIDGED)
            names = ((_abridged(str(name), share), item) for name, item in fields)
            return {name: _abridged(item, share) for name, item in names if name}
        if share and isinstance(value, list | tuple) and len(value) <= _WIDEST_ABRIDGED:
            return [_abridged(item, share) for item in value]
    return None


def _number(number: int | float | Decimal) -> int | float | str | None:
    if not math.isfinite(number):
        return None
    if isinstance(number, float):
        return float(number)
    if number == int(number):
        return int(number)
    # The flow reckons with a number in text too, and that way no digit is lost.
    return float(number) if Decimal(str(float(number))) == number else str(number)


def _storable(text: str) -> str:
    return _SURROGATE.sub("\N{REPLACEMENT CHARACTER}", text).replace("\0", " ")
