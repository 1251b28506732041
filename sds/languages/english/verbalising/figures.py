"""The ways in which a string of figures, or of figures and letters, can be said."""

import re

from sds.attributes.digits import Digits
from sds.languages.base import Setting
from sds.languages.english import saying
from sds.languages.english.tokenizer import LEXICON

SIGN_NAMES = {**LEXICON.table("say-signs.anywhere"), **LEXICON.table("say-signs.names")}
# These lengths are grouped as telephone numbers are, which many of them are.
_FAMILIAR_GROUPS = re.compile(r"(...)(....)|(1?)(...)(...)(....)|(0....)(...)(...)")
_DIGITS = Digits({})


def quantity(figures: str, setting: Setting) -> str:
    """Of "1,250" or "0.50". Each decimal that is written is said."""
    whole, _, decimals = figures.replace(",", "").partition(".")
    words = saying.cardinal(int(whole), setting) if whole else ""
    return f"{words} point {saying.digit_by_digit(decimals)}".strip() if decimals else words


def one_by_one(digits: str, setting: Setting) -> str:
    if familiar := _FAMILIAR_GROUPS.fullmatch(digits):
        return ", ".join(map(saying.digit_by_digit, filter(None, familiar.groups())))
    return _DIGITS.say(digits, setting)


def in_pairs(digits: str, setting: Setting) -> str:
    """As a house or a room is numbered: "forty one fifty", "two oh five"."""
    if len(digits) > 4 or digits.startswith("0"):
        return one_by_one(digits, setting)
    if len(digits) <= 2 or digits.endswith("000"):
        return quantity(digits, setting)
    last = "hundred" if digits.endswith("00") else pair(digits[-2:], setting)
    return f"{quantity(digits[:-2], setting)} {last}"


def pair(digits: str, setting: Setting) -> str:
    """Two digits that end a year or a time."""
    if digits == "00":
        return "oh oh"
    return ("oh " if digits.startswith("0") else "") + quantity(digits, setting)


def letters(word: str) -> str:
    """Without a comma after it, a voice takes the letter A for the article."""
    return " ".join(word.upper()).replace("A", "A,")


def spell(text: str) -> str:
    """Every letter, digit and sign, with a short pause after each."""
    names = (
        SIGN_NAMES.get(character) or saying.spell(character)
        for character in re.sub(r"[\s,]", "", text)
    )
    return "".join(f"{name}, " for name in names)
