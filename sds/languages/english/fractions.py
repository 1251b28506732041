"""Find shares of something: "half of", "two thirds", "twenty percent of", "all of"."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from sds.languages.base import Match
from sds.languages.english import numerals
from sds.languages.english.tokenizer import LEXICON
from sds.languages.english.vocabulary import DETERMINERS, stands_alone
from sds.languages.words import Words

_WHOLE = LEXICON.phrases("fractions.whole")
_PERCENT = LEXICON.phrases("fractions.percent")


class Share(NamedTuple):
    value: Fraction
    end: int


def find_fractions(words: Words) -> Iterator[Match]:
    index = 0
    while index < len(words):
        share = _share_at(words, index)
        if share:
            yield Match(index, share.end, str(share.value))
        index = share.end if share else index + 1


def _share_at(words: Words, index: int) -> Share | None:
    if length := _WHOLE.starting(words, index):
        return Share(Fraction(1), index + length - (words[index + length - 1] in DETERMINERS))
    if (count := numerals.number(words, index)) and (length := _PERCENT.starting(words, count.end)):
        return Share(Fraction(count.value) / 100, words.skip(count.end + length, {"of"}))
    part = numerals.fraction(words, index)
    if not part or "and" in (words[index - 1], words[index - 2]):  # "two and a half"
        return None
    end = words.skip(part.end, {"of"})
    # "Half a million" and "a quarter of an hour" are values of their own.
    if words[end] in ("a", "an", "past") or not (end > part.end or stands_alone(words, end)):
        return None
    is_clock = (
        words[end] == "to" and words[part.end - 1] == "quarter" and numerals.small(words, end + 1)
    )
    return None if is_clock else Share(part.value, end)
