"""What the system did in a turn, in the log or in a replay, and how two such turns differ."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from sds.evaluation.replay.secrets import alike
from sds.events import UNANSWERED, Ending, Interpretation, Listen, Transfer
from sds.store.records import Turn


@dataclass(slots=True)
class Reply:
    turn: int | None  # its number in the dialog; None if the caller's answer was made for them
    input: str  # as in the log
    answering: Listen | None
    heard: Interpretation | None
    say: str = ""
    missed: bool = False  # the caller's words were not understood
    invoked: list[tuple[str, Mapping[str, Any]]] = field(default_factory=list)
    was_turned_down: bool = False  # by a service
    values: Mapping[str, str] = field(default_factory=dict)  # given in it, or held after it
    tasks: Sequence[str] = ()  # under way after it, which the log does not tell
    endings: Sequence[Ending] = ()
    # How it ends. With none of these, the log does not tell.
    question: Listen | None = None
    outcome: str | None = None
    transfer: Transfer | None = None
    awaiting: str | None = None  # a service whose result is not in the log
    has_fault: bool = False

    @property
    def course(self) -> str:
        """Where it leads, in a few words."""
        if self.awaiting:
            return f"calls {self.awaiting}"
        if self.question:
            return "misses, and " * self.missed + f"asks {place(self.question)}"
        ending = f"transfers to {self.transfer.route}" if self.transfer else "hangs up"
        return "fails, and " * self.has_fault + ending if self.outcome else "goes on"

    @property
    def particulars(self) -> str:
        """What it does that the caller does not hear."""
        found = [f"invokes {name}({_listed(arguments)})" for name, arguments in self.invoked]
        found.append(self.course)
        if transfer := self.transfer:
            details = {"destination": transfer.destination, "reason": transfer.reason}
            found.append(_listed({**details, **transfer.variables}))
        elif self.question and self.question.about:
            found.append(f"about {' or '.join(self.question.about)}")
        return "; ".join(filter(None, found))


@dataclass(frozen=True)
class Account:
    """A call, as it was logged or as it went when it was held again."""

    replies: Sequence[Reply]
    cut_short: str | None = None  # why
    unheard: int = 0  # the caller's turns that no question called for


def _listed(values: Mapping[str, Any]) -> str:
    return ", ".join(f"{name}: {value}" for name, value in values.items() if value is not None)


class Difference(StrEnum):
    """The gravest first."""

    ENDING = "ending"
    QUESTION = "question"
    SERVICES = "services"
    MEANING = "meaning"
    WORDING = "wording"


def place(question: Listen | None) -> str:
    """A question's name, with the attribute where one state asks for many."""
    if question is None:
        return "the start"
    asked = question.expectation.asked
    return f"{question.question} ({asked})" if asked else question.question


def as_logged(turns: Sequence[Turn], one_moment: str) -> Account:
    """As far as any turn that a crash cut short. `one_moment` depends on timing, so it goes."""
    replies = []
    turns = [turn for turn in turns if turn.input != UNANSWERED]  # no step of the flow made those
    for turn, following in zip(turns, [*turns[1:], None], strict=False):
        if following and not following.answering:
            break
        say = " ".join(turn.say.replace(one_moment, "").split()) if turn.services else turn.say
        reply = Reply(turn.number, turn.input, turn.answering, turn.interpretation, say)
        reply.missed, reply.values, reply.endings = turn.missed, turn.attributes, turn.endings
        reply.invoked = [(each.service, each.arguments) for each in turn.services]
        reply.was_turned_down = any(each.status != "ok" for each in turn.services)
        reply.question = following.answering if following else None
        reply.outcome, reply.transfer = turn.outcome, turn.transfer
        reply.has_fault = bool(turn.fault)
        replies.append(reply)
    return Account(replies)


def difference(one: Reply, other: Reply) -> Difference | None:
    if one.awaiting != other.awaiting:
        return Difference.SERVICES
    if one.outcome != other.outcome or not _same_transfer(one.transfer, other.transfer):
        return Difference.ENDING
    if one.question and other.question and not ask_the_same(one, other):
        return Difference.QUESTION
    if not alike(one.invoked, other.invoked):
        return Difference.SERVICES
    if alike(one.say, other.say):
        return None
    return Difference.WORDING if _meaning(one) == _meaning(other) else Difference.MEANING


def _same_transfer(one: Transfer | None, other: Transfer | None) -> bool:
    return alike(vars(one), vars(other)) if one and other else one is other


def ask_the_same(one: Reply, other: Reply) -> bool:
    """Whether an answer to one is an answer to the other, though it be renamed or reworded."""
    first, second = one.question, other.question
    assert first
    assert second
    expected, expecting = first.expectation, second.expectation
    if (expected.asked, expected.awaits_consent) != (expecting.asked, expecting.awaits_consent):
        return False
    if alike(one.say, other.say):
        return True
    # Two managers have their own names for a question, but ask for a value or a request alike.
    is_plain = expected.asked or first.about or _last_sentence(one) == _last_sentence(other)
    if first.about != second.about or not (is_plain or first.question == second.question):
        return False
    # A yes to fifty dollars is no yes to fifteen.
    shared = one.values.keys() & other.values.keys() if expected.awaits_consent else ()
    is_about_the_same = all(alike(one.values[name], other.values[name]) for name in shared)
    return is_about_the_same and alike(expected.choices, expecting.choices)


def _last_sentence(reply: Reply) -> str:
    return reply.say.rpartition(". ")[2]


def _meaning(reply: Reply) -> object:
    if not (heard := reply.heard):
        return None
    given = [heard.values, *(each.values for each in heard.requests)]
    return reply.missed, [each.call_type for each in heard.requests], list(filter(None, given))
