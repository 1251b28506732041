"""Tell which of the labels on offer a caller chose."""

from collections.abc import Sequence
from typing import Literal

from sds.attributes.base import Setting
from sds.events import Hypothesis
from sds.languages.english.tokenizer import phrases, split
from sds.languages.english.vocabulary import (
    CARRIERS,
    DENIALS_AFTER,
    DENIALS_BEFORE,
    REPAIRS,
    WEEKDAYS,
)
from sds.languages.words import Words, word_set
from sds.understanding.interpreting.values import likely

Choice = int | Literal["none"] | None

_NONE = phrases(
    """neither, none, not any, not either, don't want any, don't want either, don't like any,
    don't like either, something else, something different, any other, anything else"""
)
_ONLY_MENTIONS = phrases(
    """anything but, any but, all but, already, what is, what's, what does, how much, why,
    tell me about, does the, is the, are the, one second"""
)
_IDLE = CARRIERS - {"am"} | word_set("option choice pick choose give get book sounds very or not")
_FRESH_STARTS = {*WEEKDAYS, "i", "how"}
_MOST_STRAY_WORDS = 2


def read_choice(
    hypotheses: Sequence[Hypothesis], labels: Sequence[str], setting: Setting
) -> Choice:
    """The index of the label chosen, "none" for none of them, or None if it is not clear."""
    for hypothesis in likely(hypotheses):
        words = split(hypothesis.text)
        if _ONLY_MENTIONS.within(words, 0, len(words)):
            return None
        choice = _choice(_wanted(words), labels, setting)
        if choice is not None:
            return choice
    return None


def _wanted(words: Words) -> Words:
    """The words that stand after corrections, less any clause that turns a label down."""
    if _NONE.within(words, 0, len(words)):
        return words
    dropped: set[int] = set()
    clause = start = 0
    denying = False
    for index in range(len(words)):
        # With no commas, "not Monday Thursday" starts afresh at the second day.
        afresh = denying and words[index] in _FRESH_STARTS and words[index - 1] not in _IDLE
        if (
            words.pause(index)
            or words[index] == "but"
            or (afresh and not DENIALS_BEFORE.ending(words, index))
        ):
            clause, denying = index, False
        after = index + REPAIRS.starting(words, index)
        if after > index and not _IDLE.issuperset(words.tokens[after : after + 6]):
            start, denying = after, False
        if DENIALS_AFTER.starting(words, index):
            dropped.update(range(clause, index))
            clause, denying = index, True
        denying = denying or bool(DENIALS_BEFORE.starting(words, index))
        if denying:
            dropped.add(index)
    kept = [index for index in range(start, len(words)) if index not in dropped]
    return Words(words.text, [words[i] for i in kept], [words.spans[i] for i in kept])


def _choice(words: Words, labels: Sequence[str], setting: Setting) -> Choice:
    matches = list(setting.language.find_choices(words, labels, setting))
    values = {match.value for match in matches}
    if _NONE.within(words, 0, len(words)) and (not any(values) or "nor" in words.tokens):
        return "none"
    if len(values) != 1 or (value := values.pop()) is None:
        return None
    used = {index for match in matches for index in range(match.start, match.end)}
    strays = [w for index, w in enumerate(words.tokens) if index not in used and w not in _IDLE]
    is_whole = _IDLE.union(words.tokens).issuperset(split(labels[int(value)]).tokens)
    return int(value) if is_whole or len(strays) <= _MOST_STRAY_WORDS else None
