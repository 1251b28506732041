"""Read the Spanish numbers among the words of any language."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from itertools import groupby
from pathlib import Path

from sds.languages.words import Lexicon, Words, is_figures


def _split(text: str) -> Words:
    found = list(re.finditer(r"\w+", text))
    return Words(text, [word[0].lower() for word in found], [word.span() for word in found])


LEXICON = Lexicon(Path(__file__).with_name("words"), _split)


def _plain(word: str) -> str:
    if word.isascii():
        return word
    return "".join(c for c in unicodedata.normalize("NFD", word) if not unicodedata.combining(c))


def _words(name: str) -> frozenset[str]:
    return frozenset(map(_plain, LEXICON.words(f"numerals.{name}")))


def _values(name: str) -> dict[str, int]:
    meanings = LEXICON.meanings(f"numerals.{name}")
    return {_plain(word): int(value) for word, value in meanings.items()}


_THOUSAND, _AND, _JOINERS, _CUES = map(_words, ("thousand", "and", "joiners", "cues"))
_LOOKALIKES, _COMMON, _SOUNDALIKES = map(_words, ("lookalikes", "common-lookalikes", "soundalikes"))
_VALUES, _REPEATS, _MONTHS = map(_values, ("values", "repeats", "months"))
_UNITS = {word: value for word, value in _VALUES.items() if 0 < value < 10}
_VALUES |= {
    stem + word: tens + unit
    for stem, tens in _values("stems").items()
    for word, unit in _UNITS.items()
}
_NUMERIC = _THOUSAND.union(_VALUES, _MONTHS, _LOOKALIKES)
_SURE = _NUMERIC - _LOOKALIKES - _COMMON - _SOUNDALIKES
_ONLY_SPANISH = _SURE | _CUES
_TELLING = (_NUMERIC - _SOUNDALIKES) | _CUES


def in_figures(words: Words, is_number: Callable[[str], bool]) -> Words:
    if words.text.isascii() and _TELLING.isdisjoint(words.tokens):
        return words
    plain = Words(words.text, [_plain(word) for word in words.tokens], words.spans)
    is_spanish = not _ONLY_SPANISH.isdisjoint(plain.tokens)
    plain = plain.without(set(_mere_lookalikes(plain, is_number, is_spanish)))
    if not is_spanish and _NUMERIC.isdisjoint(plain.tokens):
        return words

    def is_numeric(at: int) -> bool:
        return plain[at] in _NUMERIC or is_number(plain[at])

    tokens, spans, start = [], [], 0
    while start < len(words):
        if is_numeric(start - 1) and is_numeric(after := plain.skip(start, _JOINERS, 2)):
            start = after
        if plain[start] in _MONTHS and is_numeric(plain.skip(start + 1, _JOINERS)):
            end, token = start + 1, f"{_MONTHS[plain[start]]:02}"
        else:
            end, token = _group(plain, start) or (start + 1, words[start])
        tokens.append(token)
        spans.append(words.span(start, end))
        start = end
    return Words(words.text, tokens, spans)


def _mere_lookalikes(
    words: Words, is_number: Callable[[str], bool], is_spanish: bool
) -> Iterator[int]:
    """Where a word is spelt as a Spanish number is, but keeps the wrong company to be one."""
    for is_numeric, group in groupby(range(len(words)), lambda at: words[at] in _NUMERIC):
        places = list(group)
        run = [words[at] for at in places]
        if not is_numeric or not _SURE.isdisjoint(run):
            continue
        yield from (at for at in places if words[at] in _SOUNDALIKES)
        alike = [word for word in run if word not in _SOUNDALIKES]
        is_beside = is_number(words[places[0] - 1]) or is_number(words[places[-1] + 1])
        is_idiom = LEXICON.pattern("numerals.idioms").match(words.text, words.spans[places[-1]][0])
        has_company = is_spanish or len(alike) > 1 or (is_beside and _LOOKALIKES.issuperset(alike))
        if is_idiom or not has_company:
            yield from places


def _group(words: Words, start: int) -> tuple[int, str] | None:
    """The end and the figures of the digits that are said as one from here."""
    if times := _REPEATS.get(words[start]):
        repeated = words[start + 1]
        digit = str(_VALUES.get(repeated, repeated))
        return (start + 2, digit * times) if is_figures(digit) else None
    end, value = _below_a_thousand(words, start)
    if words[end] in _THOUSAND and (value or end == start):
        thousands = value or 1
        end, value = (
            _below_a_thousand(words, end + 1) if _VALUES.get(words[end + 1]) else (end + 1, 0)
        )
        value += 1000 * thousands
    return (end, str(value)) if end > start else None


def _below_a_thousand(words: Words, start: int) -> tuple[int, int]:
    if words[start] not in _VALUES:
        return start, 0
    end, value = start + 1, _VALUES[words[start]]
    if value >= 100 and 0 < _VALUES.get(words[end], 0) < 100 and not words.pause(end):
        end, rest = _below_a_thousand(words, end)
        return end, value + rest
    if value in range(10, 100, 10) and words[end] in _AND and words[end + 1] in _UNITS:
        return end + 2, value + _UNITS[words[end + 1]]
    return end, value
