"""How a call and each of its tasks ended.

It is worked out from the typed record of the turns, so it holds for any dialog manager.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from sds.events import UNANSWERED, Listen, Role
from sds.store.records import Turn

_CIRCLES = 3  # times that one question is asked in a call that is getting nowhere


class How(StrEnum):
    DONE = "done"  # with no person
    TRANSFERRED = "transferred-by-design"
    ASKED = "asked-for-person"
    FAILED = "transferred-after-failure"
    UNANSWERED = "unanswered"  # it needed a person, and got none
    ABANDONED = "abandoned"
    FAULT = "fault"
    CANCELLED = "cancelled"  # only a task: the call went on without it
    UNFINISHED = "unfinished"  # only a call: it is going on, or its program was killed


class Cause(StrEnum):
    NOT_UNDERSTOOD = "not-understood"
    SILENCE = "silence"
    UNSERVED = "unserved"
    SERVICE = "service"
    CLOSED = "closed"
    NO_ANSWER = "no-answer"


@dataclass(frozen=True)
class CallEnding:
    how: How
    cause: Cause | None = None
    left_at: str | None = None  # the question at which it was abandoned


def question_name(question: Listen | None) -> str | None:
    """With the attribute, since one state may ask for many."""
    if question is None:
        return None
    asked = question.expectation.asked
    return f"{question.question} ({asked})" if asked else question.question


def call_ending(turns: Sequence[Turn]) -> CallEnding:
    if not (turns and turns[-1].outcome):
        return CallEnding(How.UNFINISHED)
    dialog = _dialog_of(turns)
    was_rung = len(dialog) < len(turns)
    # If the dialog made no transfer, a telephone rang only because the server had failed.
    if not dialog or dialog[-1].fault or (was_rung and not dialog[-1].transfer):
        return CallEnding(How.FAULT)
    if was_rung and not turns[-1].transfer:
        return CallEnding(How.UNANSWERED, Cause.NO_ANSWER)
    return _of_transfer(dialog) if dialog[-1].transfer else _of_hangup(dialog)


def task_endings(turns: Sequence[Turn], of_call: How) -> list[tuple[str, How]]:
    """Each task's call-type and ending, in the order in which they ended."""
    dialog = _dialog_of(turns)
    return [each for turn in dialog for each in _ended_in(turn, of_call if turn.outcome else None)]


def _ended_in(turn: Turn, of_call: How | None) -> Iterator[tuple[str, How]]:
    """`of_call` is given for the last turn, in which the tasks under way end, the newest first."""
    for place, ending in enumerate(turn.endings):
        setback = _setback(turn) if place == len(turn.endings) - 1 else None
        if ending.how == "done":
            how = setback.how if setback else How.DONE
        elif of_call is None:
            how = setback.how if setback else How.CANCELLED
        else:
            is_passed_over = of_call == How.TRANSFERRED or (of_call == How.DONE and place > 0)
            how = How.CANCELLED if ending.how == "left" and is_passed_over else of_call
        yield ending.call_type, how


def _of_transfer(dialog: Sequence[Turn]) -> CallEnding:
    last, wish = dialog[-1], _standing_wish(dialog)
    is_by_design = any(ending.how == "transferred" for ending in last.endings)
    if last.services and last.services[-1].has_failed:
        return CallEnding(How.FAILED, Cause.SERVICE)
    if wish and (wish.how == How.ASKED or not is_by_design):
        return wish
    if last.is_in_passing and is_by_design:  # it called for no answer
        return CallEnding(How.TRANSFERRED)
    if last.input == "silence":
        return CallEnding(How.FAILED, Cause.SILENCE)
    if last.missed or (not is_by_design and _goes_in_circles(dialog)):
        return CallEnding(How.FAILED, Cause.NOT_UNDERSTOOD)
    return CallEnding(How.TRANSFERRED)


def _of_hangup(dialog: Sequence[Turn]) -> CallEnding:
    last = dialog[-1]
    is_helped = False
    for turn in reversed(dialog):
        if setback := _setback(turn):
            return setback
        if is_helped := any(ending.how == "done" for ending in turn.endings):
            break
    if not last.answering:  # it was turned away with an announcement
        return CallEnding(How.UNANSWERED, Cause.CLOSED)

    said = next((turn for turn in reversed(dialog) if turn.interpretation), None)
    is_stuck = bool(said and said.missed)
    is_goodbye = bool(last.interpretation and last.interpretation.role == Role.GOODBYE)
    has_run_its_course = last is said and not (is_stuck or is_goodbye)
    ended_at = max((at for at, turn in enumerate(dialog) if turn.endings), default=None)
    here = question_name(last.answering)
    if ended_at is None:  # a flow may have no tasks
        is_done = has_run_its_course
    elif dialog[ended_at] is last:
        is_done = has_run_its_course or all(each.how == "done" for each in last.endings)
    elif is_stuck:
        is_done = False
    else:
        # To leave at "anything else?" is no loss in itself: what matters is how the tasks went.
        is_at_rest = last is said or here == question_name(dialog[ended_at + 1].answering)
        is_done = is_at_rest and is_helped
        here = question_name(dialog[ended_at].answering) if is_at_rest else here
    return CallEnding(How.DONE) if is_done else CallEnding(How.ABANDONED, left_at=here)


def _setback(turn: Turn) -> CallEnding | None:
    """What kept a task or the call from its end, through no doing of the caller's."""
    is_an_end = turn.endings or turn.outcome
    is_done = any(ending.how == "done" for ending in turn.endings[-1:])
    # A booking stands though its e-mail fails.
    decisive = turn.services if is_done else turn.services[-1:]
    if is_an_end and decisive and all(each.has_failed for each in decisive):
        return CallEnding(How.FAULT, Cause.SERVICE)
    return CallEnding(How.UNANSWERED, Cause.CLOSED) if turn.closed else None


def _standing_wish(dialog: Sequence[Turn]) -> CallEnding | None:
    """A wish for a person, or for what only a person can do, may take a question or two to meet.

    It lapses if the call goes back to the question at which it came up, or gets on otherwise.
    """
    wish, made_at = None, None
    for turn in dialog:
        here, heard = question_name(turn.answering), turn.interpretation
        if here == made_at or (heard and heard.values):
            wish = None
        if heard and heard.role == Role.AGENT and not (wish or turn.missed):
            wish, made_at = CallEnding(How.ASKED), here
        elif heard and heard.unserved and turn.missed and not wish:
            wish, made_at = CallEnding(How.FAILED, Cause.UNSERVED), here
        if turn.endings and not turn.outcome:
            wish = None
    return wish


def _goes_in_circles(dialog: Sequence[Turn]) -> bool:
    last = dialog[-1]
    here, heard = question_name(last.answering), last.interpretation
    is_answer = heard and (heard.values or isinstance(heard.choice, int))
    asked = sum(question_name(turn.answering) == here for turn in dialog)
    return asked >= _CIRCLES and not is_answer


def _dialog_of(turns: Sequence[Turn]) -> list[Turn]:
    return [turn for turn in turns if turn.input != UNANSWERED]
