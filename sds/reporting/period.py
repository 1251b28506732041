"""The span of time that a report is about, the one before it, and the steps of its plots."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from itertools import count, pairwise, takewhile

from sqlalchemy import select

from sds.authoring.model import Application
from sds.errors import SdsError
from sds.store.filters import CallFilter, moment
from sds.store.log import CallLog, Condition
from sds.store.tables import calls

DEFAULT_AGE = "7d"
HOUR, DAY, WEEK = timedelta(hours=1), timedelta(days=1), timedelta(weeks=1)
_MOST_HOURS, _MOST_STEPS = 50, 100
_DAWN = 2 * DAY.total_seconds()  # of the computer's clock; not every system can go further back


@dataclass(frozen=True)
class Period:
    since: datetime
    until: datetime  # it is left out

    @classmethod
    def asked_for(
        cls, log: CallLog, application: Application, since: str | None, until: str | None
    ) -> "Period":
        """In the application's time zone. With no end, it runs to now or to the last call."""
        zone = application.time_zone
        now = datetime.now().astimezone(zone).replace(microsecond=0)
        if until:
            end = moment(until, now, end_of_day=True, zone=zone)
        else:
            last = call_time(log, *CallFilter(application=application.name).conditions, last=True)
            end = at(math.floor(max(now.timestamp(), last or 0)) + 1, zone)
        # With only an end, it is the week that ends there.
        start = moment(since, now, zone=zone) if since else moment(DEFAULT_AGE, end, zone=zone)
        start = at(max(start.timestamp(), _DAWN), zone)
        if start >= end:
            raise SdsError(
                f"The period would start on {start:%Y-%m-%d at %H:%M}, which is not before its "
                f"end, on {end:%Y-%m-%d at %H:%M}."
            )
        return cls(start, end)

    @property
    def before(self) -> "Period":
        """As long, by the clock on the wall."""
        length = min(self.until - self.since, self.since - at(_DAWN, UTC))
        return Period(self.since - length, self.since)

    @property
    def filter(self) -> dict[str, str]:
        return {"since": self.since.isoformat(), "before": self.until.isoformat()}

    def conditions(self, application: Application) -> list[Condition]:
        which = CallFilter(application=application.name, since=self.since, before=self.until)
        return which.conditions

    def steps(self, log: CallLog, application: Application) -> tuple[timedelta, list["Period"]]:
        """Hours, days or weeks, from the one that holds the first call."""
        if (first_call := call_time(log, *self.conditions(application))) is None:
            return HOUR, []
        zone = application.time_zone
        start = at(first_call, zone)
        span = self.until - start
        weeks = WEEK * math.ceil(span / WEEK / _MOST_STEPS)
        step = HOUR if span <= _MOST_HOURS * HOUR else DAY if span <= _MOST_STEPS * DAY else weeks
        edges = takewhile(lambda edge: edge < self.until, _edges(start, step, zone))
        cuts = [*(max(edge, self.since) for edge in edges), self.until]
        return step, [Period(*pair) for pair in pairwise(cuts)]


def call_time(log: CallLog, *conditions: Condition, last: bool = False) -> float | None:
    """When the first of these calls started, or the last."""
    order = calls.c.epoch.desc() if last else calls.c.epoch.asc()
    rows = log.rows(select(calls.c.epoch).where(*conditions).order_by(order).limit(1))
    return rows[0].epoch if rows else None


def at(epoch: float, zone: tzinfo | None) -> datetime:
    return datetime.fromtimestamp(epoch, zone).astimezone(zone)


def _edges(start: datetime, step: timedelta, zone: tzinfo | None) -> Iterator[datetime]:
    if step == HOUR:
        first = start.replace(minute=0, second=0, microsecond=0).timestamp()
        return (at(first + number * HOUR.total_seconds(), zone) for number in count())
    day: date = start.date() - (start.weekday() * DAY if step >= WEEK else timedelta())
    return (datetime.combine(day + n * step, time(), zone).astimezone(zone) for n in count())
