"""A date, stored as 2027-02-12. What the caller leaves out is settled by `when`."""

import re
from collections.abc import Iterator, Sequence
from datetime import date, datetime, timedelta
from itertools import accumulate, product
from typing import NamedTuple

from sds.attributes.base import BuiltInType, Setting
from sds.attributes.options import Options, allow, one_of
from sds.languages.words import Words, is_figures

_FURTHEST = 130  # years; nobody is older
_MONTH_FIRST = frozenset({"US", "CA", "PH"})
_WRITTEN = re.compile(r"([0-9]{1,2}|[0-9]{4})([-/.])([0-9]{1,2})(?:\2([0-9]{4}|[0-9]{1,2}))?")


class Parts(NamedTuple):
    """What was said of a date, up to `end`. A year under 100 was said without its century."""

    end: int
    day: int | None = None
    month: int | None = None
    year: int | None = None
    weekday: int | None = None
    relative: bool = False
    is_sure: bool = True  # that the words can mean nothing else

    @classmethod
    def on(cls, day: date, end: int, is_sure: bool = True) -> "Parts":
        return cls(end, day.day, day.month, day.year, relative=True, is_sure=is_sure)


class Date(BuiltInType):
    grammar = "date"

    def __init__(self, options: Options) -> None:
        allow(options, "when", "year")
        self.when = one_of(options, "when", "past", "future")
        self.needs_year = one_of(options, "year", "required", "optional") == "required"

    def from_digits(self, groups: Sequence[str], setting: Setting) -> str | None:
        today = setting.now.date()
        cuts = [
            (self.resolve(parts, today), tidy) for parts, tidy in splits(groups, 0, setting.region)
        ]
        days = {day for day, tidy in cuts if day and tidy} or {day for day, _ in cuts if day}
        return days.pop().isoformat() if len(days) == 1 else None

    def despite_stutter(self, digits: str, setting: Setting) -> str | None:
        """The date in nine digits of which one was heard twice, if only one date fits."""
        mended = (digits[:i] + digits[i + 1 :] for i in range(8) if digits[i] == digits[i + 1])
        days = {self.from_digits([each], setting) for each in mended} - {None}
        return days.pop() if len(days) == 1 else None

    def resolve(self, parts: Parts, today: date) -> date | None:
        """The nearest day on the right side of today that agrees with all that was said."""
        if self.needs_year and parts.year is None and not parts.relative:
            return None
        days = [day for day in _possible_days(parts, today) if self.allows(day, today)]
        if parts.day is None and self.when != "past":
            days = [day for day in days if day > today]
        if parts.month is None:  # Friday the 24th is in whichever month has one.
            days = [day for day in days if parts.weekday in (None, day.weekday())]
        nearest = min(days, key=lambda day: abs(day - today), default=None)
        if nearest and parts.weekday not in (None, nearest.weekday()):
            return None
        return nearest

    def allows(self, day: date, today: date) -> bool:
        wrong_side = day > today if self.when == "past" else self.when == "future" and day < today
        return not wrong_side and abs(day.year - today.year) <= _FURTHEST

    def read_keys(self, keys: str, setting: Setting) -> str | None:
        """Two digits each for day and month, in the locale's order, or stars between them."""
        if len(keys) > 10 or ("*" not in keys and len(keys) % 2):
            return None
        groups = keys.split("*") if "*" in keys else [keys[:2], keys[2:4], keys[4:]]
        days = {
            self.resolve(parts, setting.now.date())
            for parts, tidy in splits([group for group in groups if group], 0, setting.region)
            if tidy
        }
        return day.isoformat() if len(days) == 1 and (day := days.pop()) else None


def parse_moment(value: str, setting: Setting) -> datetime:
    """An ISO date or date-time, moved to the call's time zone if it names another."""
    try:
        moment = datetime.fromisoformat(value)
    except ValueError:
        raise ValueError(f"'{value}' is not a date or time such as 2027-02-12T21:30.") from None
    return moment.astimezone(setting.now.tzinfo) if moment.tzinfo and setting.now.tzinfo else moment


def _possible_days(parts: Parts, today: date) -> Iterator[date]:
    if parts.day is None:
        week = (today + timedelta(days) for days in range(-7, 8) if days)
        yield from (day for day in week if day.weekday() == parts.weekday)
        return
    if parts.month is None:
        now = today.year * 12 + today.month - 1
        months = [(each // 12, each % 12 + 1) for each in range(now - 2, now + 3)]
    elif parts.year is None:
        months = [(year, parts.month) for year in range(today.year - 4, today.year + 5)]
    else:
        years = [1900 + parts.year, 2000 + parts.year] if parts.year < 100 else [parts.year]
        months = [(year, parts.month) for year in years]
    for year, month in months:
        try:
            yield date(year, month, parts.day)
        except ValueError:
            continue  # That month has no such day.


def written_at(words: Words, index: int, region: str) -> Parts | None:
    """A date such as 2027-02-12, 12/2/1985, 12.02.85 or 12/2."""
    if not words[index][0].isdigit() or words.gap(index) in ("-", "/"):
        return None
    end = index + 1
    while end < index + 4 and words.gap(end) in ("-", "/") and is_figures(words[end]):
        end += 1
    found = _WRITTEN.fullmatch(words.written(index, end))
    if not found:
        return None
    first, separator, second, last = found.groups()
    if len(first) == 4:
        return Parts(end, int(last), int(second), int(first)) if last else None
    if last is None and (separator != "/" or is_figures(words[end])):
        return None
    day, month = _day_and_month(first, second, region)
    if month > 12:
        day, month = month, day  # Only one order makes sense, whatever the locale.
    return Parts(end, day, month, int(last) if last else None)


def splits(groups: Sequence[str], end: int, region: str) -> Iterator[tuple[Parts, bool]]:
    """Each likely way to cut digits into a date, and whether it keeps to their groups."""
    digits = "".join(groups)
    breaks = set(accumulate(map(len, groups)))
    # "Oh three" is one group, though it is two words.
    breaks -= {
        place
        for place, group in zip(accumulate(map(len, groups)), groups, strict=True)
        if group == "0"
    }
    for first, second in product((1, 2), repeat=2):
        year = digits[first + second :]
        if len(digits) < first + second or len(year) not in (0, 2, 4):
            continue
        tidy = breaks - {len(digits), len(digits) - 2 * (len(year) == 4)} == (
            {first, first + second} - {len(digits)}
        )
        splits_a_year = len(year) < 4 and re.fullmatch("(19|20)..", groups[-1])
        if tidy or len(year) == 4 or (first == second == 2 and not splits_a_year):
            day, month = _day_and_month(digits[:first], digits[first : first + second], region)
            if len(year) < 4 or "1800" <= year < "2200":
                yield Parts(end, day, month, int(year) if year else None), tidy


def _day_and_month(first: str, second: str, region: str) -> tuple[int, int]:
    return (int(second), int(first)) if is_month_first(region) else (int(first), int(second))


def is_month_first(region: str) -> bool:
    return region in _MONTH_FIRST
