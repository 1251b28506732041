"""Dates and times in expressions: their arithmetic, and the windows that they fall in."""

from collections.abc import Iterator, Mapping
from datetime import date, datetime, time, timedelta

from dateutil.relativedelta import relativedelta

from sds.attributes.windows import Moment, Window
from sds.authoring.model.expressions import DATE, MOMENT, NUMBER, SUMS, TIME, calendar_kind
from sds.dialog.atn.state import FlowError, Speech, Value

# What a number counts, when it is added to each.
_UNITS = {DATE: timedelta(days=1), TIME: timedelta(minutes=1), MOMENT: timedelta(minutes=1)}
_SOME_DAY = date(2000, 1, 1)


def calendar_sum(left: Value, sign: str, right: Value) -> Value:
    """Each side is a date, a time, both, or else a float."""
    kinds = (calendar_kind(left) or NUMBER, calendar_kind(right) or NUMBER)
    result = SUMS.get((kinds[0], sign, kinds[1]))
    if result is None:
        raise FlowError(f"'{sign}' cannot be used on a {kinds[0]} and a {kinds[1]}")
    if kinds[0] == NUMBER:
        return calendar_sum(right, sign, left)
    try:
        if kinds == (DATE, TIME):
            return _written(datetime.combine(_instant(left), _instant(right).time()), MOMENT)
        if result == NUMBER:
            return (_instant(left) - _instant(right)) // _UNITS[kinds[0]]
        return _written(
            _instant(left) + _UNITS[result] * (right if sign == "+" else -right), result
        )
    except (OverflowError, TypeError):
        raise FlowError("a date is out of range, or only one of two has a time zone") from None


def add_months(day: Value, months: int) -> str:
    """The last day of a longer month becomes the last of a shorter one."""
    try:
        return str(_day(day) + relativedelta(months=months))
    except (OverflowError, ValueError):
        raise FlowError("a date is out of range") from None


def years_between(earlier: Value, later: Value) -> int:
    return relativedelta(_day(later), _day(earlier)).years


def moment_of(value: Value, now: datetime) -> Moment:
    """The first date and the first time that it holds, by the call's own clock."""
    day = hour = None
    for text in _texts(value):
        if kind := calendar_kind(text):
            instant = _instant(text)
            instant = instant.astimezone(now.tzinfo) if instant.tzinfo else instant
            day = day or (instant.date() if kind != TIME else None)
            hour = hour or (instant.time() if kind != DATE else None)
    return Moment(day, hour)


def window_of(value: Value) -> Window:
    try:
        return Window.parse(str(value or ""))
    except ValueError:
        raise FlowError("a window is needed here, such as '2027-03-16 15:00..17:00'") from None


def _texts(value: Value) -> Iterator[str]:
    """A choice's label comes first, so it is judged by what the caller hears of it."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, Speech):
        yield from (piece.text for piece in value.pieces)
    elif isinstance(value, Mapping):
        for each in value.values():
            yield from _texts(each)


def _day(value: Value) -> date:
    if calendar_kind(value) not in (DATE, MOMENT):
        raise FlowError("a date is needed here, such as '2027-03-10'")
    return _instant(value).date()


def _instant(text: str) -> datetime:
    try:
        if calendar_kind(text) == TIME:
            return datetime.combine(_SOME_DAY, time.fromisoformat(text))
        return datetime.fromisoformat(text)
    except ValueError:
        raise FlowError("there is no such date or time") from None


def _written(instant: datetime, kind: str) -> str:
    if kind == MOMENT:
        return instant.isoformat(timespec="minutes")
    return str(instant.date()) if kind == DATE else f"{instant:%H:%M}"
