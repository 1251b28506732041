"""Change a name's spelling as the caller says: "S M Y T H", "with a Y", "with two Ls", "no E"."""

import re
from typing import NamedTuple

from sds.languages.english.lists import sound
from sds.languages.english.spelling import LETTER_NAMES, is_letter, spelled_name_at
from sds.languages.english.tokenizer import LEXICON
from sds.languages.words import Words

_SPELLING = LEXICON.phrases("names.spelling")
_LINKS = LEXICON.words("names.links") | {"and", "the", "my"}
_LEAD_INS = (
    _SPELLING,
    *(LEXICON.phrases(key) for key in ("names.first-name", "names.last-name", "talk.repairs")),
)
_WITH = LEXICON.phrases("names.with")
_WITHOUT = LEXICON.phrases("names.without")
_AT_THE_END = LEXICON.phrases("edits.at-the-end")
_NOT = LEXICON.phrases("edits.not")
_RIVALS = {
    letters: rivals.split() for letters, rivals in LEXICON.table("names.respellings").items()
}
_PLACES = LEXICON.table("names.usual-places")
_TIMES = {"two": 2, "2": 2, "double": 2, "one": 1, "1": 1, "single": 1}
_FEWEST_SPELLED = 3
_LEAST_LIKENESS = 50


class Respelled(NamedTuple):
    parts: list[str]
    end: int
    is_sure: bool = True


class _Remark(NamedTuple):
    letters: str
    times: int | None  # in a row: 0 for "no E", 2 for "two Ls"
    is_last: bool
    denied: str  # the C of "with a K, not a C"

    def holds_for(self, word: str) -> bool:
        if self.times is None:
            has_it = word.endswith(self.letters) if self.is_last else self.letters in word
            return has_it and not (self.denied and self.denied in word)
        runs = re.findall(f"(?:{self.letters})+", word)
        return max(map(len, runs), default=0) == self.times * len(self.letters)

    def changes(self) -> list[tuple[str, str]]:
        """Patterns and what to put for them, the likeliest first."""
        letters = self.letters
        if self.times == 0:
            return [(f"{letters}(?!.*{letters})", "")]
        if self.times:
            return [(f"(?<=.)(?:{letters})+", letters * self.times)]
        rivals = [self.denied] if self.denied else _RIVALS.get(letters, [])
        changes = [(rival + "$" * self.is_last, letters) for rival in rivals]
        usual = [] if self.denied else [(place, letters) for place in _PLACES.get(letters, [])]
        return [*usual, *changes]


def respelled(words: Words, index: int, parts: list[str]) -> Respelled:
    """The parts of a name, after all that is said of their spelling from this index on."""
    name = Respelled(parts, index)
    while further := _spelled_out(words, name) or _by_a_letter(words, name):
        name = further._replace(is_sure=name.is_sure and further.is_sure)
    return name


def replaced(parts: list[str], new: str, least: float = _LEAST_LIKENESS) -> list[str] | None:
    """With the new word in place of the part that is most like it, if any is."""
    from rapidfuzz.fuzz import ratio

    likeness = [ratio(part.lower(), new.lower()) for part in parts]
    if max(likeness, default=0) < least:
        return None
    place = likeness.index(max(likeness))
    return [*parts[:place], new, *parts[place + 1 :]]


def _spelled_out(words: Words, name: Respelled) -> Respelled | None:
    """The spelling replaces the words that it spells, or else it is the rest of the name."""
    start = _SPELLING.skip(words, name.end)
    spelled = spelled_name_at(words, words.skip(start, {"space"}))
    again = spelled if spelled.words else spelled_name_at(words, _after_lead_in(words, name))
    letters = "".join(again.words)
    is_enough = len(letters) >= _FEWEST_SPELLED or (len(letters) == 2 and not words[again.end])
    if is_enough and words[start] != "space" and (parts := _aligned(name.parts, letters)):
        return Respelled(parts, again.end)
    if len("".join(spelled.words)) < _FEWEST_SPELLED:
        return None
    return Respelled([*name.parts, *map(str.title, spelled.words)], spelled.end, spelled.is_sure)


