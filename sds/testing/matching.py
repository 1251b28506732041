"""Whether what happened is what a test conversation expects."""

import re
import unicodedata
from collections.abc import Mapping
from decimal import Decimal
from typing import Any

STRAIGHT_QUOTES = str.maketrans("\u2018\u2019\u201c\u201d", "''\"\"")
_WILDCARD = re.compile("\\.{3}|\u2026")
# With a leading zero it is a string of digits, and the zero counts.
_NUMBER = re.compile(r"-?(0|[1-9][0-9]*)(\.[0-9]+)?")


def words_match(pattern: str, spoken: str) -> bool:
    """`...` stands for any words, or none. Case, spacing and the curl of quotes are ignored."""
    text = _spaced(_WILDCARD.sub(" ", spoken))
    first, *others = map(_spaced, _WILDCARD.split(pattern))
    if not others:
        return text == first
    if not text.startswith(first):
        return False
    position = len(first)
    for part in others[:-1]:
        if (position := text.find(part, position)) < 0:
            return False
        position += len(part)
    return text[position:].endswith(others[-1])


def _spaced(text: str) -> str:
    """Each word and mark between spaces of its own, so that only whole ones can match."""
    text = unicodedata.normalize("NFC", text)
    tokens = re.findall(r"\w+(?:'\w+)*|\S", text.translate(STRAIGHT_QUOTES).casefold())
    return "".join(f" {token} " for token in tokens)


def value_matches(expected: Any, actual: Any) -> bool:
    """A record may have more fields than expected, and 25, "25" and "25.00" are the same."""
    if isinstance(expected, Mapping):
        return isinstance(actual, Mapping) and all(
            name in actual and value_matches(value, actual[name])
            for name, value in expected.items()
        )
    if isinstance(expected, list):
        is_as_long = isinstance(actual, list | tuple) and len(actual) == len(expected)
        return is_as_long and all(map(value_matches, expected, actual))
    if _NUMBER.fullmatch(str(expected)) and _NUMBER.fullmatch(str(actual)):
        return Decimal(str(expected)) == Decimal(str(actual))
    return bool(expected == actual)
