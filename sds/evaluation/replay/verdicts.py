"""Judge what a dialog manager did with a caller's requests and values.

`Judge.as_in_the_paper` instead looks only at each turn's best call-type, by section 4.3 of the
bootstrapping paper.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import pairwise

from sds.authoring.model import Application
from sds.evaluation.replay.replies import Account, Reply, place
from sds.evaluation.replay.secrets import alike
from sds.events import NO, NOT_UNDERSTOOD, YES, Interpretation

# What a call-type is matched by. Each is the name of one of its fields.
CATEGORY, ROUTE = LEVELS = "category", "route"


class Verdict(StrEnum):
    """Of a turn. A dialog gets the first of these that any of its turns has."""

    MISROUTED = "misrouted"
    CONCRETE = "concrete"
    CONFIRMED = "confirmed"
    MISTAKEN = "mistaken"
    GENERIC = "generic"
    REJECTED = "rejected"


ROUTED = Verdict.CONCRETE, Verdict.CONFIRMED


def overall(verdicts: Collection[Verdict | None]) -> Verdict:
    return next((each for each in Verdict if each in verdicts), Verdict.REJECTED)


@dataclass(frozen=True, slots=True)
class Guess:
    """The classifier's best call-type for a turn."""

    call_type: str
    score: float
    truth: tuple[str, ...]


@dataclass
class Handling:
    """What came of a caller's turn, at once or after questions about it."""

    heard: Interpretation
    missed: bool
    under_way: Sequence[str]
    offered: list[str] = field(default_factory=list)  # the call-types that were asked about
    agreed: list[str] = field(default_factory=list)
    denied: list[str] = field(default_factory=list)
    served: list[str] = field(default_factory=list)

    @property
    def requested(self) -> list[str]:
        heard = self.heard
        return [
            each.call_type for each in (*heard.requests, heard.rival, *heard.afterwards) if each
        ]

    @property
    def taken_as(self) -> str:
        if self.missed:
            return NOT_UNDERSTOOD
        return next(iter((*self.served, *self.offered, *self.requested)), self.heard.call_type)

    @property
    def confidence(self) -> float:
        return self.heard.requests[0].score if self.heard.requests else self.heard.score


@dataclass(frozen=True)
class Intent:
    """What is known of the call-types that a caller meant in a turn."""

    meant: Collection[str] = ()
    denied: Collection[str] = ()


