"""A payment card's number and its expiry."""

import re

from sds.attributes.base import BuiltInType, Setting
from sds.attributes.digits import Digits
from sds.attributes.options import Options, allow
from sds.events import Progress

_LONGEST_LIFE = 20  # years


def passes_luhn(digits: str) -> bool:
    doubled = (sum(divmod(2 * int(digit), 10)) for digit in digits[-2::-2])
    return (sum(doubled) + sum(map(int, digits[::-2]))) % 10 == 0


class CardNumber(Digits):
    grammar = "card-number"
    sensitive = True

    def __init__(self, options: Options) -> None:
        allow(options)
        self.lengths = range(14, 20)

    def validate(self, digits: str, setting: Setting) -> str | None:
        return digits if len(digits) in _issued_lengths(digits) and passes_luhn(digits) else None

    def progress(self, digits: str, setting: Setting) -> Progress:
        if self.validate(digits, setting):
            return Progress.COMPLETE
        short = len(digits) < _issued_lengths(digits)[0]
        return Progress.UNFINISHED if short else Progress.UNKNOWN

    def samples(self, setting: Setting) -> list[str]:
        return ["4071928365093058", "5265803914746130"]


def _issued_lengths(digits: str) -> tuple[int, ...]:
    """One in ten unfinished numbers passes Luhn, so the length must be the issuer's too."""
    if digits.startswith(("34", "37")):
        return (15,)
    if digits.startswith(("30", "36", "38")):
        return (14, 16)
    # Of the others, only Maestro, Discover and UnionPay cards are met with 19 digits.
    return (16, 19) if digits.startswith(("50", "56", "57", "58", "6")) else (16,)


class Expiry(BuiltInType):
    """A month that is not yet over, stored as 2029-04."""

    grammar = "expiry"
    sensitive = True

    def read_keys(self, keys: str, setting: Setting) -> str | None:
        """Three digits in a row are more likely to be the security code."""
        found = re.fullmatch(r"([01][0-9]|[0-9](?=\*|20..))\*?((?:20)?[0-9]{2})", keys)
        return self.stored(int(found[1]), int(found[2]), setting) if found else None

    def stored(self, month: int, year: int, setting: Setting) -> str | None:
        year += 2000 if year < 100 else 0
        now = setting.now
        current = (now.year, now.month) <= (year, month) and year <= now.year + _LONGEST_LIFE
        return f"{year}-{month:02}" if current and 1 <= month <= 12 else None

    def year_and_month(self, value: str) -> tuple[int, int]:
        found = re.match(r"([0-9]{4})-(0[1-9]|1[0-2])\b", value)
        if not found:
            raise ValueError(f"'{value}' is not a year and month such as 2029-04.")
        return int(found[1]), int(found[2])
