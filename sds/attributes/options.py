"""Check the XML options of an attribute type."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal

LONGEST = 64

Options = Mapping[str, str]


def allow(options: Options, *names: str) -> None:
    for name in options:
        if name not in names:
            valid = f"Its options are: {', '.join(names)}." if names else "It takes no options."
            raise ValueError(f"This type has no option '{name}'. {valid}")


def one_of(options: Options, name: str, *valid: str) -> str | None:
    value = options.get(name)
    if value is not None and value not in valid:
        raise ValueError(f"'{name}' must be {' or '.join(valid)}, not '{value}'.")
    return value


def some_of(options: Options, name: str, *valid: str) -> tuple[str, ...]:
    """Of an option with spaces between its values."""
    values = tuple(options.get(name, "").split())
    for value in values:
        if value not in valid:
            raise ValueError(f"'{name}' may list {', '.join(valid)}, but not '{value}'.")
    return values


def lengths(options: Options, usual: range) -> range:
    """The lengths that `length`, or `min-length` and `max-length`, allow."""
    allow(options, "length", "min-length", "max-length")
    given = {name: _length(name, value) for name, value in options.items()}
    if "length" in given:
        if len(given) > 1:
            raise ValueError("Give either 'length', or 'min-length' and 'max-length'.")
        return range(given["length"], given["length"] + 1)
    least = given.get("min-length", min(usual[0], given.get("max-length", LONGEST)))
    most = given.get("max-length", max(usual[-1], least))
    if least > most:
        raise ValueError("'min-length' must not be greater than 'max-length'.")
    return range(least, most + 1)


def _length(name: str, value: str) -> int:
    if not (re.fullmatch("[0-9]{1,2}", value) and 1 <= int(value) <= LONGEST):
        raise ValueError(f"'{name}' must be a whole number from 1 to {LONGEST}, not '{value}'.")
    return int(value)


@dataclass(frozen=True)
class Bounds:
    least: Decimal
    most: Decimal

    def __contains__(self, number: Decimal | int) -> bool:
        return self.least <= number <= self.most


def bounds(options: Options) -> Bounds:
    """What `min` and `max` allow. Nothing is below zero unless one of them is."""
    allow(options, "min", "max")
    for name, value in options.items():
        if not re.fullmatch(r"-?[0-9]+(\.[0-9]+)?", value):
            raise ValueError(f"'{name}' must be a number such as 10 or 0.50, not '{value}'.")
    most = Decimal(options.get("max", "Infinity"))
    least = Decimal(options.get("min", "0" if most >= 0 else "-Infinity"))
    if least > most:
        raise ValueError("'min' must not be greater than 'max'.")
    return Bounds(least, most)
