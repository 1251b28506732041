"""Lay out the plots over time, which `report.html` draws. All share one axis of time."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from datetime import datetime

from sds.reporting import wording
from sds.reporting.figures import Report, Step
from sds.reporting.tally import Filter

WIDTH, HEIGHT = 340, 180  # in the picture's own units, which are about a phone's pixels
LEFT, RIGHT, TOP, BOTTOM = 42, 334, 22, 158
_MOST_LABELS = 4
_WIDEST_BAR = 36
_LETTER = 12  # the room that a version's letter needs


@dataclass(frozen=True)
class Shape:
    """A bar or a dot, which links to its calls."""

    x: float
    y: float
    title: str
    filter: Filter
    width: float = 0
    height: float = 0


@dataclass(frozen=True)
class Series:
    name: str
    tone: str
    shapes: list[Shape]


@dataclass(frozen=True)
class Plot:
    title: str
    ticks: list[tuple[float, str]]
    bars: list[Series] = field(default_factory=list)
    lines: list[Series] = field(default_factory=list)
    before: float | None = None  # the level of the first line in the period before


class Timeline:
    def __init__(self, report: Report) -> None:
        self._report, self._steps = report, report.steps
        self._room = (RIGHT - LEFT) / len(self._steps)

    def plots(self) -> list[Plot]:
        return [self._calls(), self._handled(), *self._reply_time()]

    def labels(self) -> list[tuple[float, str]]:
        every = math.ceil(len(self._steps) / _MOST_LABELS)
        places = range(every // 2, len(self._steps), every)
        return [(self._middle(at), self._when(self._steps[at])) for at in places]

    def marks(self) -> Iterator[tuple[float, str]]:
        """Where each version began, with its letter if there is room for that."""
        free = 0.0
        for number, version in enumerate(self._report.versions):
            x = self._place(version.first_call)
            yield x, wording.letter(number) if x >= free else ""
            free = x + _LETTER if x >= free else free

    def _calls(self) -> Plot:
        height, ticks = _scale(max(step.calls.calls for step in self._steps), "{:,.0f}".format, 4)
        width = round(min(0.8 * self._room, _WIDEST_BAR), 1)
        floors, bars = [0] * len(self._steps), []
        for name in ("Handled", "Passed on", "Lost", "Unfinished"):
            tone, shapes = name.lower().replace(" ", "_"), []
            for at, step in enumerate(self._steps):
                if (count := getattr(step, tone)).calls:
                    top, bottom = height(floors[at] + count.calls), height(floors[at])
                    title = f"{name}, {self._when(step)}: {wording.calls(count.calls)}"
                    left = round(self._middle(at) - width / 2, 1)
                    shapes.append(Shape(left, top, title, count.filter, width, bottom - top))
                    floors[at] += count.calls
            bars += [Series(name, tone, shapes)] if shapes else []
        hours = self._report.step_hours
        each = {1: "hour", 24: "day", 168: "week"}.get(round(hours), f"{hours / 168:g} weeks")
        return Plot(f"Calls each {each}", ticks, bars=bars)

    def _handled(self) -> Plot:
        height, ticks = _scale(1, "{:.0%}".format, 1)
        dots = [
            self._dot(at, height(share), wording.percent(share), step.handled.filter)
            for at, step in enumerate(self._steps)
            if (share := step.handled.share) is not None
        ]
        before = self._report.handled.before
        level = height(before.share) if before and before.share is not None else None
        lines = [Series("Share of calls", "handled", dots)]
        return Plot("Handled with no person", ticks, lines=lines, before=level)

    def _reply_time(self) -> Iterator[Plot]:
        for whole in self._report.reply_times[:1]:
            times = [
                (at, each)
                for at, step in enumerate(self._steps)
                for each in step.reply_times
                if each.spoken == whole.spoken
            ]
            earlier = whole.median.before and whole.median.before.seconds
            slowest = max(earlier or 0, *(each.p95.seconds or 0 for _, each in times))
            height, ticks = _scale(slowest, "{:g} s".format, 0.004)
            lines = []
            for name, tone in ("Half within", "median"), ("19 in 20 within", "p95"):
                points = ((at, getattr(each, tone)) for at, each in times)
                dots = [
                    self._dot(at, height(time.seconds), wording.seconds(time.seconds), time.filter)
                    for at, time in points
                ]
                lines.append(Series(name, tone, dots))
            title = f"Reply time in {'spoken' if whole.spoken else 'typed'} calls"
            yield Plot(title, ticks, lines=lines, before=height(earlier) if earlier else None)

    def _dot(self, at: int, y: float, value: str, which: Filter) -> Shape:
        title = f"{self._when(self._steps[at])}: {value}"
        return Shape(self._middle(at), y, title, which, width=min(self._room / 3, 3.5))

    def _middle(self, at: int) -> float:
        return round(LEFT + (at + 0.5) * self._room, 1)

    def _place(self, moment: datetime) -> float:
        at, period = next(
            (at, step.period) for at, step in enumerate(self._steps) if moment < step.period.until
        )
        share = (moment - period.since) / (period.until - period.since)
        return round(LEFT + (at + share) * self._room, 1)

    def _when(self, step: Step) -> str:
        start = step.period.since
        if self._report.step_hours == 1:
            return f"{start:%a %H}:00"
        return wording.day(
            start, year=start.year != self._report.period.until.year and self._is_long
        )

    @property
    def _is_long(self) -> bool:
        return len(self._steps) * self._report.step_hours > 300 * 24


def _scale(
    most: float, label: Callable[[float], str], least: float
) -> tuple[Callable[[float], float], list[tuple[float, str]]]:
    """From a value to its height in the picture, and up to five ticks at round numbers."""
    quarter = max(most, least) / 4
    unit = 10.0 ** math.floor(math.log10(quarter))
    sizes = (1, 2, 5, 10) if unit == 1 else (1, 2, 2.5, 5, 10)  # there is no half a call
    step = next(unit * size for size in sizes if unit * size >= quarter)
    top = math.ceil(round(4 * quarter / step, 6))

    def height(value: float) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * value / (top * step), 1)

    return height, [(height(n * step), label(round(n * step, 6))) for n in range(top + 1)]
