"""Find out whether a cooperative caller can end a call from where it stands."""

from dataclasses import dataclass, replace
from random import Random

from sds.attributes.lists import ListType
from sds.authoring.diagnostics import Source
from sds.testing.conversation import Exchange
from sds.testing.explorer.callers import SimulatedCaller
from sds.testing.explorer.repertoire import Repertoire
from sds.testing.simulator import CallState, Cause, Simulator

# Some ways out take a yes to everything, and some a no.
_AGREEABLE = (1.0, 0.0, *(0.5, 0.9, 0.7, 0.2) * 3)
_MOST_TURNS = 100
_LOOP_SAMPLE = 8  # the last turns of an attempt
_TURNS_SHOWN = 3


@dataclass(frozen=True)
class Trap:
    cause: Cause
    attempts: tuple[Exchange, ...]  # a few turns that ought to get the caller out


class TrapFinder:
    def __init__(self, simulator: Simulator, repertoire: Repertoire) -> None:
        self._simulator = simulator
        self._application = simulator.application
        self._repertoire = repertoire

    def trap_at(self, state: CallState) -> Trap | None:
        """The same state always gets the same verdict."""
        if not state.question:
            return None
        # What the caller wasted before now must not count against them.
        state = replace(state, reply=replace(state.reply, asked=(), turns=0))
        if not (loop := self._loop(state, leaving=0.0)):
            return None
        place = min(map(self._place, loop), key=lambda source: (source.is_built_in, source))
        if self._loop(state, leaving=0.6):
            cause = Cause("trap", f"{place}: no answer, goodbye or operator ends the call")
            caller = self._caller(0.0)
            stubs, ways_out = caller.turn(None).stubs, caller.repertoire.ways_out
            return Trap(cause, tuple(Exchange(given, stubs) for given in ways_out))
        if all(map(self._has_few_answers, loop)):
            cause = Cause("trap", f"{place}: every proper answer leads back here")
            return Trap(cause, self._answers(state))
        return None  # there may be a right value, which no test conversation gives

    def _loop(self, start: CallState, leaving: float) -> list[CallState]:
        """Where callers go round and round, or nothing if one of them gets to the end."""
        loop: list[CallState] = []
        for seed, agreeable in enumerate(_AGREEABLE):
            caller, states = self._caller(agreeable, leaving, seed), [start]
            while (last := states[-1]).question and len(states) <= _MOST_TURNS:
                states.append(self._simulator.take(last, caller.turn(last.question)))
            if not (last.question or last.reply.is_stalled):
                return []
            loop += [state for state in states[-_LOOP_SAMPLE:] if state.question]
        return loop

    def _answers(self, state: CallState) -> tuple[Exchange, ...]:
        answers = []
        for turn in range(_TURNS_SHOWN):
            answers.append(self._caller(_AGREEABLE[turn], seed=turn).turn(state.question))
            if not (state := self._simulator.take(state, answers[-1])).question:
                return tuple(answers[:-1])
        return tuple(answers)

    def _caller(self, agreeable: float, leaving: float = 0.0, seed: int = 0) -> SimulatedCaller:
        return SimulatedCaller(self._repertoire, Random(seed), agreeable=agreeable, leaving=leaving)

    def _place(self, state: CallState) -> Source:
        """The state that is asking, or the author's own that it is asking for."""
        dialogs = self._application.dialogs
        stack = (each for each in reversed(state.reply.view.stack) if each.dialog in dialogs)
        places = [dialogs[each.dialog].states[each.state].source for each in stack]
        places.append(Source(str(self._application.file), 0))  # another manager has no states
        own = (place for place in places if not place.is_built_in and place.line)
        return next(own, places[0])

    def _has_few_answers(self, state: CallState) -> bool:
        asked = state.question and state.question.expectation.asked
        return not asked or isinstance(self._application.attributes[asked].slot.type, ListType)