class Judge:
    def __init__(self, application: Application) -> None:
        self._application, self._call_types = application, application.call_types

    def handlings(self, account: Account) -> dict[int, Handling]:
        """By the turn's number."""
        found: dict[int, Handling] = {}

        def origin(name: str = "") -> Iterable[Handling]:
            """The latest turn that asked for this, or else for anything, if there is one."""
            asking = [each for each in found.values() if each.requested]
            return ([each for each in asking if name in each.requested] or asking)[-1:]

        for before, reply in pairwise(account.replies):
            if (heard := reply.heard) and reply.answering:
                about = reply.answering.about
                for name in about:
                    for each in origin(name):
                        if heard.call_type == NO or heard.choice == "none":
                            each.denied.append(name)
                        elif heard.choice == about.index(name) or (
                            heard.call_type == YES and len(about) == 1
                        ):
                            each.agreed.append(name)
                if reply.turn is not None:
                    found[reply.turn] = Handling(heard, reply.missed, before.tasks)
            for name in self._served(reply):
                for each in () if name in before.tasks else origin(name):
                    each.served.append(name)
            for name in reply.question.about if reply.question else ():
                for each in origin(name):
                    each.offered.append(name)
        for each in origin() if account.cut_short else ():
            if each.served:  # the others of its requests were waiting their turn
                each.served += [request.call_type for request in each.heard.requests[1:]]
        return found

    def _served(self, reply: Reply) -> list[str]:
        names = [*(each.call_type for each in reply.endings), *reply.tasks]
        if not names and (transfer := reply.transfer):  # by a dialog that starts no task
            asked = (each.call_type for each in (reply.heard.requests if reply.heard else ()))
            names = [name for name in asked if self._place(name, ROUTE) == transfer.route]
            names += [name for name in self._call_types if name == transfer.reason]
        return list(dict.fromkeys(names))

    def verdict(self, turn: Handling, intent: Intent, level: str) -> Verdict | None:
        """None if too little is known of what was meant."""
        meant, name = intent.meant, turn.taken_as
        if name == NOT_UNDERSTOOD:
            return Verdict.REJECTED
        if not meant and name not in intent.denied:
            return None
        if turn.served:
            if not any(self.matches(each, meant, level) for each in turn.served):
                return Verdict.MISROUTED
            return Verdict.CONFIRMED if turn.offered else Verdict.CONCRETE
        if turn.offered:  # even if the caller left before answering
            is_right = any(self.matches(each, meant, CATEGORY) for each in turn.offered)
            return Verdict.CONFIRMED if is_right else Verdict.MISTAKEN
        is_right = self.matches(name, meant, level)
        if self.is_concrete(name):
            return Verdict.CONCRETE if is_right and name in turn.under_way else Verdict.REJECTED
        return Verdict.GENERIC if is_right else Verdict.MISTAKEN

    def as_in_the_paper(self, guesses: Iterable[Guess], level: str) -> Verdict:
        low, high = self._application.low, self._application.high

        def verdict(guess: Guess) -> Verdict | None:
            if not guess.truth or guess.call_type == NOT_UNDERSTOOD or guess.score < low:
                return None
            is_right = self.matches(guess.call_type, guess.truth, level)
            if not self.is_concrete(guess.call_type):
                return Verdict.GENERIC if is_right else Verdict.MISTAKEN
            if guess.score >= high:
                return Verdict.CONCRETE if is_right else Verdict.MISROUTED
            return Verdict.CONFIRMED if is_right else None

        return overall([*map(verdict, guesses)])

    def matches(self, name: str, meant: Iterable[str], level: str) -> bool:
        places = (self._place(each, level) for each in meant if each != NOT_UNDERSTOOD)
        return self._place(name, level) in places

    def _place(self, name: str, level: str) -> object:
        return getattr(self._call_types[name], level) if name in self._call_types else [name]

    def is_concrete(self, name: str) -> bool:
        """A label that the application has no call-type for is a request that it cannot serve."""
        return name not in self._call_types or self._call_types[name].is_concrete


@dataclass
class ValueEvidence:
    """What callers, or a table's labels, have said of the values in a dialog."""

    right: set[tuple[str, str]] = field(default_factory=set)  # attributes with their values
    corrected: set[tuple[str, str]] = field(default_factory=set)

    @classmethod
    def in_log(cls, logged: Account) -> "ValueEvidence":
        evidence = cls()
        for before, reply in pairwise(logged.replies):
            if not (reply.heard and reply.answering):
                continue
            heard, expected = reply.heard, reply.answering.expectation
            evidence.corrected -= heard.values.items()
            for name, value in () if before.endings else before.values.items():
                is_cleared = name not in reply.values and not (heard.values or reply.endings)
                if is_cleared or heard.values.get(name, value) != value:
                    evidence.corrected.add((name, value))
                elif heard.call_type == YES and name in expected.accepted:
                    evidence.right.add((name, value))
        return evidence

    def is_wrong(self, name: str, value: str) -> bool:
        right = [each for attribute, each in self.right if attribute == name]
        if (name, value) in self.corrected:
            return True
        return bool(right) and not any(alike(value.casefold(), each.casefold()) for each in right)


def acted_on(account: Account) -> Iterator[tuple[Reply, str, str]]:
    """Each attribute's value that a service took or that a task ended with, and in which turn."""
    seen = set()
    for before, reply in pairwise(account.replies):
        is_done = any(each.how != "left" for each in reply.endings)
        sent: list[Mapping[str, object]] = [arguments for _, arguments in reply.invoked]
        held = {**({} if before.endings else before.values), **reply.values}
        for name, value in () if reply.was_turned_down else held.items():
            is_sent = any(name in each or value in map(str, each.values()) for each in sent)
            if (is_done or is_sent) and (name, value) not in seen:
                seen.add((name, value))
                yield reply, name, value


def asked_again(account: Account) -> Iterator[Reply]:
    """The replies that ask what the caller has already tried to answer."""
    answered: set[str] = set()  # the attributes of this task
    for reply in account.replies:
        if reply.heard and reply.answering and not reply.heard.role:
            answered.add(reply.answering.expectation.asked or "")
        if reply.endings:
            answered.clear()
        if question := reply.question:
            is_repeat = reply.missed and place(question) == place(reply.answering)
            if is_repeat or (reply.heard and question.expectation.asked in answered):
                yield reply
