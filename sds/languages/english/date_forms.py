"""The ways in which a day, a month and a year are said with words."""

from collections.abc import Iterator
from datetime import date

from sds.attributes.dates import Parts
from sds.languages.english import numerals
from sds.languages.english.numerals import Whole
from sds.languages.english.tokenizer import LEXICON
from sds.languages.english.vocabulary import CARRIERS, MONTHS, stands_alone
from sds.languages.words import Words, is_figures, is_numeral

NEAR = {"this": 0, "the": 0, "next": 1, "last": -1}
_RANKED = LEXICON.words("date-forms.ranked")
_ON = LEXICON.words("date-forms.on")
_OF_THE = LEXICON.words("date-forms.of-the")
_CENTURIES = {"nineteen": 1900, "19": 1900, "19th": 1900, "twenty": 2000, "20": 2000}


def year_at(words: Words, index: int, short: bool) -> Whole | None:
    """A year such as "nineteen oh five", and if `short`, one such as "eighty five"."""
    word = words[index]
    if word in _CENTURIES and (rest := numerals.pair(words, index + 1)):
        return Whole(_CENTURIES[word] + rest.value, rest.end)
    written = len(word) == 4 and is_figures(word)
    full = _written_year(words, index) if written else numerals.whole(words, index)
    if full and 1800 <= full.value < 2200:
        return full
    found = numerals.pair(words, index) if short else None
    return found if found and stands_alone(words, found.end) else None


def _written_year(words: Words, index: int) -> Whole:
    """A recogniser may write a round year before it hears the rest: "2000 and 4", "1920 9"."""
    year = int(words[index])
    rest = numerals.small(words, words.skip(index + 1, {"and"}))
    room = 100 if year % 100 == 0 else 10 if year % 10 == 0 else 0
    if rest and rest.value < room and not words.pause(index + 1) and not words[rest.end]:
        return Whole(year + rest.value, rest.end)
    return Whole(year, index + 1)


class CalendarForms:
    """Every reading of the words from some index on, as a date or a piece of one."""

    def __init__(self, words: Words, today: date, short_years: bool, month_first: bool) -> None:
        self.words = words
        self.today = today
        self.short_years = short_years
        self.month_first = month_first

    def at(self, index: int) -> Iterator[Parts]:
        words = self.words
        if words[index] in MONTHS:
            yield from self._month_first(MONTHS[words[index]], index + 1)
        for day in self._days(words.skip(index, {"the"})):
            yield from self._day_first(index, day)
        if (year := year_at(words, index, False)) and stands_alone(words, year.end):
            yield Parts(year.end, year=year.value)

    def _days(self, index: int) -> Iterator[Whole]:
        words = self.words
        day = numerals.ordinal(words, index) or numerals.pair(words, index)
        if day := day or numerals.small(words, index):
            yield day
            if words[index] in numerals.TENS and words[day.end] == "thousand":
                yield Whole(numerals.TENS[words[index]], index + 1)

    def _month_first(self, month: int, index: int) -> Iterator[Parts]:
        words = self.words
        for day in self._days(words.skip(index, {"the"})):
            yield from self.with_year(Parts(day.end, day.value, month))
        if year := year_at(words, words.skip(index, {"of"}), False):
            yield Parts(year.end, month=month, year=year.value)
        # "May" and "march" are verbs as well.
        if not words[index] or words.pause(index) or words[index] in ("please", "not", "instead"):
            yield Parts(index, month=month)

    def _day_first(self, start: int, day: Whole) -> Iterator[Parts]:
        words = self.words
        index = words.skip(words.skip(day.end, {"day"}), _OF_THE, 2)
        if words[index] in MONTHS and words[day.end] not in ("or", "on", "at", "and"):
            yield from self.with_year(Parts(index + 1, day.value, MONTHS[words[index]]))
        yield from self._numbered_month(day, index)
        if not _is_ordinal(words, day.end):
            return
        after_of = words.skip(day.end, {"of"})
        if words[after_of] in NEAR and words[after_of + 1] == "month":
            months = self.today.year * 12 + self.today.month - 1 + NEAR[words[after_of]]
            yield Parts(after_of + 2, day.value, months % 12 + 1, months // 12, relative=True)
        a_place = words[day.end] == "one" or words[start - 1] in ("a", "one")
        # "Let me ask first" names no day, though "make it first" might.
        alone = not words[day.end] and (start == 0 or words[start - 1] in CARRIERS - {"me", "see"})
        plainly = words[start] == "the" or words[start][0].isdigit() or alone
        ends = stands_alone(words, day.end) or is_numeral(words[day.end])
        # "On the 13th involving football" is a day, but "on the 13th floor" is not.
        introduced = words[start] == "the" and (day.value > 3 or words[start - 1] in _ON)
        if plainly and not a_place and (ends or (introduced and words[day.end] not in _RANKED)):
            yield Parts(day.end, day.value)

    def _numbered_month(self, day: Whole, index: int) -> Iterator[Parts]:
        """ "The fifth of the third", and with a full year, looser forms such as "5 3rd 1963"."""
        words = self.words
        month = numerals.ordinal(words, index) or numerals.pair(words, index)
        month = month or numerals.small(words, index)
        if not month or month.value > 12:
            return
        of, ranked = words[day.end] == "of", _is_ordinal(words, day.end)
        loose = not self.month_first and (ranked or _is_ordinal(words, month.end))
        for parts in self.with_year(Parts(month.end, day.value, month.value)):
            if (of and ranked) or ((of or loose) and (parts.year or 0) > 100):
                yield parts

    def with_year(self, parts: Parts) -> Iterator[Parts]:
        words = self.words
        yield parts
        index = words.skip(parts.end, {"of", "in", "the", "year"}, 3)
        if year := year_at(words, index, self.short_years):
            yield parts._replace(end=year.end, year=year.value)
        if words[index] in NEAR and words[index + 1] == "year":
            yield parts._replace(end=index + 2, year=self.today.year + NEAR[words[index]])


def _is_ordinal(words: Words, end: int) -> bool:
    return numerals.ordinal(words, end - 1) is not None
