"""Decide what a reply is, where it can be read in several ways. The first rule to apply wins."""

from dataclasses import replace

from sds.events import NO, NOT_UNDERSTOOD, YES, Hypothesis, Interpretation, Progress, Role
from sds.understanding.interpreting.answers import Answer
from sds.understanding.interpreting.consent import consents, has_reservation, is_leaving
from sds.understanding.interpreting.question import RANKING_LENGTH, Reply

_SLIGHT = 4  # characters: a value as short as "one" or "May" can be there by chance


def decide(reply: Reply) -> Interpretation:
    return (
        _interruption(reply)
        or _doubtful_goodbye(reply)
        or _qualified_yes_no_value(reply)
        or _value_alone(reply)
        or _parsed_yes_or_no(reply)
        or _guessed_yes_or_no(reply)
        or reply.question.with_requests(reply.heard, reply.hypotheses, reply.ranking)
    )


def _interruption(reply: Reply) -> Interpretation | None:
    """A sure generic call-type, which only seems to hold an answer."""
    heard, application = reply.classified, reply.question.application
    is_generic = not application.call_types[heard.call_type].is_request
    if not is_generic or _is_aside(heard.call_type, reply) or heard.score < application.high:
        return None
    return heard if _outranks_answer(heard.call_type, reply) else None


def _is_aside(name: str, reply: Reply) -> bool:
    return name in (YES, NO, NOT_UNDERSTOOD) or _role(name, reply) is Role.ASIDE


def _role(name: str, reply: Reply) -> Role | None:
    return reply.question.application.call_types[name].role


def _outranks_answer(name: str, reply: Reply) -> bool:
    """Thus "one second" is no amount, "repeat that" is no name, and "okay, bye" is no yes."""
    question, reading, answer = reply.question, reply.reading, reply.answer
    expectation = question.expectation
    if reply.is_only_the_value:
        return question.takes_any_words and len(reply.text.split()) <= 6
    if _role(name, reply) is Role.GOODBYE and question.awaits_consent:
        return is_leaving(reply.text) and not (answer and answer.is_firm)
    if answer and expectation.yes_no and answer.call_type == NO:
        return _role(name, reply) in (Role.AGENT, Role.HOLD)
    if answer and expectation.yes_no:  # "Yes, cancel it" answers "Shall I cancel?"
        is_answer = answer.is_firm and not (expectation.or_request and answer.rest)
        return not (is_answer and consents(answer, reading, expectation))
    has_value = any(end - start > _SLIGHT for start, end in reading.spans.values())
    return _role(name, reply) is Role.AGENT or not (has_value or expectation.choices)


def _doubtful_goodbye(reply: Reply) -> Interpretation | None:
    """To hang up on "that'll be grand" would leave undone what the caller believes is done."""
    heard = reply.classified
    if (
        reply.question.awaits_consent
        and _role(heard.call_type, reply) is Role.GOODBYE
        and not reply.answer
    ):
        return replace(heard, call_type=NOT_UNDERSTOOD)
    return None


def _qualified_yes_no_value(reply: Reply) -> Interpretation | None:
    """A "yes, but barely" is no yes, and the no of "no, actually it's..." only corrects."""
    if not (reply.question.asks_yes_no_value and has_reservation(reply.text)):
        return None
    asked, values = reply.question.expectation.asked, reply.reading.values
    if values == {asked: "no"}:
        return None
    others = {name: value for name, value in values.items() if name != asked}
    return replace(reply.heard, call_type=NOT_UNDERSTOOD, values=others, choice=None)


def _value_alone(reply: Reply) -> Interpretation | None:
    """The value that was asked for is no call-type, whatever it sounds like."""
    return replace(reply.heard, call_type=NOT_UNDERSTOOD) if reply.is_only_the_value else None


def _parsed_yes_or_no(reply: Reply) -> Interpretation | None:
    answer = reply.answer
    if not answer or not _counts(answer, reply):
        return None
    others = (entry for entry in reply.heard.ranking if entry[0] != answer.call_type)
    ranking = ((answer.call_type, 1.0), *others)[:RANKING_LENGTH]
    heard = replace(reply.heard, call_type=answer.call_type, score=1.0, ranking=ranking)
    if answer.rest:
        return _with_the_rest(heard, answer, reply)
    # A bare no is often followed by the correction, and a bare yes by the next request.
    may_correct = answer.call_type == NO and reply.question.expectation.accepted
    is_complete = reply.question.awaits_consent and not may_correct
    return replace(heard, progress=answer.progress if is_complete else Progress.UNKNOWN)


def _counts(answer: Answer, reply: Reply) -> bool:
    """Where no yes or no is needed, one counts only if the turn is nothing more than that."""
    if reply.question.awaits_consent:
        return True
    if _role(reply.heard.call_type, reply) is Role.ASIDE and not answer.is_firm:
        return False  # "Okay, thanks."
    is_all = not answer.rest or reply.heard.call_type == answer.call_type
    return reply.question.expectation.yes_no or is_all


def _with_the_rest(heard: Interpretation, answer: Answer, reply: Reply) -> Interpretation:
    """The words after a yes or no may take it back, or make a request."""
    question, expectation = reply.question, reply.question.expectation
    is_yes = answer.call_type == YES
    if is_yes and expectation.yes_no and not consents(answer, reply.reading, expectation):
        heard = replace(heard, call_type=NOT_UNDERSTOOD, score=0.0)
    elif not expectation.or_request:
        wants_other = not is_yes and not heard.values
        return replace(heard, further=question.sure_request(answer.rest)) if wants_other else heard
    rest = [Hypothesis(answer.rest)]
    return question.with_requests(heard, rest, question.classifier.rank(rest))


def _guessed_yes_or_no(reply: Reply) -> Interpretation | None:
    """The classifier hears a yes in "is that right?", so only the parser may give one."""
    (top, score), words = reply.ranking[0], reply.text.lower().split()
    # The parser knows every short answer, so any other short phrase is something else.
    is_plain = score >= reply.question.application.high and len(words) > 2 and "or" not in words
    if top == YES or (top == NO and not is_plain):
        return replace(reply.heard, call_type=NOT_UNDERSTOOD)
    return None
