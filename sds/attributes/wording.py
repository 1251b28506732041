"""Put numbers into words."""

from decimal import Decimal, InvalidOperation

from sds.attributes.base import Setting
from sds.attributes.numerals import UNITS

_DIGIT_NAMES = {str(digit): name for name, digit in UNITS.items()}
_LARGEST_EXPONENT = 20


def parse_decimal(value: str) -> Decimal:
    """A stored number, or one that a service gave."""
    try:
        parsed = Decimal(value.replace(",", ""))
    except InvalidOperation:
        raise ValueError(f"'{value}' is not a number.") from None
    if not parsed.is_finite() or parsed.adjusted() > _LARGEST_EXPONENT:
        raise ValueError(f"'{value}' is not a number that can be said.")
    return parsed


def cardinal(number: int, setting: Setting) -> str:
    words = _in_words(number, "cardinal")
    return words.replace(" and ", " ") if setting.region == "US" else words


def ordinal(number: int) -> str:
    return _in_words(number, "ordinal")


def year(number: int) -> str:
    return _in_words(number, "year")


def counted(number: int, one: str, many: str, setting: Setting) -> str:
    return f"{cardinal(number, setting)} {one if number == 1 else many}"


def digit_by_digit(digits: str) -> str:
    return " ".join(_DIGIT_NAMES[digit] for digit in digits)


def _in_words(number: int, form: str) -> str:
    from num2words import num2words  # It loads every language that it knows, which is slow.

    return str(num2words(number, to=form)).replace(",", "").replace("-", " ")
