"""The one form in which the language model sees text, whether it learns from it or scores it."""

from sds.languages.base import NUMBER
from sds.languages.english.numerals import ORDINALS, SMALL
from sds.languages.english.tokenizer import LEXICON, split
from sds.languages.words import word_set

_SCALES = word_set("hundred thousand million billion")
_NUMBER_WORDS = _SCALES.union(SMALL, ORDINALS)
_IN_DIGITS = word_set("oh double triple")
_CURRENCIES = LEXICON.meanings("spoken-form.currencies")
_SPELLINGS = LEXICON.meanings("spoken-form.spellings")
_LONGEST_WORD = 40


def spoken_form(text: str) -> tuple[str, ...]:
    """The words as they would be spoken, without case, punctuation or filled pauses."""
    spoken: list[str] = []
    for word in _numbers_marked(text):
        if word != NUMBER or spoken[-1:] != [NUMBER]:
            spoken.append(word)
    for at in reversed(range(len(spoken))):
        if currency := _CURRENCIES.get(spoken[at]):
            spoken[at : at + 2] = [*spoken[at + 1 : at + 2], currency]
    return tuple(_SPELLINGS.get(word, word) for word in spoken if len(word) <= _LONGEST_WORD)


def is_number(word: str) -> bool:
    """Whether a word from `split` is a number or a part of one, in figures or not."""
    return word in _NUMBER_WORDS or "0" <= word[:1] <= "9"


def _numbers_marked(text: str) -> list[str]:
    words = ["", *split(text).tokens, ""]

    def is_part(before: str, word: str, after: str) -> bool:
        match word:
            case "a":
                return after in _SCALES
            case "and":
                return before in _SCALES and is_number(after)
            case "point":
                return is_number(before) and is_number(after)
            case "double" | "triple":
                return is_number(after) or after == "oh"
            case "oh":
                return any(is_number(each) or each in _IN_DIGITS for each in (before, after))
        return is_number(word)

    return [
        NUMBER if is_part(before, word, after) else word
        for before, word, after in zip(words, words[1:], words[2:], strict=False)
    ]
