"""Read and say a date."""

from collections.abc import Iterator
from datetime import date

from sds.attributes.dates import Date, Parts, is_month_first, parse_moment, written_at
from sds.events import Hints, Progress
from sds.languages.base import Fit, Grammar, Match, Setting
from sds.languages.english import numerals, saying
from sds.languages.english.date_forms import Forms
from sds.languages.english.digit_strings import Run, runs, with_homophones
from sds.languages.english.tokenizer import LEXICON
from sds.languages.english.vocabulary import (
    CARRIERS,
    MONTH_NAMES,
    MONTHS,
    REPAIRS,
    WEEKDAY_NAMES,
    WEEKDAYS,
    is_money,
)
from sds.languages.words import TAKEN, Words, word_set

_OPENERS = LEXICON.words("dates.openers").union(MONTHS, WEEKDAYS, numerals.SMALL, numerals.ORDINALS)
_VOCABULARY = _OPENERS - {"o"} - set(MONTHS) - set(WEEKDAYS) | word_set(
    f"""{" ".join(MONTH_NAMES + WEEKDAY_NAMES).lower()} of on and month year days weeks ago from
    after before hundred thousand slash"""
)
_LONGEST_REPAIR = 6  # words


class DateGrammar(Grammar[Date]):
    def find(self, words: Words, setting: Setting, asked: bool) -> Iterator[Match]:
        matches = list(self._in_words(words, setting, asked))
        yield from matches
        dated = [match for match in matches if match.value]
        taken = {index for match in dated for index in range(match.start, match.end)}
        for match in self._in_digits(words.without(taken), setting, asked):
            # Beside a date in words, digits are something else, unless they correct it.
            if not dated or _repairs(words, dated[-1].end, match.start):
                yield match

    def _in_digits(self, words: Words, setting: Setting, asked: bool) -> Iterator[Match]:
        for run in runs(with_homophones(words) if asked else words):
            digits = len(run.digits)
            other = words[run.start - 1] == "at" or is_money(words, run.start, run.end)
            if other or digits > 9 or not (asked or digits >= 6):
                continue
            if digits == 9 and asked:
                value = self.kind.despite_stutter(run.digits, setting)
            elif digits < 8 and _is_doubtful(words, run):
                value = None
            else:
                value = self.kind.from_digits([group.digits for group in run.groups], setting)
            progress = Progress.UNFINISHED if digits < 8 and not value else Progress.UNKNOWN
            if value and digits == 8 and not _could_go_on(words, run.end):
                progress = Progress.COMPLETE
            yield Match(run.start, run.end, value, Fit.BARE, progress)

    def _in_words(self, words: Words, setting: Setting, asked: bool) -> Iterator[Match]:
        today = setting.now.date()
        short_years = self.kind.needs_year or self.kind.when == "past"
        forms = Forms(words, today, short_years, is_month_first(setting.region))
        earlier: Parts | None = None
        index = 0
        while index < len(words):
            readings = _longest(words, index, forms, setting)
            if not readings:
                index += 1
                continue
            repairs = earlier is not None and _repairs(words, earlier.end, index)
            if earlier and repairs:
                readings = [_amended(earlier, parts) for parts in readings]
            earlier = parts = readings[0]
            days = {self.kind.resolve(reading, today) for reading in readings}
            day = days.pop() if len(days) == 1 else None
            if parts.relative and self.kind.needs_year and not asked:
                day = None  # "I need it today" gives no date of birth.
            fit = _fit(words, index, parts) if day else Fit.BARE
            progress = self._progress(words, parts, day)
            yield Match(index, parts.end, day.isoformat() if day else None, fit, progress)
            index = parts.end

    def _progress(self, words: Words, parts: Parts, day: date | None) -> Progress:
        if not day:
            lacking = not (parts.day and parts.month) or (
                self.kind.needs_year and parts.year is None
            )
            return Progress.UNFINISHED if lacking and not parts.relative else Progress.UNKNOWN
        if parts.year in (19, 20) and words[parts.end - 1] in ("nineteen", "twenty", "19", "20"):
            return Progress.UNFINISHED
        open_ended = parts.year is None or _could_go_on(words, parts.end)
        return Progress.UNKNOWN if open_ended else Progress.COMPLETE

    def say(self, value: str, setting: Setting) -> str:
        day, today = parse_moment(value, setting).date(), setting.now.date()
        month, rank = MONTH_NAMES[day.month - 1], saying.ordinal(day.day)
        words = f"{month} {rank}" if is_month_first(setting.region) else f"the {rank} of {month}"
        if self.kind.needs_year or self.kind.resolve(Parts(0, day.day, day.month), today) != day:
            return f"{words}, {saying.year(day.year)}"
        if day.year != today.year and abs(day - today).days > 90:
            words = f"{words}, {saying.year(day.year)}"
        return words if self.kind.when == "past" else f"{WEEKDAY_NAMES[day.weekday()]}, {words}"

    def hints(self, setting: Setting) -> Hints:
        if self.kind.needs_year:
            years = (2, 5) if self.kind.when == "future" else (-41, -63)
            days = [
                date(setting.now.year + years[0], 6, 14),
                date(setting.now.year + years[1], 11, 3),
            ]
            return Hints("value", tuple(self.say(str(day), setting) for day in days), _VOCABULARY)
        near = (
            ("yesterday", "last Friday")
            if self.kind.when == "past"
            else ("tomorrow", "next Friday")
        )
        day = "June fourteenth" if is_month_first(setting.region) else "the fourteenth of June"
        return Hints("value", (day, *near), _VOCABULARY)


def _longest(words: Words, index: int, forms: Forms, setting: Setting) -> list[Parts]:
    """The readings from this index that take the most words."""
    if words[index] not in _OPENERS and not words[index][0].isdigit():
        return []
    if written := written_at(words, index, setting.region):
        return [written]
    readings = list(forms.at(index))
    end = max((parts.end for parts in readings), default=0)
    return [parts for parts in readings if parts.end == end]


def _is_doubtful(words: Words, run: Run) -> bool:
    """Whether a month may have been misheard, as the word before these digits or as "to"."""
    before = words[run.start - 1]
    introduced = before in CARRIERS or before in ("", TAKEN) or words.pause(run.start)
    few = len(run.groups) <= 3
    return few and (not introduced or " to " in words.written(run.start, run.end))


def _repairs(words: Words, start: int, end: int) -> bool:
    return end - start <= _LONGEST_REPAIR and REPAIRS.within(words, start, end)


def _amended(earlier: Parts, later: Parts) -> Parts:
    """ "June fifth, no, sixth" keeps the month."""
    if later.relative or earlier.relative:
        return later
    year = earlier.year if later.year is None else later.year
    return later._replace(
        day=later.day or earlier.day, month=later.month or earlier.month, year=year
    )


def _fit(words: Words, start: int, parts: Parts) -> Fit:
    """Figures with hyphens could be any code, and "the second" could be anything."""
    if parts.month is None and parts.weekday is None:
        return Fit.SHAPED if words[start] == "the" else Fit.BARE
    written = words.written(start, parts.end)
    return Fit.MARKED if "/" in written or any(map(str.isalpha, written)) else Fit.SHAPED


def _could_go_on(words: Words, end: int) -> bool:
    return words[end - 1] in numerals.TENS or words[end - 1] in ("hundred", "thousand")
