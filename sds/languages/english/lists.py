"""Compare words that were spelled differently, or misheard."""

import unicodedata
from collections.abc import Iterable, Iterator

from sds.attributes.list_search import ListGrammar, Term
from sds.languages.base import Language, language_of
from sds.languages.english import numerals
from sds.languages.english.tokenizer import LEXICON
from sds.languages.words import Words, is_numeral

_SHORT_FORMS = LEXICON.meanings("lists.short-forms")


def terms(words: Words) -> Iterator[Term]:
    """Each word with its start and end, in a form that hides accents and how numbers are put."""
    index = 0
    while index < len(words):
        word = words[index]
        found = None
        if word in numerals.SMALL or word in numerals.ORDINALS or word[0].isdigit():
            found = numerals.ordinal(words, index) or numerals.whole(words, index)
        if found:
            yield str(found.value), index, found.end
        else:
            yield word.replace(",", "") if is_numeral(word) else _plain(word), index, index + 1
        index = found.end if found else index + 1


def _plain(word: str) -> str:
    if not word.isascii():
        letters = unicodedata.normalize("NFKD", word)
        word = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return _SHORT_FORMS.get(word, word)


def sound(word: str) -> str:
    from jellyfish import metaphone

    return metaphone(word)


class EnglishListGrammar(ListGrammar):
    @property
    def language(self) -> Language:
        return language_of("en")

    def terms(self, words: Words) -> Iterator[Term]:
        return terms(words)

    def sound(self, word: str) -> str:
        return sound(word)

    def inflections(self, word: str) -> Iterable[str]:
        return f"{word}s", f"{word}es", word.removesuffix("s"), word.removesuffix("es")
