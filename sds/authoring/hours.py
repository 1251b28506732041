"""Opening hours, with holidays."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from sds.authoring.diagnostics import Problems
from sds.authoring.nodes import Node

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_DAY = 24 * 60

Span = tuple[int, int]  # minutes from midnight; the end may lie in the next day


@dataclass(frozen=True)
class Hours:
    # By "2027-11-25", "12-25" or "monday". The most particular one that fits a day decides it.
    spans: Mapping[str, tuple[Span, ...]]

    def is_open(self, now: datetime) -> bool:
        minute = now.hour * 60 + now.minute
        today, yesterday = self._on(now.date()), self._on(now.date() - timedelta(days=1))
        return any(start <= minute < end for start, end in today) or any(
            minute + _DAY < end for _, end in yesterday
        )

    def _on(self, day: date) -> tuple[Span, ...]:
        keys = (day.isoformat(), day.isoformat()[5:], WEEKDAYS[day.weekday()])
        return next((self.spans[key] for key in keys if key in self.spans), ())


def read_hours(node: Node, problems: Problems) -> Hours:
    spans: dict[str, tuple[Span, ...]] = {}
    for child in node.children:
        with problems.catching(child.source):
            added = (_span(child),) if child.tag == "open" else ()
            for key in [_date(child["date"])] if child.get("date") else _days(child):
                spans[key] = spans.get(key, ()) + added
    return Hours(spans)


def _span(node: Node) -> Span:
    start, end = _minutes(node["from"]), _minutes(node["to"])
    return start, end if end > start else end + _DAY


def _minutes(text: str) -> int:
    match = re.fullmatch(r"(\d\d?):([0-5]\d)", text)
    if not match or (minutes := int(match[1]) * 60 + int(match[2])) > _DAY:
        raise ValueError(f"'{text}' is not a time on the 24-hour clock, such as 17:30")
    return minutes


def _date(text: str) -> str:
    every_year = len(text) == len("12-25")
    try:
        day = date.fromisoformat(f"2000-{text}" if every_year else text)
    except ValueError:
        raise ValueError(f"'{text}' is not a date such as 2027-11-25, or 12-25") from None
    return day.isoformat()[5:] if every_year else day.isoformat()


def _days(node: Node) -> list[str]:
    days = []
    for run in re.sub(r"\s*-\s*", "-", " ".join(node.names("days")) or "mon-sun").split():
        first, _, last = run.partition("-")
        start, end = _weekday(first), _weekday(last or first)
        days += [WEEKDAYS[(start + offset) % 7] for offset in range((end - start) % 7 + 1)]
    return days


def _weekday(text: str) -> int:
    for number, name in enumerate(WEEKDAYS):
        if len(text) >= 3 and name.startswith(text.lower()):
            return number
    raise ValueError(f"'{text}' is not a day of the week; write days such as mon-fri sun")
