"""Read the values of attributes from what a caller said or pressed."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from operator import ne

from sds.attributes.base import Setting, Slot
from sds.attributes.lists import ListType
from sds.events import Hypothesis, Progress
from sds.languages.english.tokenizer import split
from sds.languages.english.vocabulary import CARRIERS, COURTESIES, DANGLING, LEAD_INS, REPAIRS
from sds.languages.words import Words
from sds.understanding.interpreting.mentions import Mention, find_mentions, name_words

# A hypothesis with less than this share of the best one's score supplies nothing.
_LEAST_SHARE = 0.2
_LEAST_TO_MEND = 0.05  # less will do where the rest of the value was heard
_ANSWERS = frozenset({"yes", "yeah", "yep", "yup", "no", "nope", "sure", "sorry", "wait"})
_EMPTY_LEAD_INS = LEAD_INS - _ANSWERS - {"okay", "ok", "right", "alright", "thanks", "thank", "you"}


@dataclass(frozen=True)
class Reading:
    values: Mapping[str, str] = field(default_factory=dict)
    spans: Mapping[str, tuple[int, int]] = field(default_factory=dict)  # offsets in `text`
    text: str = ""  # the hypothesis that was used
    leftover: str = ""  # its words that neither are a value nor merely carry one
    progress: Progress = Progress.UNKNOWN  # of the slot that was asked for


def read_values(
    hypotheses: Sequence[Hypothesis], slots: Sequence[Slot], asked: str | None, setting: Setting
) -> Reading:
    """The values in the best hypothesis or, if it has none, those that the likely ones favour."""
    if not hypotheses:
        return Reading()
    best = _read(hypotheses[0].text, slots, asked, setting)
    if best.values:
        return _with_mended_entry(best, hypotheses, slots, asked, setting)
    others = [(_read(h.text, slots, asked, setting), h.score) for h in likely(hypotheses)[1:]]
    useful = [(r, score) for r, score in others if (asked in r.values if asked else r.values)]
    total = sum(score for _, score in useful)
    for reading, _ in useful:
        if sum(score for other, score in useful if other.values == reading.values) > total / 2:
            return reading
    return best


def _with_mended_entry(
    best: Reading,
    hypotheses: Sequence[Hypothesis],
    slots: Sequence[Slot],
    asked: str | None,
    setting: Setting,
) -> Reading:
    """Let a rival mend one word of a list's longer entry: "sixteen ounce" for "sixty ounce"."""
    lists = {slot.name for slot in slots if isinstance(slot.type, ListType)} - {*best.values}
    heard = split(best.text).tokens
    for rival in hypotheses[1:] if lists else ():
        words = split(rival.text).tokens
        is_close = len(words) == len(heard) and sum(map(ne, words, heard)) == 1
        if is_close and rival.score >= _LEAST_TO_MEND * hypotheses[0].score:
            other = _read(rival.text, slots, asked, setting)
            added = [rival.text[slice(*other.spans[name])] for name in lists & {*other.values}]
            keeps_the_rest = best.values.items() <= other.values.items()
            if keeps_the_rest and any(len(split(entry)) > 1 for entry in added):
                return other
    return best


def likely(hypotheses: Sequence[Hypothesis]) -> list[Hypothesis]:
    """The hypotheses that are not far less likely than the best."""
    return [each for each in hypotheses if each.score >= _LEAST_SHARE * hypotheses[0].score]


def read_keys(pressed: str, slot: Slot, setting: Setting) -> str | None:
    keys = pressed.removesuffix("#")
    return slot.type.read_keys(keys, setting) if re.fullmatch("[0-9*]+", keys) else None


def _read(text: str, slots: Sequence[Slot], asked: str | None, setting: Setting) -> Reading:
    words = split(text)
    by_slot = _assign(words, find_mentions(words, slots, asked, setting), asked)
    values, spans = {}, {}
    used: set[int] = set()
    for name, mentions in by_slot.items():
        if (meant := _meant(words, name, mentions)) and (value := meant.value(name)):
            values[name], spans[name] = value, words.span(meant.start, meant.end)
            used.update(index for mention in mentions for index in mention.extent)
    carriers = CARRIERS.union(
        ["account"], *(name_words(slot) for slot in slots if slot.name in values)
    )
    leftover = _leftover(words, used, carriers)
    progress = _progress(words, asked, by_slot.get(asked or "", []), asked in values)
    return Reading(values, spans, text, leftover, progress)


def _assign(words: Words, mentions: list[Mention], asked: str | None) -> dict[str, list[Mention]]:
    """Give each mention to one slot, or to none if it is not clear which."""
    cued = {name for mention in mentions if not mention.denied for name in mention.cued}
    by_slot: dict[str, list[Mention]] = {}
    last: tuple[Mention, str] | None = None
    for mention in mentions:
        free = [name for name in mention.slots if name not in cued]
        if mention.cued:
            names = [asked] if asked in mention.cued else list(mention.cued)
        elif last and last[1] in mention.matches and _replaces(words, last[0], mention):
            names = [last[1]]
        elif asked in free:
            names = [asked]
        else:
            names = free
        if len(names) == 1 and (name := names[0]):
            by_slot.setdefault(name, []).append(mention)
            last = mention, name
    return by_slot


def _replaces(words: Words, earlier: Mention, later: Mention) -> bool:
    return earlier.denied or REPAIRS.within(words, earlier.end, later.start)


def _meant(words: Words, name: str, mentions: list[Mention]) -> Mention | None:
    """The mention that stands after corrections. Of "Monday or Tuesday", neither does."""
    standing: list[Mention] = []
    for mention in mentions:
        if mention.denied:
            standing = [other for other in standing if other.value(name) != mention.value(name)]
        elif standing and _replaces(words, standing[-1], mention):
            standing = [mention]
        else:
            standing.append(mention)
    valid = [mention for mention in standing if mention.value(name)]
    if len({mention.value(name) for mention in valid}) != 1:
        return None
    # "Fifty, no wait" takes the value back before giving another.
    return None if _taken_back(words, mentions[-1].end) else valid[-1]


def _taken_back(words: Words, end: int) -> bool:
    repaired = REPAIRS.skip(words, end)
    return repaired == len(words) and words[end] in ("no", "scratch") and repaired > end


def _leftover(words: Words, used: set[int], carriers: frozenset[str]) -> str:
    """The unused words, less the carriers that lead up to a value or follow one."""
    if not used:
        idle = all(word in _EMPTY_LEAD_INS for word in words.tokens)
        return "" if idle else " ".join(word for word in words.tokens if word != "please")
    dropped = set(used)
    for order, step in ((range(len(words)), -1), (reversed(range(len(words))), 1)):
        for index in order:
            if index + step in dropped and words[index] in carriers:
                dropped.add(index)
    kept = (word for index, word in enumerate(words.tokens) if index not in dropped)
    return " ".join(word for word in kept if word != "please")


def _progress(words: Words, asked: str | None, mentions: list[Mention], read: bool) -> Progress:
    end = mentions[-1].end if mentions else 0
    hesitating = any(character.isalpha() for character in words.gap(len(words)))
    last = words[len(words) - 1]
    dangling = last == "and" or (last in DANGLING and end < len(words))
    if hesitating or dangling or (mentions and _taken_back(words, end)):
        return Progress.UNFINISHED
    if not mentions or asked is None:
        return Progress.UNKNOWN
    progress = mentions[-1].matches[asked].progress
    if progress is Progress.COMPLETE:
        closed = all(word in COURTESIES for word in words.tokens[end:])
        return progress if closed and read else Progress.UNKNOWN
    return progress if end == len(words) else Progress.UNKNOWN
