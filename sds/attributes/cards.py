"""A payment card's number and its expiry."""

import re
from collections.abc import Iterator
from dataclasses import replace

from sds.attributes.base import AttributeType, Fit, Match, Setting
from sds.attributes.digits import Digits, figures_of
from sds.attributes.english import wording
from sds.attributes.english.date_forms import year_at
from sds.attributes.english.digit_strings import runs, with_homophones
from sds.attributes.english.months import MONTH_NAMES, MONTHS
from sds.attributes.english.numerals import NUMBER_WORDS
from sds.attributes.english.tokens import Words, is_figures
from sds.attributes.options import Options, allow
from sds.events import Hints, Progress

_LONGEST_LIFE = 20  # years
_USUAL_LENGTHS = frozenset({16})


def passes_luhn(digits: str) -> bool:
    doubled = (sum(divmod(2 * int(digit), 10)) for digit in digits[-2::-2])
    return (sum(doubled) + sum(map(int, digits[::-2]))) % 10 == 0


class CardNumber(Digits):
    sensitive = True

    def __init__(self, options: Options) -> None:
        allow(options)
        self.lengths = range(14, 20)

    def validate(self, digits: str, setting: Setting) -> str | None:
        return digits if len(digits) in _issued_lengths(digits) and passes_luhn(digits) else None

    def progress(self, digits: str, setting: Setting) -> Progress:
        if self.validate(digits, setting):
            return Progress.COMPLETE
        short = len(digits) < _issued_lengths(digits)[0]
        return Progress.UNFINISHED if short else Progress.UNKNOWN

    def say(self, value: str, setting: Setting) -> str:
        """Takes a masked number too, such as ****1234."""
        return f"ending in {wording.digit_by_digit(figures_of(value.lstrip('*xX -'))[-4:])}"

    def samples(self, setting: Setting) -> list[str]:
        return ["4071928365093058", "5265803914746130"]

    def hints(self, setting: Setting) -> Hints:
        return replace(super().hints(setting), lengths=_USUAL_LENGTHS)


def _issued_lengths(digits: str) -> tuple[int, ...]:
    """One in ten unfinished numbers passes Luhn, so the length must be the issuer's too."""
    if digits.startswith(("34", "37")):
        return (15,)
    if digits.startswith(("30", "36", "38")):
        return (14, 16)
    # Of the others, only Maestro, Discover and UnionPay cards are met with 19 digits.
    return (16, 19) if digits.startswith(("50", "56", "57", "58", "6")) else (16,)


class Expiry(AttributeType):
    """A month that is not yet over, stored as 2029-04."""

    sensitive = True
    cues = ("expires", "expiring", "expiry", "expiry date", "expiration", "expiration date")

    def find(self, words: Words, setting: Setting, asked: bool) -> Iterator[Match]:
        for index, word in enumerate(words.tokens):
            if word in MONTHS and (year := year_at(words, words.skip(index + 1, {"of"}), True)):
                value = _stored(MONTHS[word], year.value, setting)
                fit = Fit.MARKED if value and year.value > 100 else Fit.BARE
                yield Match(index, year.end, value, fit, _progress(words, year.end, value))
            elif word in MONTHS and index == len(words) - 1:
                yield Match(index, index + 1, None, Fit.BARE, Progress.UNFINISHED)
            elif _is_written(words, index):
                value = self.read_keys(f"{word}*{words[index + 1]}", setting)
                yield Match(index, index + 2, value, progress=Progress.COMPLETE)
        for run in runs(with_homophones(words) if asked else words):
            if words[run.start - 1] not in MONTHS:
                is_month_and_year = [len(group.digits) for group in run.groups] == [1, 2]
                value = self.read_keys("0" * is_month_and_year + run.digits, setting)
                progress = _progress(words, run.end, value) if len(run.digits) <= 6 else None
                yield Match(run.start, run.end, value, Fit.BARE, progress or Progress.UNKNOWN)

    def read_keys(self, keys: str, setting: Setting) -> str | None:
        """Three digits in a row are more likely to be the security code."""
        found = re.fullmatch(r"([01][0-9]|[0-9](?=\*|20..))\*?((?:20)?[0-9]{2})", keys)
        return _stored(int(found[1]), int(found[2]), setting) if found else None

    def say(self, value: str, setting: Setting) -> str:
        found = re.match(r"([0-9]{4})-(0[1-9]|1[0-2])\b", value)
        if not found:
            raise ValueError(f"'{value}' is not a year and month such as 2029-04.")
        return f"{MONTH_NAMES[int(found[2]) - 1]} {wording.year(int(found[1]))}"

    def hints(self, setting: Setting) -> Hints:
        year = setting.now.year + 2
        phrases = (
            f"April {wording.year(year)}",
            f"oh nine {wording.cardinal(year % 100, setting)}",
        )
        months = {name.lower() for name in MONTH_NAMES}
        return Hints("value", phrases, NUMBER_WORDS | months | {"oh", "of", "slash"})


def _is_written(words: Words, index: int) -> bool:
    """Whether a form such as 04/29 starts here, and is not part of a full date."""
    gaps = [words.gap(index + offset).strip() == "/" for offset in range(3)]
    return is_figures(words[index]) and gaps == [False, True, False]


def _stored(month: int, year: int, setting: Setting) -> str | None:
    year += 2000 if year < 100 else 0
    now = setting.now
    current = (now.year, now.month) <= (year, month) and year <= now.year + _LONGEST_LIFE
    return f"{year}-{month:02}" if current and 1 <= month <= 12 else None


def _progress(words: Words, end: int, value: str | None) -> Progress:
    if value is None:
        return Progress.UNFINISHED
    return Progress.UNKNOWN if words[end - 1] in ("thirty", "forty") else Progress.COMPLETE
