"""The one form in which the language model sees text, whether it learns from it or scores it."""

import re

from sds.languages.base import DEFAULT_LOCALE, language_of

Sentence = tuple[str, ...]


def normalise(text: str, locale: str = DEFAULT_LOCALE) -> Sentence:
    return language_of(locale).spoken_form(text)


def filled_pauses(text: str, locale: str = DEFAULT_LOCALE) -> int:
    """How many times it has "um" and the like, which are the words that `split` leaves out."""
    words = language_of(locale).split(text)
    return sum(len(re.findall(r"[^\W\d_]+", words.gap(at))) for at in range(len(words) + 1))
