"""Find the stretches of a turn that are values, and the slots that each could fill."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from sds.attributes.base import Fit, Match, Setting, Slot
from sds.languages.english.tokenizer import phrases, split
from sds.languages.english.vocabulary import (
    CARRIERS,
    DENIALS_AFTER,
    DENIALS_BEFORE,
    DETERMINERS,
    MONTHS,
    PREPOSITIONS,
    stands_alone,
)
from sds.languages.words import Phrases, Words, word_set

# What may come between a cue and its value: "into my savings", "account number is 1234".
_LINKS = DETERMINERS | word_set("is was be should will would it it's of number on at about")
_MOST_LINKS = 3
_MOST_OPEN_CUES = 3
_MOST_STRAYS = 3
# "One" is a pronoun after the first of these, and a number after the second.
_POINTERS = word_set("that this the which no other another any every each first second last same")
_BEFORE_A_LONE_ONE = word_set("said mean meant it it's just only to actually sorry") | {""}
# A number after one of these names something, and is no quantity.
_LABELS = phrases(
    [
        *MONTHS,
        "option",
        "line",
        "press",
        "extension",
        "ending",
        "ending in",
        "ends in",
        "with",
        "than",
        "at",
    ]
)
_WAITS = phrases("moment, moments, second, seconds, sec, minute, more time, question, thing")


@dataclass(frozen=True)
class Mention:
    start: int
    end: int
    extent: range  # with its cue, and the words that deny it
    matches: Mapping[str, Match]  # by slot
    slots: tuple[str, ...]  # those that it fits best
    cued: tuple[str, ...]  # those whose cue marks it
    denied: bool

    def value(self, slot: str) -> str | None:
        return self.matches[slot].value


class _Candidate(NamedTuple):
    slot: str
    match: Match
    asked: bool
    cue: range | None
    yields: bool = False  # a failed attempt beside a good one, so probably for another slot

    @property
    def claim(self) -> float:
        """How strong a claim it has to its words. The question outweighs a mere shape."""
        if self.yields:
            return Fit.BARE
        if self.cue or self.match.fit is Fit.MARKED:
            return Fit.MARKED
        return Fit.SHAPED + 0.5 if self.asked else self.match.fit


def find_mentions(
    words: Words, slots: Sequence[Slot], asked: str | None, setting: Setting
) -> list[Mention]:
    """Mentions in the order spoken. No two share a word."""
    taken: set[int] = set()
    candidates = [c for slot in slots for c in _candidates(words, slot, asked, setting)]
    mentions = _claim(words, candidates, taken)
    # A run of digits may have swallowed the start of another value, which has now claimed it.
    cut = {c.slot for c in candidates if _partly_taken(c.match, taken)}
    if retry := [slot for slot in slots if slot.name in cut and not slot.type.needs_cue]:
        rest = words.without(taken)
        candidates = [c for slot in retry for c in _candidates(rest, slot, asked, setting)]
        mentions += _claim(words, candidates, taken)
    return _to_the_point(words, sorted(mentions, key=lambda mention: mention.start))


def _to_the_point(words: Words, mentions: list[Mention]) -> list[Mention]:
    """Leave out a bare word or two in talk of something else: "how old does one have to be"."""
    covered = {index for mention in mentions for index in mention.extent}
    strays = [i for i, word in enumerate(words.tokens) if i not in covered and word not in CARRIERS]

    def is_aside(mention: Mention) -> bool:
        bare = all(match.fit is Fit.BARE for match in mention.matches.values())
        accompanied = mention.extent.stop in covered or mention.extent.start - 1 in covered
        if not bare or mention.cued or accompanied or mention.end - mention.start > 2:
            return False
        lone_one = words.written(mention.start, mention.end).lower() == "one"
        return len(strays) > (0 if lone_one else _MOST_STRAYS) and strays[0] < mention.start

    return [mention for mention in mentions if not is_aside(mention)]


def name_words(slot: Slot) -> Sequence[str]:
    return split(slot.name).tokens


def _partly_taken(match: Match, taken: set[int]) -> bool:
    return len({index in taken for index in range(match.start, match.end)}) == 2


def _candidates(
    words: Words, slot: Slot, asked: str | None, setting: Setting
) -> Iterator[_Candidate]:
    is_asked = slot.name == asked
    if slot.type.needs_cue and not is_asked:
        yield from _after_cues(words, slot, setting)
        return
    cues = _phrases((*slot.cues, *slot.type.cues(setting), slot.name))
    matches = list(slot.type.find(words, setting, is_asked))
    answered = any(match.value for match in matches)
    for match in matches:
        cue = _cue_before(words, match, cues) or _cue_after(words, match, cues)
        if match.fit is Fit.BARE and not _is_value(words, match, is_asked or bool(cue)):
            continue
        if match.value or match.fit is Fit.MARKED:
            yield _Candidate(slot.name, match, is_asked, cue)
        elif is_asked and answered:
            yield _Candidate(slot.name, match, True, None, yields=True)
        else:
            # Unasked, it claims no words, but may hide a value once others have claimed theirs.
            yield _Candidate(slot.name, match, is_asked, cue if is_asked else None)


def _after_cues(words: Words, slot: Slot, setting: Setting) -> Iterator[_Candidate]:
    cues = _phrases((*slot.cues, *slot.type.cues(setting)))
    starts = [index for index in range(len(words)) if cues.starting(words, index)]
    for start in starts[:_MOST_OPEN_CUES]:
        end = words.skip(start + cues.starting(words, start), {"is"})
        for match in slot.type.find(words.tail(end), setting, False):
            if match.start <= _MOST_LINKS:
                moved = replace(match, start=match.start + end, end=match.end + end)
                yield _Candidate(slot.name, moved, False, range(start, end))


@lru_cache(maxsize=1024)
def _phrases(cues: tuple[str, ...]) -> Phrases:
    return phrases(cues)


def _cue_before(words: Words, match: Match, cues: Phrases) -> range | None:
    return _phrase_before(words, match.start, cues, _LINKS)


def _phrase_before(
    words: Words, start: int, phrases: Phrases, links: frozenset[str]
) -> range | None:
    for end in range(start, start - _MOST_LINKS - 1, -1):
        if length := phrases.ending(words, end):
            return range(end - length, start)
        if words[end - 1] not in links:
            break
    return None


def _cue_after(words: Words, match: Match, cues: Phrases) -> range | None:
    """A noun that names what a number counts, as in "two adults"."""
    length = cues.starting(words, match.end)
    if not length or match.fit is not Fit.BARE or words[match.end] in CARRIERS:
        return None
    return None if words.pause(match.end) else range(match.end, match.end + length)


def _is_value(words: Words, match: Match, expected: bool) -> bool:
    """Whether a bare number is a value, and not part of "that one" or "two questions"."""
    before, after = words[match.start - 1], words[match.end]
    lone_one = words[match.start] == "one" and match.end == match.start + 1
    if lone_one and not words.pause(match.start):
        pointed = before in _POINTERS or words[match.start - 2] in ("the", "a")
        if pointed or after == "of" or not (expected or before in _BEFORE_A_LONE_ONE):
            return False
    if _WAITS.starting(words, match.end) and not words.pause(match.end):
        return False
    if expected:
        return True
    if _LABELS.ending(words, match.start) or (lone_one and after in ("is", "was", "i")):
        return False
    return stands_alone(words, match.end)


def _claim(words: Words, candidates: list[_Candidate], taken: set[int]) -> list[Mention]:
    """Hand out the words, to the strongest claim first and then to the longest."""
    by_span: dict[tuple[int, int], list[_Candidate]] = {}
    for candidate in candidates:
        match = candidate.match
        if match.value is not None or candidate.asked or match.fit is Fit.MARKED:
            by_span.setdefault((match.start, match.end), []).append(candidate)

    def strength(span: tuple[int, int]) -> tuple[float, int]:
        return max(candidate.claim for candidate in by_span[span]), span[1] - span[0]

    mentions = []
    for start, end in sorted(by_span, key=strength, reverse=True):
        if taken.isdisjoint(range(start, end)):
            taken.update(range(start, end))
            mentions.append(_mention(words, start, end, by_span[start, end]))
    return mentions


def _mention(words: Words, start: int, end: int, rivals: list[_Candidate]) -> Mention:
    best = max(rival.claim for rival in rivals)
    # In "two adults three children", the cue after a number is its own.
    cued = [rival for rival in rivals if rival.cue and rival.cue.start == end]
    cued = cued or [rival for rival in rivals if rival.cue]
    cue = (cued and cued[0].cue) or range(start, end)
    first, last = min(start, cue.start), max(end, cue.stop)
    denial = _phrase_before(words, first, DENIALS_BEFORE, DETERMINERS | PREPOSITIONS)
    if denial and words.pause(first):
        denial = None  # "No it's not, Thursday" asks for Thursday.
    denial_after = DENIALS_AFTER.starting(words, last)
    return Mention(
        start,
        end,
        extent=range(denial.start if denial else first, last + denial_after),
        matches={rival.slot: rival.match for rival in rivals},
        slots=tuple(rival.slot for rival in rivals if rival.claim == best),
        cued=tuple(rival.slot for rival in cued),
        denied=bool(denial or denial_after),
    )
