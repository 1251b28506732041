"""Tell a yes that consents from one that only opens a sentence. A yes can move money."""

import re

from sds.events import Expectation
from sds.languages.english.tokenizer import split
from sds.languages.words import word_set
from sds.understanding.interpreting.answers import Answer
from sds.understanding.interpreting.values import Reading

_LEAVING = re.compile(r"bye\b|\b(hang(ing)? up|(to|gotta) go|end (the|this) call)\b", re.I)
_RESERVATION = word_set("but except instead unless only actually although though if")
# All that may follow a yes, besides the question's own words, if it is to be acted on.
_AGREEABLE = word_set(
    """yes yeah yep sure ok okay right correct exactly fine good great perfect lovely please thanks
    thank you very much sir ma'am madam i i'd i'll i'm we we'd would will can could like love want
    need am is are was do does did have it it's that that's that'd that'll this them the a my me
    to of for on and so just now one be course go ahead let's said sounds works
    all at in there then book charge confirm order pay proceed put schedule send submit through"""
)


def is_leaving(text: str) -> bool:
    return bool(_LEAVING.search(text))


def has_reservation(text: str) -> bool:
    return not _RESERVATION.isdisjoint(split(text).tokens)


def consents(answer: Answer, reading: Reading, expectation: Expectation) -> bool:
    """Whether nothing after a yes qualifies it. The flow deals with the values that were read."""
    words = set(split(answer.rest).tokens)
    for start, end in reading.spans.values():
        words.difference_update(split(reading.text[start:end]).tokens)
    if words & _RESERVATION:
        return False
    # Where a request is welcome, a yes only leads to one, so it may go on as it likes.
    return expectation.or_request or words <= _AGREEABLE.union(split(expectation.words).tokens)
