"""Strings of digits, and the kinds of them that differ only in length."""

import re

from sds.attributes.base import BuiltInType, Setting
from sds.attributes.options import Options, allow, lengths
from sds.events import Progress
from sds.languages.words import is_figures

_SAMPLES = ("4071928365", "9305816274", "2658039147")


class Digits(BuiltInType):
    grammar = "digits"
    usual_lengths = range(1, 33)

    def __init__(self, options: Options) -> None:
        self.lengths = lengths(options, self.usual_lengths)

    def validate(self, digits: str, setting: Setting) -> str | None:
        """The value that these digits make, if they make one."""
        return digits if len(digits) in self.lengths else None

    def progress(self, digits: str, setting: Setting) -> Progress:
        if len(digits) < self.lengths[0]:
            return Progress.UNFINISHED
        return Progress.COMPLETE if len(digits) == self.lengths[-1] else Progress.UNKNOWN

    def groups(self, digits: str, setting: Setting) -> list[str]:
        """The digits, split where a speaker would pause."""
        if len(digits) <= 5:
            return [digits]
        size = 3 if len(digits) % 3 == 0 and len(digits) % 4 else 4
        return re.findall(rf"..{{{size - 1}}}(?:.$)?|.+", digits)

    def read_keys(self, keys: str, setting: Setting) -> str | None:
        return self.validate(keys, setting) if is_figures(keys) else None

    def samples(self, setting: Setting) -> list[str]:
        length = min(max(self.lengths[0], 4), self.lengths[-1])
        return [(sample * 7)[:length] for sample in _SAMPLES]


def figures_of(value: str) -> str:
    """The digits of a stored value, or of one that a service gave with separators."""
    digits = re.sub(r"\.0$|[-+ ()]", "", value)
    if not is_figures(digits):
        # The value may be a secret, so the message leaves it out.
        raise ValueError("The value is not a string of digits.")
    return digits


class AccountNumber(Digits):
    usual_lengths = range(4, 18)


class Pin(Digits):
    sensitive = True
    usual_lengths = range(4, 5)

    def __init__(self, options: Options) -> None:
        super().__init__(options)
        if "min-length" in options and "max-length" not in options:
            self.lengths = range(self.lengths[0], max(self.lengths[0], 12) + 1)


class SecurityCode(Digits):
    sensitive = True
    usual_lengths = range(3, 5)


class ZipCode(Digits):
    """Five digits, or nine with the add-on code."""

    def __init__(self, options: Options) -> None:
        allow(options)
        self.lengths = range(5, 10)

    def validate(self, digits: str, setting: Setting) -> str | None:
        return digits if len(digits) in (5, 9) else None

    def progress(self, digits: str, setting: Setting) -> Progress:
        if len(digits) > 9:
            return Progress.UNKNOWN
        return Progress.COMPLETE if len(digits) in (5, 9) else Progress.UNFINISHED

    def groups(self, digits: str, setting: Setting) -> list[str]:
        # A service that keeps ZIP codes as integers has lost their leading zeros.
        return [digits[:5], digits[5:]] if len(digits) > 5 else [digits.zfill(5)]


class SocialSecurityNumber(Digits):
    sensitive = True

    def __init__(self, options: Options) -> None:
        allow(options)
        self.lengths = range(9, 10)

    def validate(self, digits: str, setting: Setting) -> str | None:
        issued = re.fullmatch(r"(?!000|666)...(?!00)..(?!0000)....", digits)
        return digits if issued else None

    def groups(self, digits: str, setting: Setting) -> list[str]:
        digits = digits.zfill(9)
        return [digits[:3], digits[3:5], digits[5:]]
