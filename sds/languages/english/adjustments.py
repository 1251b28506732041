"""Read a quantity against the one that it corrects: "two more", "ten dollars less", "double it"."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from decimal import Decimal

from sds.languages.base import UNSURE, Match
from sds.languages.english.tokenizer import LEXICON
from sds.languages.words import Words

_UP_BEFORE = LEXICON.phrases("adjustments.up-before")
_DOWN_BEFORE = LEXICON.phrases("adjustments.down-before")
_UP_AFTER = LEXICON.phrases("adjustments.up-after")
_DOWN_AFTER = LEXICON.phrases("adjustments.down-after")
_DOUBLED = LEXICON.phrases("adjustments.doubled")


def adjusted(
    words: Words,
    quantities: Iterable[Match],
    held: Decimal,
    stored: Callable[[Decimal], str | None],
) -> Iterator[Match]:
    """`quantities` are read with no bounds, since a difference need not lie within them."""
    for match in quantities:
        if match.value is None:
            yield match
            continue
        sign, start, end = _direction(words, match)
        value = Decimal(match.value)
        confidence = (
            min(match.confidence, UNSURE) if sign and end > match.end + 1 else match.confidence
        )
        meant = stored(held + sign * abs(value) if sign else value)
        yield replace(match, start=start, end=end, value=meant, confidence=confidence)
    for index in range(len(words)):
        if length := _DOUBLED.starting(words, index):
            yield Match(index, index + length, stored(2 * held))


def _direction(words: Words, match: Match) -> tuple[int, int, int]:
    """Up, down or neither, and the words that say so together with the quantity."""
    for sign, before, after in ((1, _UP_BEFORE, _UP_AFTER), (-1, _DOWN_BEFORE, _DOWN_AFTER)):
        # What is counted may come between: "two people fewer".
        for index in (match.end, match.end + 1):
            is_apart = (
                words.pause(index) or words.pause(match.end) or words[index - 1] in ("no", "or")
            )
            if not is_apart and (length := after.starting(words, index)):
                return sign, match.start, index + length
        if length := before.ending(words, match.start):
            return sign, match.start - length, match.end
    return 0, match.start, match.end
