"""A time of day, stored as 21:30, and a length of time, stored as a number of its `unit`."""

import re
from datetime import time
from decimal import Decimal

from sds.attributes.amounts import parse_decimal, plain
from sds.attributes.base import BuiltInType, Setting
from sds.attributes.dates import parse_moment
from sds.attributes.options import Options, allow, one_of
from sds.languages.words import is_figures

_FIRST_MORNING_HOUR = 7  # With no other sign, "three" is in the afternoon and "nine" is not.
# A month is no fixed number of days, so the two scales never mix.
SECONDS = {"week": 604800, "day": 86400, "hour": 3600, "minute": 60, "second": 1}
MONTHS = {"year": 12, "month": 1}


class Time(BuiltInType):
    grammar = "time"

    def stored(self, hour: int, minutes: int, half: str | None, whole_day: bool) -> str | None:
        """`half` is "am" or "pm" if that is known, and `whole_day` is for the 24-hour clock."""
        if hour > 23 or abs(minutes) > 59:
            return None
        if 1 <= hour <= 12 and not whole_day:
            afternoon = half == "pm" if half else hour == 12 or hour < _FIRST_MORNING_HOUR
            hour = hour % 12 + 12 * afternoon
        elif hour and hour < 12 and half == "pm":
            hour += 12
        minutes = (hour * 60 + minutes) % (24 * 60)
        return f"{minutes // 60:02}:{minutes % 60:02}"

    def read_keys(self, keys: str, setting: Setting) -> str | None:
        found = re.fullmatch(r"([0-9]{1,2}?)(?:\*?([0-9]{2}))?", keys)
        if not found:
            return None
        return self.stored(int(found[1]), int(found[2] or 0), None, whole_day=keys[0] == "0")

    def parse(self, value: str, setting: Setting) -> time:
        """A stored time, or one that a service gave."""
        if found := re.fullmatch(r"([0-9]{1,2}):([0-9]{2})(:[0-9.]+)?", value):
            return time(int(found[1]), int(found[2]))
        return parse_moment(value, setting).time()


class Duration(BuiltInType):
    grammar = "duration"

    def __init__(self, options: Options) -> None:
        allow(options, "unit")
        units = [f"{unit}s" for unit in (*reversed(SECONDS), *reversed(MONTHS))]
        self.unit = (one_of(options, "unit", *units) or "minutes").removesuffix("s")
        self.scale = SECONDS if self.unit in SECONDS else MONTHS

    def stored(self, parts: dict[str, Decimal]) -> str | None:
        if not parts.keys() <= self.scale.keys():
            return None
        total = sum((count * self.scale[unit] for unit, count in parts.items()), Decimal(0))
        total /= self.scale[self.unit]
        return plain(total) if total == round(total, 2) else None

    def read_keys(self, keys: str, setting: Setting) -> str | None:
        return str(int(keys)) if is_figures(keys) and len(keys) <= 6 else None

    def counts(self, value: str) -> dict[str, int]:
        """How many of each unit to say, the largest first."""
        rest = round(parse_decimal(value) * self.scale[self.unit])
        if rest < 0:
            raise ValueError(f"'{value}' is not a length of time.")
        counts = {}
        for unit, size in self.scale.items():
            # Ten days is plainer than a week and three days.
            if rest >= size and (unit != "week" or self.unit == "week"):
                counts[unit], rest = divmod(rest, size)
        return counts
