"""Patterns that find words and numbers however they were written.

They mean the same to Python, SQLite and PostgreSQL, so a page can show what the database found.
"""

import re
import unicodedata
from collections import defaultdict
from functools import cache

NUMBER_SIGNS = " .()-"  # as telephone numbers are written

_ALPHABETS = (*range(0xC0, 0x180), *range(0x386, 0x460))  # accented Latin, Greek and Cyrillic
_MARKS_ALIKE = ("'\u2018\u2019\u02bc`", '"\u201c\u201d', "-\u2010\u2011\u2013\u2014")
_LOOSE_ACCENTS = "[\u0300-\u036f]*"
_OUTSIDE_A_TOKEN = r"(?![0-9a-z]*\])"


def words_pattern(words: str) -> str:
    """In any letter case and spacing, with or without accents, and with any kind of apostrophe."""
    composed = unicodedata.normalize("NFC", words)
    return r"\s+".join("".join(map(_any_form, word)) for word in composed.split())


def digits_pattern(text: str) -> str | None:
    """None unless the text is a number. Its digits may be grouped in any way."""
    digits = re.sub(f"[+,{NUMBER_SIGNS}]", "", text)
    if not (digits.isascii() and digits.isdigit()):
        return None
    return f"[,{NUMBER_SIGNS}]*".join(digits) + _OUTSIDE_A_TOKEN


def search_pattern(text: str) -> str:
    return digits_pattern(text) or words_pattern(text)


def _any_form(character: str) -> str:
    plain = _plain(character)
    forms = {plain, plain.upper(), character, character.lower(), character.upper()}
    # Not a set in brackets, which a database that takes text for bytes would split.
    either = "|".join(map(re.escape, sorted(forms | _forms().get(plain, set()))))
    return f"(?:{either}){_LOOSE_ACCENTS}"


def _plain(character: str) -> str:
    alike = (marks[0] for marks in _MARKS_ALIKE if character in marks)
    decomposed = unicodedata.normalize("NFD", character.lower())
    return next(alike, None) or re.sub(_LOOSE_ACCENTS, "", decomposed) or character


@cache
def _forms() -> dict[str, set[str]]:
    forms = defaultdict(set)
    for character in (*map(chr, _ALPHABETS), *"".join(_MARKS_ALIKE)):
        forms[_plain(character)].add(character)
    return dict(forms)
