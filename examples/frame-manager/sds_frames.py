"""A frame-based dialog manager, in plain Python.

Each call-type is a frame, and its attributes are the slots. The manager confirms a request if it
is unsure, fills the empty slots in any order, and hands the full frame to the call-type's route.
"""

from dataclasses import dataclass, field, replace

from sds.dialog.manager import Place, View, hand_over, say
from sds.events import (
    NO,
    YES,
    Connect,
    Ending,
    Expectation,
    Hangup,
    Interpretation,
    Listen,
    Miss,
    Piece,
    Say,
    TraceEvent,
    Transfer,
)

MOST_MISSES = 3
TIMEOUT = 6.0  # seconds


@dataclass(frozen=True)
class Frame:
    call_type: str | None = None
    is_confirmed: bool = False
    values: dict[str, str] = field(default_factory=dict)
    misses: int = 0


class FrameManager:
    def __init__(self, application):
        self.application = application

    def view(self, frame):
        task = frame.call_type if frame.is_confirmed else None
        return View(frame.values, (Place("frames", "filling" if task else "opening", task),))

    def step(self, frame, event, now):
        if isinstance(event, Connect):
            return Frame(), [self.prompt("greeting"), self.open_question()]
        heard = event if isinstance(event, Interpretation) else Interpretation("")
        is_sure = heard.score >= self.application.high
        role = self.application.call_types[heard.call_type].role
        if is_sure and role == "goodbye":
            return frame, [self.prompt("goodbye"), Hangup()]
        if is_sure and role == "agent":
            return frame, self.transfer(frame, "agent", now)
        if (filled := self.filled(frame, heard)) is not None:
            return filled, [TraceEvent(f"frame {filled.call_type}"), *self.next_move(filled, now)]

        frame = replace(frame, misses=frame.misses + 1)
        if frame.misses == MOST_MISSES:
            return frame, [self.prompt("give-up"), *self.transfer(frame, "agent", now)]
        apology = [Miss(), self.prompt("no-match")] if heard.text else [self.prompt("no-input")]
        return frame, [*apology, *self.next_move(frame, now)]

    def filled(self, frame, heard):
        """The frame with what the caller said in it, or None if nothing fits."""
        if frame.call_type and (values := self.sure_values(heard)):
            return replace(frame, values={**frame.values, **values}, misses=0)
        if frame.call_type and not frame.is_confirmed and heard.call_type in (YES, NO):
            return (
                replace(frame, is_confirmed=True, misses=0) if heard.call_type == YES else Frame()
            )
        for request in heard.requests:
            is_concrete = self.application.call_types[request.call_type].is_concrete
            if is_concrete and request.score >= self.application.low:
                is_sure = request.score >= self.application.high and not heard.spot_check
                return Frame(request.call_type, is_sure, self.sure_values(request))
        return None

    def sure_values(self, given):
        """It reads nothing back, so an unsure value leaves its slot empty."""
        high = self.application.high
        return {
            n: value for n, value in given.values.items() if given.confidences.get(n, 1) >= high
        }

    def next_move(self, frame, now):
        if not frame.call_type:
            return [self.prompt("how-may-i-help"), self.open_question()]
        call_type = self.application.call_types[frame.call_type]
        if not frame.is_confirmed:
            # `about` is all that learning needs.
            expectation = Expectation(yes_no=True, or_request=True)
            words = f"Are you calling about {call_type.topic}?"
            return ask("confirm", words, expectation, about=(call_type.name,))
        slots = self.application.volunteered_with(call_type)
        for name in call_type.mandatory:
            if name not in frame.values:
                others = tuple(each for each in slots if each != name)
                words = f"What is your {self.application.attributes[name].label}?"
                return ask("fill", words, Expectation(asked=name, accepted=others))
        return [Ending(call_type.name, "transferred"), *self.transfer(frame, call_type.route, now)]

    def transfer(self, frame, route, now):
        words = [self.prompt("transfer")]
        way = hand_over(self.application, route, now, frame.call_type, frame.values, words)
        is_open = any(isinstance(action, Transfer) for action in way)
        return way if is_open else [*way, self.prompt("call-back"), Hangup()]

    def open_question(self):
        return Listen("frames/open", Expectation(or_request=True), TIMEOUT)

    def prompt(self, name):
        return say(self.application.prompts[name])


def ask(name, words, expectation, about=()):
    question = Listen(f"frames/{name}", replace(expectation, words=words), TIMEOUT, about)
    return [Say((Piece(words),)), question]
