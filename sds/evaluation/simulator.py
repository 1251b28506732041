"""Calls through understanding and the flow alone: quick, and free to branch at any turn."""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import Literal

from sds.agent import Agent
from sds.attributes.base import Setting
from sds.authoring.diagnostics import Source
from sds.evaluation.conversation import Conversation, Exchange
from sds.evaluation.runner import describe_crash
from sds.events import (
    Connect,
    Event,
    Expectation,
    Hypothesis,
    Interpretation,
    Invoke,
    Keys,
    Listen,
    Note,
    ServiceResult,
    Silence,
)
from sds.flow.controller import step
from sds.flow.state import NEVER_LISTENS, FlowState

_LOOP_SAMPLE = 200  # the last arcs before the step cap


@dataclass(frozen=True)
class Cause:
    kind: Literal["crash", "hang", "trap"]
    message: str


@dataclass(frozen=True)
class Moment:
    """A call, just after a reply."""

    now: datetime
    caller: str | None
    state: FlowState
    question: Listen | None = None  # None once the call is over
    trace: tuple[Note, ...] = ()
    cause: Cause | None = None


class Simulator:
    def __init__(self, agent: Agent) -> None:
        self.application = agent.application
        self._agent = agent
        self._heard: dict[tuple[str | Keys, Expectation, datetime | None], Interpretation] = {}

    def dial(self, conversation: Conversation) -> Moment:
        """The moment before its first exchange."""
        return Moment(self._agent.clock(conversation.now)(), conversation.caller, FlowState())

    def play(self, conversation: Conversation) -> list[Moment]:
        """The moment after each exchange, for as long as the call lasts."""
        moments = [self.dial(conversation)]
        for exchange in conversation.exchanges:
            moments.append(self.take(moments[-1], exchange))
            if not moments[-1].question:
                break
        return moments[1:]

    def take(self, moment: Moment, exchange: Exchange) -> Moment:
        now, caller, state = moment.now, moment.caller, moment.state
        trace: list[Note] = []
        try:
            event = self._event(moment, exchange.given)
            while True:
                state, actions = step(self.application, state, event, now)
                trace += [action for action in actions if isinstance(action, Note)]
                if not isinstance(last := actions[-1], Invoke):
                    break
                event = exchange.stubs.get(last.service, ServiceResult("error"))
        except Exception as error:
            return Moment(now, caller, state, cause=Cause("crash", describe_crash(error)))
        after = Moment(now, caller, state, last if isinstance(last, Listen) else None, tuple(trace))
        if state.fault and not state.is_stalled:
            return replace(after, cause=_cause(state.fault, trace))
        return after

    def interpret(
        self, given: str | Keys, expectation: Expectation, now: datetime
    ) -> Interpretation:
        """Only a value, such as "tomorrow", can mean something else at another time."""
        for key in ((given, expectation, None), (given, expectation, now)):
            if known := self._heard.get(key):
                return known
        setting = Setting(self.application.locale, now)
        if isinstance(given, Keys):
            heard = self._agent.interpreter.keys(given.pressed, expectation, setting)
        else:
            heard = self._agent.interpreter.speech((Hypothesis(given),), expectation, setting)
        has_values = heard.values or any(request.values for request in heard.requests)
        self._heard[given, expectation, now if has_values else None] = heard
        return heard

    def _event(self, moment: Moment, given: str | Keys | None) -> Event:
        if given is None:
            return Connect(moment.caller)
        assert moment.question, "a call that is not over is listening"
        return (
            self.interpret(given, moment.question.expectation, moment.now) if given else Silence()
        )


def _cause(fault: str, trace: list[Note]) -> Cause:
    if not fault.endswith(NEVER_LISTENS):
        return Cause("crash", fault)
    # The cap may fall anywhere in the loop, so the loop goes by its first arc.
    loop = {Source(note.file, note.line) for note in trace[-_LOOP_SAMPLE:-1]}
    first = min(loop, key=lambda source: (source.is_built_in, source), default=None)
    return Cause("hang", f"{first}: this loop never listens to the caller" if first else fault)
