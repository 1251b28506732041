"""Authors' rules, such as `(lost | stolen) * card`: one tree both matches and gives samples."""

import re
from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random

from sds.languages.base import DEFAULT_LOCALE, language_of

MAX_NESTING = 10
SAMPLES_PER_RULE = 12  # that a model learns from

_CLOSERS = {"(": ")", "[": "]"}


def words(text: str, locale: str = DEFAULT_LOCALE) -> list[str]:
    return language_of(locale).plain_words(text)


@dataclass(frozen=True)
class AnyWords:
    """`*`: any number of words, or none."""


@dataclass(frozen=True)
class Choice:
    """One of several sequences. An optional part has the empty sequence among them."""

    options: tuple[tuple["Part", ...], ...]


Part = str | AnyWords | Choice


@dataclass(frozen=True)
class Pattern:
    text: str
    tree: Choice
    locale: str

    def matches(self, utterance: str) -> bool:
        """Whether the rule is found anywhere in the utterance."""
        return self.found_in(words(utterance, self.locale))

    def found_in(self, heard: Sequence[str]) -> bool:
        """The same for an utterance already split by `words`, which is quicker with many rules."""
        places: dict[str, int] = {}
        for place, word in enumerate(heard):
            places[word] = places.get(word, 0) | 1 << place
        everywhere = (2 << len(heard)) - 1
        return _advance(self.tree, everywhere, places, everywhere) != 0

    def samples(self, limit: int) -> tuple[str, ...]:
        """Up to `limit` phrases that the rule matches, the same ones every time."""
        random = Random(self.text)
        fillers = language_of(self.locale).lexicon.texts("classifier.any-words")
        drawn = (" ".join(_draw(self.tree, random, fillers)) for _ in range(8 * limit))
        return tuple(dict.fromkeys(drawn))[:limit]


def parse_pattern(text: str, locale: str = DEFAULT_LOCALE) -> Pattern:
    """Read a rule. A malformed one raises ValueError with the cause."""
    tokens: deque[str] = deque()
    for piece in re.split(r"([()\[\]|*])", text):
        tokens.extend([piece] if piece in set("()[]|*") else words(piece, locale))
    if not tokens:
        raise ValueError("the rule has no words")
    pattern = Pattern(text.strip(), _parse_choice(tokens, opener=None, depth=0), locale)
    if pattern.matches(""):
        raise ValueError("the rule matches everything; give it a word that must be said")
    return pattern


def _parse_choice(tokens: deque[str], opener: str | None, depth: int) -> Choice:
    if depth > MAX_NESTING:
        raise ValueError(f"brackets are nested more than {MAX_NESTING} deep")
    options = [_parse_sequence(tokens, depth)]
    while tokens and tokens[0] == "|":
        tokens.popleft()
        options.append(_parse_sequence(tokens, depth))
    _check_closed(opener, tokens.popleft() if tokens else None)
    if not all(options):
        raise ValueError("an alternative is empty; put optional words in [square brackets]")
    return Choice((*options, ()) if opener == "[" else tuple(options))


def _check_closed(opener: str | None, closer: str | None) -> None:
    if opener is None:
        if closer is not None:
            raise ValueError(f"'{closer}' has no opening bracket")
    elif closer is None:
        raise ValueError(f"'{opener}' is never closed; add '{_CLOSERS[opener]}'")
    elif closer != _CLOSERS[opener]:
        raise ValueError(f"'{opener}' is closed by '{closer}'; use '{_CLOSERS[opener]}'")


def _parse_sequence(tokens: deque[str], depth: int) -> tuple[Part, ...]:
    parts: list[Part] = []
    while tokens and tokens[0] not in ("|", ")", "]"):
        token = tokens.popleft()
        if token in _CLOSERS:
            parts.append(_parse_choice(tokens, token, depth + 1))
        else:
            parts.append(AnyWords() if token == "*" else token)
    return tuple(parts)


def _advance(part: Part, starts: int, places: Mapping[str, int], everywhere: int) -> int:
    """Where `part` can end, given where it can start.

    A set of places between words is the bits of an integer. All are followed at once, so each
    part of a rule is visited once and nothing backtracks.
    """
    if isinstance(part, str):
        return (starts & places.get(part, 0)) << 1
    if isinstance(part, AnyWords):
        return (starts | -starts) & everywhere  # the first start, and every place after it
    ends = 0
    for option in part.options:
        reached = starts
        for inner in option:
            reached = _advance(inner, reached, places, everywhere)
        ends |= reached
    return ends


def _draw(part: Part, random: Random, fillers: Sequence[str]) -> list[str]:
    if isinstance(part, str):
        return [part]
    if isinstance(part, AnyWords):
        return random.choice(fillers).split()
    return [word for inner in random.choice(part.options) for word in _draw(inner, random, fillers)]
