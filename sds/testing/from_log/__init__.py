"""Turn a logged call into a test conversation that passes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from sds.authoring.diagnostics import printable
from sds.call import Pipeline
from sds.errors import SdsError
from sds.events import UNANSWERED
from sds.store.records import LoggedCall, Turn
from sds.testing.conversation import Conversation, words_match
from sds.testing.from_log.reenactment import (
    reenact,
    takes_the_arcs_of,
    without_pauses,
    without_spot_check,
)
from sds.testing.from_log.stand_ins import StandIns, options
from sds.testing.runner import Runner
from sds.testing.simulator import Simulator
from sds.testing.writer import reply_pattern, write_conversation


@dataclass(frozen=True)
class LoggedTest:
    text: str
    departures: tuple[str, ...]  # how it differs from the call, which its comments also say


@dataclass(frozen=True)
class _Trial:
    conversation: Conversation
    turns: Sequence[Turn]  # for as long as it goes the way of the call
    reworded: Sequence[Turn]  # the logged turns among those that now have another reply

    @property
    def fidelity(self) -> tuple[int, int]:
        return len(self.turns), -len(self.reworded)


class CallConverter:
    """It reaches no live service, and writes nothing to the call log."""

    def __init__(self, pipeline: Pipeline) -> None:
        self._pipeline, self._application = pipeline, pipeline.application
        self._runner = Runner(pipeline)

    def test_of(self, call: LoggedCall) -> LoggedTest:
        """Where the call cannot be made to go the same way, the test stops, and says so."""
        record = call.call
        unscripted = "disconnect", "trouble", UNANSWERED
        logged = [turn for turn in call.turns if turn.input not in unscripted]
        logged = without_spot_check(without_pauses(logged), self._application)
        trial = self._best_trial(call, logged) if logged else None
        if not trial or not trial.turns:
            raise SdsError(
                f"Call {record.id} does not start as {self._application.file} now does, so it "
                "makes no test. Give --app the version that took the call."
            )
        rest = logged[len(trial.turns) :]
        departures = [f"The reply in turn {each.number} was: {each.say}" for each in trial.reworded]
        departures += [_why_it_stops(turn) for turn in rest[:1]]
        heading = [f"Call {record.id}, of {record.started[:10]}.", *departures]
        kept = replace(
            trial.conversation, exchanges=trial.conversation.exchanges[: len(trial.turns)]
        )
        lines = [
            *map(_comment, heading),
            *write_conversation(kept, trial.turns, went_well=True),
            *map(_comment, _as_logged(rest)),
        ]
        return LoggedTest("\n".join(lines) + "\n", tuple(map(printable, departures)))

    def _best_trial(self, call: LoggedCall, logged: Sequence[Turn]) -> _Trial:
        """Each stand-in in turn is changed, until every guard is satisfied."""
        simulator = Simulator(self._pipeline)

        def attempt(stand_ins: StandIns) -> _Trial:
            return self._try(reenact(logged, call.call.caller, stand_ins, simulator), logged)

        choices = options(call, self._application)
        stand_ins = {token: first for token, (first, *_) in choices.items()}
        best = attempt(stand_ins)
        for token, (_, *others) in choices.items():
            for other in others:
                if best.fidelity == (len(logged), 0):
                    return best
                if (trial := attempt(stand_ins | {token: other})).fidelity > best.fidelity:
                    best, stand_ins[token] = trial, other
        return best

    def _try(self, conversation: Conversation, logged: Sequence[Turn]) -> _Trial:
        pairs = zip(logged, self._runner.run(conversation).turns, strict=False)
        alike = list(takewhile(lambda pair: _went_alike(*pair), pairs))
        # A stub is never slow enough for this to be said.
        wait = self._application.prompts["one-moment"].literal or ""
        reworded = [
            then
            for then, now in alike
            if not words_match(reply_pattern(then).replace(wait, ""), now.say.replace(wait, ""))
        ]
        return _Trial(conversation, [now for _, now in alike], reworded)


def _went_alike(then: Turn, now: Turn) -> bool:
    def course(turn: Turn) -> object:
        return [each.service for each in turn.services], turn.outcome, turn.route

    return takes_the_arcs_of(then, now.trace) and course(then) == course(now) and not now.fault


def _why_it_stops(turn: Turn) -> str:
    why = f"which ended in a fault: {turn.fault}" if turn.fault else "which now goes another way."
    return f"The test stops before turn {turn.number}, {why}"


def _as_logged(turns: Sequence[Turn]) -> Iterator[str]:
    for turn in turns:
        yield f"{'keys' if turn.input == 'keys' else 'caller'}: {turn.heard}"
        yield f"system: {turn.say}"


def _comment(text: str) -> str:
    return f"# {printable(text)}".rstrip()
