"""A count or a measure."""

from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal

from sds.attributes.amounts import Number, parse_decimal, plain
from sds.events import Hints, Progress
from sds.languages.base import UNSURE, Fit, Grammar, Match, Setting
from sds.languages.english import numerals, saying
from sds.languages.english.adjustments import adjusted
from sds.languages.english.digit_strings import with_homophones
from sds.languages.english.durations import span_at
from sds.languages.english.numerals import NUMBER_WORDS
from sds.languages.english.parties import PEOPLE, find_parties
from sds.languages.english.tokenizer import LEXICON
from sds.languages.english.vocabulary import MONTHS, is_money
from sds.languages.words import Words

_NONE = LEXICON.phrases("number.none")
_CLOCK_BEFORE = LEXICON.phrases("number.clock-before")
_CLOCK_AFTER = LEXICON.phrases("number.clock-after")
_MOST_DIGITS = 12


class NumberGrammar(Grammar[Number]):
    def find(self, words: Words, setting: Setting, asked: bool) -> Iterator[Match]:
        least, most = self.kind.bounds.least, self.kind.bounds.most
        for match in _numbers(words, setting, asked):
            value = Decimal(match.value) if match.value else None
            # "Four" cannot go on if the most allowed is ten, but "twenty" could become twenty one.
            closed = value is not None and 0 < value < 20 and most < value * 10
            is_last = closed and words[match.end - 1] not in PEOPLE
            progress = Progress.COMPLETE if is_last else Progress.UNKNOWN
            yield replace(match, value=self.kind.stored(value), progress=progress)
        if asked and least <= 0 <= most and _NONE.starting(words, len(words) - 1):
            yield Match(len(words) - 1, len(words), "0", Fit.BARE)

    def correct(self, words: Words, held: str, setting: Setting) -> Iterator[Match]:
        numbers = _numbers(words, setting, asked=True)
        return adjusted(words, numbers, parse_decimal(held), self.kind.stored)

    def say(self, value: str, setting: Setting) -> str:
        return saying.decimal(parse_decimal(value), setting)

    def hints(self, setting: Setting) -> Hints:
        usual = [Decimal(n) for n in (2, 7, 15, 40, 125) if n in self.kind.bounds]
        usual = usual or [min(self.kind.bounds.least, self.kind.bounds.most, key=abs)]
        samples = tuple(saying.decimal(number, setting) for number in usual)
        return Hints("value", samples, NUMBER_WORDS | {"oh", "point", "minus", "half", "million"})


def _numbers(words: Words, setting: Setting, asked: bool) -> Iterator[Match]:
    """Whatever the attribute's bounds."""
    heard = words
    if asked and words.tokens[1:] in ([], ["please"]):
        words = with_homophones(words)
    for chain in numerals.chains(words):
        start, end = chain[0][0], chain[-1][1].end
        if is_money(words, start, end) or _is_something_else(words, start, end):
            continue
        value = _joined([number.value for _, number in chain])
        if value is not None:
            value, start = numerals.signed(words, value, start)
        text = None if value is None else plain(value)
        is_exact = words.tokens == heard.tokens and "couple" not in words.tokens[start:end]
        confidence = 1 if is_exact else UNSURE
        yield Match(start, words.skip(end, {"ish"}), text, Fit.BARE, confidence=confidence)
    parties = list(find_parties(words, asked))
    yield from parties
    for index in range(len(words)) if asked and not parties else ():
        pair = numerals.couple(words, index) if words[index] == "a" else None
        if (
            pair
            and not numerals.number(words, index)
            and not _is_something_else(words, index, pair.end)
        ):
            yield Match(index, pair.end, "2", Fit.BARE, confidence=UNSURE)


def _is_something_else(words: Words, start: int, end: int) -> bool:
    """Whether the number is a piece of a date, a time or a set phrase."""
    before, after = words[start - 1], words[end]
    # "Four may come" has no month in it.
    in_date = (before in MONTHS and not words.pause(start)) or (after in MONTHS and after != "may")
    is_year = len(words[start]) == 4 and (
        before in MONTHS or words[start - 2] in MONTHS or bool(numerals.ordinal(words, start - 1))
    )
    in_figures = ("/" in (words.gap(start), words.gap(end))) or ":" in words[start]
    is_delay = before == "in" and span_at(words, start) is not None
    in_time = _CLOCK_AFTER.starting(words, end) or _CLOCK_BEFORE.ending(words, start)
    return bool(
        in_date
        or is_year
        or in_figures
        or is_delay
        or in_time
        or (words[start], after) == ("one", "way")
    )


def _joined(parts: list[Decimal]) -> Decimal | None:
    """One number, even if said as "one two five" or "one twenty five"."""
    if len(parts) == 1:
        return parts[0]
    digits = "".join(map(str, parts))
    singly = len(digits) == len(parts) <= _MOST_DIGITS
    hundreds = len(parts) == 2 and len(digits) == 3 and parts[0] < 10
    return Decimal(digits) if digits.isdigit() and (singly or hundreds) else None
