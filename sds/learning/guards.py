"""Which of a logged call's turns may be learned from."""

from sds.authoring.model.patterns import words
from sds.events import NO, YES
from sds.ngram.commitments import commitments
from sds.store.records import Turn
from sds.store.redactor import TOKEN
from sds.understanding.interpreting.consent import has_reservation

_LEAST_BELIEF = 0.6  # of the recogniser, that an answer was the yes or no that it seems to be


def has_fit_words(turn: Turn) -> bool:
    """Whether the caller spoke, and said no secret."""
    return turn.input == "utterance" and bool(turn.heard) and not TOKEN.search(turn.heard or "")


def is_echo(turn: Turn, before: Turn) -> bool:
    """Whether its words are a piece of what the system had just said, other than a choice."""
    heard = words(turn.heard or "")
    choices = turn.answering.expectation.choices if turn.answering else ()

    def is_part_of(text: str) -> bool:
        return f" {' '.join(heard)} " in f" {' '.join(words(text))} "

    return len(heard) > 1 and is_part_of(before.say) and not any(map(is_part_of, choices))


def hedges(turn: Turn) -> bool:
    """Whether it answers a question about call-types with "yes, but ..." or the like."""
    if not (turn.interpretation and turn.answering and turn.answering.about):
        return False
    heard = turn.interpretation
    return heard.call_type != NO and heard.choice != "none" and has_reservation(heard.text)


def verdict(turn: Turn) -> tuple[str | None, tuple[str, ...]]:
    """The call-type that a turn accepts, and those that it denies, of what it was asked about."""
    heard, about = turn.interpretation, turn.answering.about if turn.answering else ()
    if not (heard and about) or heard.values or not (heard.keyed or _is_clear(turn)):
        return None, ()
    requested = {request.call_type for request in heard.requests}
    if heard.call_type == NO or heard.choice == "none":
        # In "no, I want to pay fifty", the no is about something other than the call-type.
        return None, tuple(name for name in about if name not in requested)
    if isinstance(heard.choice, int) and heard.choice < len(about):
        return about[heard.choice], ()
    is_yes = heard.call_type == YES and len(about) == 1 and requested <= set(about)
    return about[0] if is_yes else None, ()


def _is_clear(turn: Turn) -> bool:
    """Noise that is heard as an answer leaves the recogniser in two minds."""
    if not has_fit_words(turn):
        return False
    best = commitments(turn.hypotheses[0].text) if len(turn.hypotheses) > 1 else None
    agreeing = (each for each in turn.hypotheses if not best or commitments(each.text) == best)
    return sum(each.score for each in agreeing) >= _LEAST_BELIEF
