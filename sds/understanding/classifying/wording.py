"""Reduce an utterance to the words that bear on its call-type, as its language does it."""

from sds.languages.base import DEFAULT_LOCALE, language_of


def normalise(text: str, locale: str = DEFAULT_LOCALE) -> str:
    return language_of(locale).normalise(text)


def what_is_asked(text: str, locale: str = DEFAULT_LOCALE) -> str:
    return language_of(locale).what_is_asked(text)
