"""Find the yes or no with which a turn opens, or that it implies."""

import re
from dataclasses import dataclass

from sds.attributes.base import Setting, Slot, create
from sds.events import NO, YES, Expectation, Hypothesis, Progress
from sds.languages.english.tokenizer import split
from sds.languages.words import word_set
from sds.understanding.interpreting.values import Reading, read_keys, read_values

_SLOT = Slot("yes-no", create("yes-no", {}))
_CALL_TYPES = {"yes": YES, "no": NO}
_SIGN_OFF = re.compile(
    r"\b(that(?:'s| is|'ll be| will be) all|good ?bye|bye|see you|have a (?:nice|good) \w+)\b", re.I
)
# "Monday is fine" and "wrong day" answer a read-back, with no yes or no in them.
_APPROVAL = re.compile(
    r"\b((is|'s|sounds) (fine|good|great|ok|okay|perfect|right)|works)\W*$", re.I
)
_OBJECTION = re.compile(
    r"\b(wrong|incorrect|change the|(doesn't|won't) work|can't (do|make))\b", re.I
)
# "I did" answers "Did you...?", but not "Shall I...?".
_AUXILIARIES = {
    **{verb: {verb} for verb in word_set("did was have has does is")},
    "am": {"are"},
    "are": {"are"},
}
_MILD = word_set("ok okay alright all right fine good great well oh thanks thank you bye goodbye")


@dataclass(frozen=True)
class Answer:
    call_type: str  # Yes or No
    rest: str  # the words after it
    progress: Progress
    is_firm: bool  # unlike "okay", which may only be a noise before something else


def read_answer(text: str, expectation: Expectation, setting: Setting) -> Answer | None:
    """The yes or no with which a turn opens."""
    # "Yes, that's all" answers the question and then signs off. "Okay, bye" only signs off.
    opening = _SIGN_OFF.sub(lambda found: " " * len(found[0]), text)
    answer = _read(opening, setting) if opening != text and not expectation.or_request else None
    if answer and answer.call_type == YES and answer.is_firm:
        return answer
    answer = _read(text, setting)
    return None if answer and answer.call_type == YES and _is_no_yes(text, expectation) else answer


def implied_answer(text: str, reading: Reading, expectation: Expectation) -> Answer | None:
    """What a comment on the values that were read back says of them."""
    objection = _OBJECTION.search(text)
    if objection and objection[0].split()[0].lower() not in split(expectation.words).tokens:
        return Answer(NO, text, Progress.UNKNOWN, is_firm=True)
    if reading.values and _APPROVAL.search(text) and not reading.leftover.replace("sounds", ""):
        return Answer(YES, "", Progress.UNKNOWN, is_firm=True)
    return None


def keyed_answer(pressed: str, setting: Setting) -> str | None:
    return _CALL_TYPES.get(read_keys(pressed, _SLOT, setting) or "")


def _read(text: str, setting: Setting) -> Answer | None:
    reading = read_values([Hypothesis(text)], [_SLOT], _SLOT.name, setting)
    if not reading.values:
        return None
    end = reading.spans[_SLOT.name][1]
    return Answer(
        _CALL_TYPES[reading.values[_SLOT.name]],
        rest=text[end:] if split(text[end:]).tokens else "",
        progress=reading.progress,
        is_firm=not _MILD.issuperset(split(text[:end]).tokens),
    )


def _is_no_yes(text: str, expectation: Expectation) -> bool:
    """Whether words that can mean yes only hesitate, decline or answer some other question."""
    words = re.findall(r"[\w']+", text.lower())
    asked = set(split(expectation.words).tokens)
    if _MILD.issuperset(words[:-1]) and words[-1] in ("so", "well", "um", "uh", "er"):
        return True
    if words in (["that's", "okay"], ["that's", "ok"]):  # also a polite no
        return bool(asked) and "is" not in asked
    is_short_answer = len(words) == 2 and words[1] in _AUXILIARIES
    return is_short_answer and bool(asked) and asked.isdisjoint(_AUXILIARIES[words[1]])
