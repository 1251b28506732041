"""Count calls by their summaries. The database does the work, and no turn is read."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate, chain
from typing import Any, NamedTuple

import msgspec
from sqlalchemy import Text, cast, func, select

from sds.store.endings import How
from sds.store.filters import NONE
from sds.store.log import CallLog, Condition
from sds.store.summary import Fact, read_fact
from sds.store.tables import calls

Filter = Mapping[str, Any]  # fields of a CallFilter, as JSON has them


class Course(NamedTuple):
    ending: str
    cause: str | None
    route: str | None
    reason: str
    left_at: str | None


class Origin(NamedTuple):
    ending: str
    channel: str
    version: str
    model: str


# Most calls go as many others did, so the database sends each sort once.
_SORT = calls.c[
    *("ending", "cause", "route", "reason", "left_at"),
    *("channel", "application_version", "model_version", "facts", "spoken"),
]
_QUERY = (
    select(*_SORT, func.count(), func.aggregate_strings(cast(calls.c.reply_seconds, Text), ","))
    .group_by(*_SORT)
    .execution_options(yield_per=2_000)
)


@dataclass
class Tally:
    courses: Counter[Course] = field(default_factory=Counter)
    origins: Counter[Origin] = field(default_factory=Counter)
    _lines: Counter[str] = field(default_factory=Counter)
    # The times are in whole milliseconds, so these stay small. The spoken ones come second.
    _replies: tuple[Counter[float | None], ...] = field(
        default_factory=lambda: (Counter(), Counter())
    )

    @classmethod
    def of(cls, log: CallLog, conditions: Sequence[Condition]) -> "Tally":
        tally = cls()
        with log.database.transaction() as connection:
            for row in connection.execute(_QUERY.where(*conditions)):
                tally._take(*row)
        return tally

    def _take(self, ending: str | None, *columns: Any) -> None:
        cause, route, reason, left_at, channel, version, model, facts, spoken, many, times = columns
        ending = ending or How.UNFINISHED.value
        self.courses[Course(ending, cause, route, reason or NONE, left_at)] += many
        self.origins[Origin(ending, channel or NONE, version, model)] += many
        for line in (facts or "").split("\n")[1:]:
            self._lines[line] += many
        if times:
            self._replies[bool(spoken)].update(chain(*msgspec.json.decode(f"[{times}]")))

    def add(self, other: "Tally") -> None:
        """Before any figure is read."""
        self.courses.update(other.courses)
        self.origins.update(other.origins)
        self._lines.update(other._lines)
        for mine, theirs in zip(self._replies, other._replies, strict=True):
            mine.update(theirs)

    @cached_property
    def facts(self) -> Mapping[Fact, Mapping[str, Counter[str]]]:
        """For each kind and name, the calls with each detail."""
        found: dict[Fact, dict[str, Counter[str]]] = {kind: {} for kind in Fact}
        for line, calls_ in self._lines.items():
            kind, name, detail = read_fact(line)
            found[kind].setdefault(name, Counter())[detail] += calls_
        return found

    def count(self, where: Filter) -> int:
        """The calls that this filter would list. It is about one fact, or a course or an origin."""
        for kind in Fact:
            if (name := where.get(kind.name.lower())) is not None:
                details = self.facts[kind].get(name, Counter())
                return sum(details[each] for each in where.get("task_ending", details))
        groups = self.courses if where.keys() <= set(Course._fields) else self.origins
        wanted = [(k, v if isinstance(v, tuple) else (v,)) for k, v in where.items()]
        return sum(
            calls_
            for group, calls_ in groups.items()
            if all(getattr(group, name) in values for name, values in wanted)
        )

    def replies(self, spoken: bool) -> int:
        return self._replies[spoken].total() - self._replies[spoken][None]

    def reply_time(self, spoken: bool, share: float) -> float | None:
        """The seconds within which this share of the replies began."""
        counts, wanted = self._replies[spoken], share * self.replies(spoken)
        times = sorted(each for each in counts if each is not None)
        so_far = accumulate(counts[each] for each in times)
        return next((each for each, n in zip(times, so_far, strict=True) if n >= wanted), None)
