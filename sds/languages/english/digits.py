"""Read and say strings of digits: plain ones, telephone numbers, and those on a card."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate
from typing import TypeVar

from sds.attributes.cards import CardNumber, Expiry
from sds.attributes.digits import Digits, figures_of
from sds.attributes.phone import PhoneNumber
from sds.events import Hints, Progress
from sds.languages.base import UNSURE, Fit, Grammar, Match, Setting
from sds.languages.english import saying
from sds.languages.english.date_forms import year_at
from sds.languages.english.digit_strings import (
    DIGIT_WORDS,
    Run,
    group_at,
    is_guessed,
    runs,
    with_homophones,
)
from sds.languages.english.edits import find_edits
from sds.languages.english.numerals import NUMBER_WORDS
from sds.languages.english.saying import digit_by_digit
from sds.languages.english.spelling import Spelled
from sds.languages.english.vocabulary import MONTH_NAMES, MONTHS, is_money, stands_alone
from sds.languages.words import Words, is_figures, is_numeral

Kind = TypeVar("Kind", bound=Digits)

_SHORTEST_DISTINCTIVE = 5
_USUAL_CARD_LENGTHS = frozenset({16})


class DigitsGrammar(Grammar[Kind]):
    def find(self, words: Words, setting: Setting, asked: bool) -> Iterator[Match]:
        return (match for _, match in self.matches(words, setting, asked))

    def correct(self, words: Words, held: str, setting: Setting) -> list[Match] | None:
        edits = list(find_edits(words, held, _digits_at))
        if not edits:
            return None
        digits = edits[-1].characters if all(edit.characters for edit in edits) else None
        value = self.kind.validate(digits, setting) if digits else None
        return [Match(edits[0].start, edits[-1].end, value)]

    def matches(self, words: Words, setting: Setting, asked: bool) -> Iterator[tuple[Run, Match]]:
        heard = with_homophones(words) if asked else words
        for run in (part for whole in runs(heard) for part in _denied_and_meant(words, whole)):
            if not _counts_something(words, run):
                match = self._match(run, setting)
                yield run, replace(match, confidence=UNSURE) if is_guessed(run, heard) else match
            elif len(run.groups) > 1:
                yield run, Match(run.start, run.end, None, Fit.BARE)

    def _match(self, run: Run, setting: Setting) -> Match:
        digits = run.digits
        value, progress = self.kind.validate(digits, setting), self.kind.progress(digits, setting)
        confidence = 1 if value else UNSURE
        if value is None and len(digits) <= self.kind.lengths[-1] + 1:
            others = {self.kind.validate(other, setting) for other in run.regroupings()} - {None}
            if len(others) == 1:
                value, progress = others.pop(), Progress.UNKNOWN
        distinctive = len(digits) >= _SHORTEST_DISTINCTIVE or (digits[0] == "0" and digits != "0")
        return Match(
            run.start, run.end, value, Fit.SHAPED if distinctive else Fit.BARE, progress, confidence
        )

    def say(self, value: str, setting: Setting) -> str:
        return ", ".join(map(digit_by_digit, self.kind.groups(figures_of(value), setting)))

    def hints(self, setting: Setting) -> Hints:
        samples = tuple(map(digit_by_digit, self.kind.samples(setting)))
        return Hints("digits", samples, DIGIT_WORDS, lengths=frozenset(self.kind.lengths))


def _digits_at(words: Words, index: int) -> Spelled:
    run = next(runs(words.tail(index)), None) if group_at(words, index, False) else None
    return Spelled(run.digits, index + run.end) if run and not run.start else Spelled("", index)


def _denied_and_meant(words: Words, run: Run) -> list[Run]:
    """The two halves of "not 1234, 1235", or else the whole run."""
    if words[run.start - 1] == "not":
        half = len(run.digits) / 2
        for count, length in enumerate(accumulate(len(group.digits) for group in run.groups), 1):
            if length == half and words.pause(run.groups[count].start):
                return [Run(run.groups[:count]), Run(run.groups[count:])]
    return [run]


def _counts_something(words: Words, run: Run) -> bool:
    """Whether the run is an amount, or a count as in "two questions"."""
    short = len(run.groups) == 1 and (len(run.digits) <= 2 or not is_numeral(words[run.start]))
    return is_money(words, run.start, run.end) or (short and not stands_alone(words, run.end))


class PhoneGrammar(DigitsGrammar[PhoneNumber]):
    def find(self, words: Words, setting: Setting, asked: bool) -> Iterator[Match]:
        for run, match in self.matches(words, setting, asked):
            if words[run.start - 1] in ("+", "plus"):
                value = self.kind.validate(f"+{run.digits}", setting)
                progress = self.kind.progress(f"+{run.digits}", setting)
                yield replace(match, start=run.start - 1, value=value, progress=progress)
            else:
                yield match

    def say(self, value: str, setting: Setting) -> str:
        written = self.kind.written(value, setting)
        spoken = ", ".join(map(digit_by_digit, re.findall("[0-9]+", written)))
        return f"plus {spoken}" if written.startswith("+") else spoken


class CardGrammar(DigitsGrammar[CardNumber]):
    def say(self, value: str, setting: Setting) -> str:
        """Takes a masked number too, such as ****1234."""
        return f"ending in {digit_by_digit(figures_of(value.lstrip('*xX -'))[-4:])}"

    def hints(self, setting: Setting) -> Hints:
        return replace(super().hints(setting), lengths=_USUAL_CARD_LENGTHS)


class ExpiryGrammar(Grammar[Expiry]):
    cues = ("expires", "expiring", "expiry", "expiry date", "expiration", "expiration date")

    def find(self, words: Words, setting: Setting, asked: bool) -> Iterator[Match]:
        for index, word in enumerate(words.tokens):
            if word in MONTHS and (year := year_at(words, words.skip(index + 1, {"of"}), True)):
                value = self.kind.stored(MONTHS[word], year.value, setting)
                fit = Fit.MARKED if value and year.value > 100 else Fit.BARE
                yield Match(index, year.end, value, fit, _progress(words, year.end, value))
            elif word in MONTHS and index == len(words) - 1:
                yield Match(index, index + 1, None, Fit.BARE, Progress.UNFINISHED)
            elif _is_written(words, index):
                value = self.kind.read_keys(f"{word}*{words[index + 1]}", setting)
                yield Match(index, index + 2, value, progress=Progress.COMPLETE)
        for run in runs(with_homophones(words) if asked else words):
            if words[run.start - 1] not in MONTHS:
                is_month_and_year = [len(group.digits) for group in run.groups] == [1, 2]
                value = self.kind.read_keys("0" * is_month_and_year + run.digits, setting)
                progress = _progress(words, run.end, value) if len(run.digits) <= 6 else None
                yield Match(run.start, run.end, value, Fit.BARE, progress or Progress.UNKNOWN)

    def say(self, value: str, setting: Setting) -> str:
        year, month = self.kind.year_and_month(value)
        return f"{MONTH_NAMES[month - 1]} {saying.year(year)}"

    def hints(self, setting: Setting) -> Hints:
        year = setting.now.year + 2
        samples = (
            f"April {saying.year(year)}",
            f"oh nine {saying.cardinal(year % 100, setting)}",
        )
        months = {name.lower() for name in MONTH_NAMES}
        return Hints("value", samples, NUMBER_WORDS | months | {"oh", "of", "slash"})


def _is_written(words: Words, index: int) -> bool:
    """Whether a form such as 04/29 starts here, and is not part of a full date."""
    gaps = [words.gap(index + offset).strip() == "/" for offset in range(3)]
    return is_figures(words[index]) and gaps == [False, True, False]


def _progress(words: Words, end: int, value: str | None) -> Progress:
    if value is None:
        return Progress.UNFINISHED
    return Progress.UNKNOWN if words[end - 1] in ("thirty", "forty") else Progress.COMPLETE