def _after_lead_in(words: Words, name: Respelled) -> int:
    """Such as "and the last name is", "Smyth is spelled" or "no, sorry"."""
    index = name.end
    while length := max(
        words[index] in _LINKS
        or (len(words[index]) > 1 and bool(replaced(name.parts, words[index]))),
        *(each.starting(words, index) for each in _LEAD_INS),
    ):
        index += length
    return index


def _aligned(parts: list[str], letters: str) -> list[str] | None:
    """With the letters in place of the part, or the run of parts, that they are most like."""
    from rapidfuzz.distance import Levenshtein
    from rapidfuzz.fuzz import ratio

    runs = [(start, end + 1) for end in range(len(parts)) for start in range(end, -1, -1)]
    heard = ["".join(parts[start:end]).lower() for start, end in runs]
    likeness = [
        max(ratio(each, letters), _LEAST_LIKENESS * (sound(each) == sound(letters)))
        for each in heard
    ]
    if max(likeness, default=0) < _LEAST_LIKENESS:
        return None
    start, end = runs[likeness.index(max(likeness))]
    if max(likeness) == 100:
        return parts
    new = []
    for place in range(start, end - 1):
        word, rest = parts[place].lower(), "".join(parts[place + 1 : end]).lower()
        cut = min(
            range(len(letters) + 1),
            key=lambda at: (
                Levenshtein.distance(word, letters[:at]) + Levenshtein.distance(rest, letters[at:])
            ),
        )
        new.append(letters[:cut])
        letters = letters[cut:]
    return [*parts[:start], *(each.title() for each in (*new, letters) if each), *parts[end:]]


def _by_a_letter(words: Words, name: Respelled) -> Respelled | None:
    """Where the letter goes is a guess, unless the name has it already."""
    found = _remark_at(words, name.end) if name.parts else None
    if not found:
        return None
    remark, end = found
    if remark.holds_for(name.parts[-1].lower()):
        return Respelled(name.parts, end)
    for pattern, new in remark.changes():
        for place, part in reversed(list(enumerate(name.parts))):
            if (changed := re.sub(pattern, new, part.lower(), count=1)) not in (part.lower(), ""):
                parts = [*name.parts[:place], changed.title(), *name.parts[place + 1 :]]
                return Respelled(parts, end, is_sure=False)
    return Respelled(name.parts, end, any(remark.holds_for(part.lower()) for part in name.parts))


def _remark_at(words: Words, index: int) -> tuple[_Remark, int] | None:
    without = _WITHOUT.starting(words, index) if not words.pause(index + 1) else 0
    start = _after_article(words, index + (without or _WITH.starting(words, index)))
    times = 0 if without else _TIMES.get(words[start])
    if start == index and not times:
        return None
    letters, end = _letters(words, start + bool(times), is_plural=times == 2)
    if not letters:
        return None
    at_the_end = _AT_THE_END.starting(words, end)
    end, denied = end + at_the_end, ""
    if length := _NOT.starting(words, end):
        denied, after = _letters(words, _after_article(words, end + length), is_plural=False)
        end = after if denied else end
    return _Remark(letters, times, bool(at_the_end), denied), end


def _after_article(words: Words, index: int) -> int:
    is_article = words[index] in ("an", "the") or (words[index] == "a" and words[index + 1])
    return index + bool(is_article)


def _letters(words: Words, index: int, is_plural: bool) -> tuple[str, int]:
    """One letter or two, such as the "P H" of "with a P H" or the "L's" of "two L's"."""
    word = words[index]
    if is_plural and re.fullmatch("[a-z]'?s", word):
        return word[0], index + 1
    if word in _RIVALS and len(word) == 2:
        return word, index + 1
    letter = word if is_letter(word) else LETTER_NAMES.get(word, "")
    if letter and letter + words[index + 1] in _RIVALS.keys() - {letter}:
        return letter + words[index + 1], index + 2
    return (
        ("", index)
        if is_letter(words[index + 1]) and words[index + 1] != "i"
        else (letter, index + 1)
    )
