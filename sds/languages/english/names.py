"""A person's name, which the caller may spell."""

import re
from collections.abc import Iterator

from sds.attributes.textual import Name
from sds.events import Hints
from sds.languages.base import Grammar, Match, Setting
from sds.languages.english.numerals import is_number, ordinal
from sds.languages.english.spelling import is_letter, letters_at
from sds.languages.english.tokenizer import LEXICON, phrases
from sds.languages.english.vocabulary import COMMON_WORDS, FUNCTION_WORDS, LEAD_INS, MONTHS, REPAIRS
from sds.languages.words import Words

_INTRODUCTIONS = phrases([*LEAD_INS, *LEXICON.text("names.introductions").split(",")])
_SPELLING = LEXICON.phrases("names.spelling")
_ALSO_NAMES = LEXICON.words("names.also-names")
_AFTER_NAME = LEXICON.words("names.after-name")
# After a cue, the sentence may simply go on. Without one, "activate my card" is nobody's name.
_AFTER_CUED_NAME = _AFTER_NAME | FUNCTION_WORDS
_MOST_WORDS = 5
_FEWEST_SPELLED = 3


class NameGrammar(Grammar[Name]):
    cues = ("my name is", "my name's", "the name is")

    def find(self, words: Words, setting: Setting, asked: bool) -> Iterator[Match]:
        index = 0
        while index < len(words):
            start = _INTRODUCTIONS.skip(words, index)
            cued = not asked or "name" in words.tokens[index:start]
            match = _name_at(words, start, _AFTER_CUED_NAME if cued else _AFTER_NAME)
            if not match:
                return
            yield match
            index = match.end
            if not REPAIRS.starting(words, index):
                return

    def hints(self, setting: Setting) -> Hints:
        return Hints("value", ("Maria Okafor", "My name is Daniel Reyes", "Chen, C H E N"))


def _name_at(words: Words, start: int, endings: frozenset[str]) -> Match | None:
    end = start
    while end < start + _MOST_WORDS and _is_name_word(words, end, first=end == start):
        end += 1
    parts = (
        [_capitalised(part) for part in words.written(start, end).split()] if end > start else []
    )
    spelled = letters_at(words, _SPELLING.skip(words, end))
    if len(spelled.letters) >= _FEWEST_SPELLED:
        parts, end = _respelled(parts, spelled.letters.capitalize()), spelled.end
    following = words[end]
    ended = not following or following in endings or words.pause(end) or _starts_date(words, end)
    if not (ended or is_number(following)) or all(len(part) == 1 for part in parts):
        return None
    return Match(start, end, " ".join(parts))


def _is_name_word(words: Words, index: int, first: bool) -> bool:
    word = words[index]
    if not word[:1].isalpha() or _starts_date(words, index) or _SPELLING.starting(words, index):
        return False
    if not first and words.pause(index) and not is_letter(words[index - 1]):
        return False
    if is_letter(word):
        spelling = is_letter(words[index + 1]) and is_letter(words[index + 2])
        return not spelling and words[index + 1] not in COMMON_WORDS | {"", "as"}
    return word not in COMMON_WORDS or word in _ALSO_NAMES


def _starts_date(words: Words, index: int) -> bool:
    if ordinal(words, words.skip(index, {"the"})):
        return True
    after = words.skip(index + 1, {"the"})
    return words[index] in MONTHS and (is_number(words[after]) or bool(ordinal(words, after)))


def _capitalised(part: str) -> str:
    part = re.sub(r"[.,]", "", part)
    return part.title() if part.islower() or part.isupper() else part


def _respelled(parts: list[str], spelled: str) -> list[str]:
    """The spelling replaces the word that it spells, or else it is the rest of the name."""
    from rapidfuzz.fuzz import ratio

    if "".join(parts).lower() == spelled.lower():
        return parts
    likeness = [ratio(part, spelled) for part in parts]
    if max(likeness, default=0) < 50:
        return [*parts, spelled]
    place = likeness.index(max(likeness))
    return [*parts[:place], spelled, *parts[place + 1 :]]
