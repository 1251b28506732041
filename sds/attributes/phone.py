"""A telephone number, checked against the numbering plan of the locale's country."""

import re
from typing import TYPE_CHECKING

from sds.attributes.base import Setting
from sds.attributes.digits import Digits, figures_of
from sds.attributes.options import Options, allow
from sds.events import Progress

if TYPE_CHECKING:
    import phonenumbers


class PhoneNumber(Digits):
    """Stored as it is dialled within the country, or with + and its country code if abroad."""

    grammar = "phone-number"

    def __init__(self, options: Options) -> None:
        allow(options)
        self.lengths = range(4, 18)

    def validate(self, digits: str, setting: Setting) -> str | None:
        import phonenumbers

        number = _parse(digits, setting) if len(digits) in self.lengths else None
        if not number:
            return None
        # North America opens new exchanges all the time, so there the shape is enough.
        american = number.country_code == 1 and re.fullmatch(
            r"[2-9]\d{9}", str(number.national_number)
        )
        if not (american or phonenumbers.is_valid_number(number)):
            return None
        return re.sub("[^+0-9]", "", _written(number, setting))

    def progress(self, digits: str, setting: Setting) -> Progress:
        if self.validate(digits, setting):
            return Progress.UNKNOWN if self.validate(digits + "0", setting) else Progress.COMPLETE
        usual = len(self.samples(setting)[0]) + digits.startswith("1") + 3 * digits.startswith("+")
        return Progress.UNFINISHED if len(digits) < usual else Progress.UNKNOWN

    def written(self, value: str, setting: Setting) -> str:
        """In the groups that are usual in its country."""
        digits = ("+" if value.startswith("+") else "") + figures_of(value)
        number = _parse(digits, setting) if self.validate(digits, setting) else None
        return _written(number, setting) if number else digits

    def samples(self, setting: Setting) -> list[str]:
        import phonenumbers

        example = phonenumbers.example_number(setting.region)
        return [figures_of(_written(example, setting))] if example else ["2025550147"]


def _parse(digits: str, setting: Setting) -> "phonenumbers.PhoneNumber | None":
    import phonenumbers

    try:
        return phonenumbers.parse(digits, setting.region)
    except phonenumbers.NumberParseException:
        return None


def _written(number: "phonenumbers.PhoneNumber", setting: Setting) -> str:
    from phonenumbers import PhoneNumberFormat, country_code_for_region, format_number

    at_home = number.country_code == country_code_for_region(setting.region)
    form = PhoneNumberFormat.NATIONAL if at_home else PhoneNumberFormat.INTERNATIONAL
    return format_number(number, form)
