"""Read a change to some characters of a number or a code: "the last digit is five"."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from sds.languages.english import numerals
from sds.languages.english.spelling import Spelled
from sds.languages.english.tokenizer import LEXICON
from sds.languages.words import Words

Reader = Callable[[Words, int], Spelled]  # the characters from an index on, which may be none

_NOUNS = LEXICON.words("edits.nouns")
_LINKS = LEXICON.words("edits.links")
_ENDS_WITH = LEXICON.phrases("edits.ends-with")
_STARTS_WITH = LEXICON.phrases("edits.starts-with")
_AT_THE_END = LEXICON.phrases("edits.at-the-end")
_AT_THE_START = LEXICON.phrases("edits.at-the-start")
_BEFORE_THE_END = LEXICON.phrases("choices.before-the-end")
_NOT = LEXICON.phrases("edits.not")
_MOST_LINKS = 4


class Edit(NamedTuple):
    start: int
    end: int
    characters: str | None  # the whole string, or None if it is not clear which part to change


def find_edits(words: Words, held: str, read: Reader) -> Iterator[Edit]:
    index = 0
    while index < len(words):
        edit = _by_place(words, index, held, read) or _by_content(words, index, held, read)
        if edit:
            yield edit
            held = edit.characters or held
        index = edit.end if edit else index + 1


def _by_place(words: Words, index: int, held: str, read: Reader) -> Edit | None:
    """ "The third digit is five", "the last two are 23", "it starts with 04"."""
    start = words.skip(index, {"the"})
    rank = numerals.ordinal(words, start)
    count = None
    if length := _ENDS_WITH.starting(words, index) or _STARTS_WITH.starting(words, index):
        place, at = -1 if _ENDS_WITH.starting(words, index) else 1, index + length
    elif rank and (length := _BEFORE_THE_END.starting(words, rank.end)):
        place, at = -rank.value, words.skip(rank.end + length, _NOUNS)
    elif rank or words[start] == "last":
        place, at = rank or (-1, start + 1)
        count = numerals.small(words, at) if words[at] != "one" else None
        at = words.skip(count.end if count else at, _NOUNS)
        if words[at] not in _LINKS and words[at - 1] not in _NOUNS:
            return None
    else:
        return None
    new = _characters(words, words.skip(at, _LINKS, _MOST_LINKS), read)
    if not new.letters:
        return None
    size = len(new.letters)
    first = place - 1 if place > 0 else len(held) + place + 1 - size
    fits = 0 <= first <= len(held) - size and (not count or count.value == size)
    edited = held[:first] + new.letters + held[first + size :]
    return Edit(index, _with_denial(words, new.end, read)[1], edited if fits else None)


def _by_content(words: Words, index: int, held: str, read: Reader) -> Edit | None:
    """ "A five, not a nine", "it's 23 at the end"."""
    new = _characters(words, index, read)
    if not 0 < len(new.letters) < len(held):
        return None
    if length := _AT_THE_END.starting(words, new.end):
        end = _with_denial(words, new.end + length, read)[1]
        return Edit(index, end, held[: -len(new.letters)] + new.letters)
    if length := _AT_THE_START.starting(words, new.end):
        end = _with_denial(words, new.end + length, read)[1]
        return Edit(index, end, new.letters + held[len(new.letters) :])
    old, end = _with_denial(words, new.end, read)
    if not old:
        return None
    return Edit(index, end, held.replace(old, new.letters) if held.count(old) == 1 else None)


def _characters(words: Words, index: int, read: Reader) -> Spelled:
    """After any article, unless that is itself the letter."""
    after_article = read(words, index + 1) if words[index] in ("a", "an") else None
    is_article = (
        after_article
        and after_article.end == index + 2
        and words.written(index, index + 1).islower()
    )
    return after_article if after_article and is_article else read(words, index)


def _with_denial(words: Words, index: int, read: Reader) -> tuple[str, int]:
    """The characters in "not a nine", and where that ends."""
    length = _NOT.starting(words, index)
    old = _characters(words, index + length, read) if length else None
    return (old.letters, old.end) if old and old.letters else ("", index)
