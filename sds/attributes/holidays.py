"""Work out the days that are given by a rule, such as Easter or the last Monday of May."""

from dataclasses import dataclass
from datetime import date, timedelta

from dateutil.easter import easter
from dateutil.relativedelta import relativedelta, weekday


@dataclass(frozen=True)
class Holiday:
    names: str
    month: int = 1
    day: int = 1
    weekday: int | None = None
    nth: int = 1
    easter: int | None = None  # days from Easter Sunday
    regions: str = ""  # where it holds, if not everywhere

    def holds_in(self, region: str) -> bool:
        return not self.regions or region in self.regions.split()

    def of(self, year: int) -> date:
        if self.easter is not None:
            return easter(year) + timedelta(self.easter)
        day = date(year, self.month, self.day)
        return day if self.weekday is None else nth_weekday(day, self.weekday, self.nth)


def nth_weekday(month: date, day_of_week: int, nth: int) -> date:
    """Counted from the end if `nth` is negative. A fifth may fall in the month after."""
    return month + relativedelta(day=1 if nth > 0 else 31, weekday=weekday(day_of_week, nth))
