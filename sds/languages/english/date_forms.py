"""The ways in which a date is said with words."""

from collections.abc import Iterator
from datetime import date, timedelta

from sds.attributes.dates import Parts
from sds.languages.english import numerals
from sds.languages.english.numerals import Whole
from sds.languages.english.tokenizer import LEXICON
from sds.languages.english.vocabulary import CARRIERS, MONTHS, WEEKDAYS, stands_alone
from sds.languages.words import Words, is_figures, is_numeral

_NEAR = {"this": 0, "the": 0, "next": 1, "last": -1}
_DAYS_AWAY = {"today": 0, "tonight": 0, "tomorrow": 1, "yesterday": -1}
_TODAY = LEXICON.phrases("date-forms.today")
_SPANS = {"day": 1, "days": 1, "week": 7, "weeks": 7, "fortnight": 14}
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


class Forms:
    """Every reading of the words from some index on, as a date or a piece of one."""

    def __init__(self, words: Words, today: date, short_years: bool, month_first: bool) -> None:
        self.words = words
        self.today = today
        self.short_years = short_years
        self.month_first = month_first

    def at(self, index: int) -> Iterator[Parts]:
        yield from self._counted(index)
        yield from self._weekday(index)
        yield from self._calendar(index)

    def _calendar(self, index: int) -> Iterator[Parts]:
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
            yield from self._with_year(Parts(day.end, day.value, month))
        if year := year_at(words, words.skip(index, {"of"}), False):
            yield Parts(year.end, month=month, year=year.value)
        # "May" and "march" are verbs as well.
        if not words[index] or words.pause(index):
            yield Parts(index, month=month)

    def _day_first(self, start: int, day: Whole) -> Iterator[Parts]:
        words = self.words
        index = words.skip(words.skip(day.end, {"day"}), _OF_THE, 2)
        if words[index] in MONTHS and words[day.end] not in ("or", "on", "at", "and"):
            yield from self._with_year(Parts(index + 1, day.value, MONTHS[words[index]]))
        yield from self._numbered_month(day, index)
        if not _is_ordinal(words, day.end):
            return
        after_of = words.skip(day.end, {"of"})
        if words[after_of] in _NEAR and words[after_of + 1] == "month":
            months = self.today.year * 12 + self.today.month - 1 + _NEAR[words[after_of]]
            yield Parts(after_of + 2, day.value, months % 12 + 1, months // 12, relative=True)
        a_place = words[day.end] == "one" or words[start - 1] in ("a", "one")
        # "Let me ask first" names no day, though "make it first" might.
        alone = not words[day.end] and (start == 0 or words[start - 1] in CARRIERS - {"me", "see"})
        plainly = words[start] == "the" or words[start][0].isdigit() or alone
        if plainly and not a_place and (stands_alone(words, day.end) or is_numeral(words[day.end])):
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
        for parts in self._with_year(Parts(month.end, day.value, month.value)):
            if (of and ranked) or ((of or loose) and (parts.year or 0) > 100):
                yield parts

    def _with_year(self, parts: Parts) -> Iterator[Parts]:
        words = self.words
        yield parts
        index = words.skip(parts.end, {"of", "in", "the", "year"}, 3)
        if year := year_at(words, index, self.short_years):
            yield parts._replace(end=year.end, year=year.value)
        if words[index] in _NEAR and words[index + 1] == "year":
            yield parts._replace(end=index + 2, year=self.today.year + _NEAR[words[index]])

    def _weekday(self, index: int) -> Iterator[Parts]:
        words = self.words
        which = words[index] if words[index] in ("this", "next", "last") else ""
        week = bool(which) and words[index + 1] == "week"
        name = words.skip(index + bool(which) + week, {"coming", "on"} if which else ())
        if words[name] not in WEEKDAYS:
            return
        weekday, end = WEEKDAYS[words[name]], name + 1
        if not which and words[end] in ("this", "next", "last") and words[end + 1] == "week":
            which, week, end = words[end], True, end + 2
        if words[end] == "after" and words[end + 1] == "next":
            return  # people count this from different Fridays
        yield self._named_day(weekday, which, week, end)
        for parts in self._calendar(end):
            if parts.day:
                yield parts._replace(weekday=weekday)

    def _named_day(self, weekday: int, which: str, week: bool, end: int) -> Parts:
        ahead = weekday - self.today.weekday()
        if not which:
            return Parts(end, weekday=weekday, relative=True)
        if week or which == "next":
            ahead += 7 * _NEAR[which]
        else:
            ahead = ahead % 7 - (7 if which == "last" else 0)
        return Parts.on(self.today + timedelta(ahead), end)

    def _counted(self, index: int) -> Iterator[Parts]:
        """ "Tomorrow", "in three days", "two weeks ago", "the day after tomorrow"."""
        words = self.words
        if words[index] in _DAYS_AWAY:
            yield self._away(_DAYS_AWAY[words[index]], index + 1)
        if length := _TODAY.starting(words, index):
            yield self._away(0, index + length)
        start = words.skip(index, {"in"})
        count = numerals.small(words, start) or Whole(1, words.skip(start, {"a", "the"}))
        if words[count.end] not in _SPANS:
            return
        days, end = count.value * _SPANS[words[count.end]], count.end + 1
        link, anchor = words[end], words[end + 1]
        if link == "ago":
            yield self._away(-days, end + 1)
        elif link in ("from", "after", "before") and (anchor in _DAYS_AWAY or anchor == "now"):
            yield self._away(
                _DAYS_AWAY.get(anchor, 0) + (-days if link == "before" else days), end + 2
            )
        elif anchor in WEEKDAYS and link in ("from", "on", "after"):
            yield self._away((WEEKDAYS[anchor] - self.today.weekday()) % 7 + days, end + 2)
        elif start > index and words[start] != "the":
            yield self._away(days, end)

    def _away(self, days: int, end: int) -> Parts:
        return Parts.on(self.today + timedelta(days), end)


def _is_ordinal(words: Words, end: int) -> bool:
    return numerals.ordinal(words, end - 1) is not None
