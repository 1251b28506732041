"""Turn a logged call into a test conversation that expects what the caller meant."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from sds.authoring.diagnostics import printable
from sds.call import Pipeline
from sds.errors import SdsError
from sds.events import UNANSWERED
from sds.store.records import LoggedCall, Turn
from sds.testing.conversation import Conversation, words_match
from sds.testing.from_log.reenactment import (
    Step,
    meanings_of,
    one_line,
    reenact,
    takes_the_arcs_of,
    without_pauses,
)
from sds.testing.from_log.stand_ins import StandIns, filled, options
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
    steps: Sequence[Step]
    turns: Sequence[Turn]  # what came of each step, for as long as there was no fault
    departures: Sequence[str]

    @property
    def logged(self) -> int:
        """How many of the logged turns it stands for."""
        return sum(len(step.turns) for step in self.steps[: len(self.turns)])

    @property
    def fidelity(self) -> tuple[int, int]:
        return self.logged, -len(self.departures)


class CallConverter:
    """It reaches no live service, and writes nothing to the call log."""

    def __init__(self, pipeline: Pipeline) -> None:
        self._pipeline, self._application = pipeline, pipeline.application
        self._runner = Runner(pipeline)

    def test_of(self, call: LoggedCall) -> LoggedTest:
        record = call.call
        unscripted = "disconnect", "trouble", UNANSWERED
        logged = without_pauses([turn for turn in call.turns if turn.input not in unscripted])
        trial = self._best_trial(call, logged) if logged else None
        if not trial or not trial.turns or trial.turns[0].outcome != logged[0].outcome:
            raise SdsError(
                f"Call {record.id} does not start as {self._application.file} now does, so it "
                "makes no test. Give --app the version that took the call."
            )
        # A labelled turn is kept even if its reply cannot be worked out.
        unanswered = [each for each in trial.steps[len(trial.turns) :][:1] if each.exchange.means]
        steps = [*trial.steps[: len(trial.turns)], *unanswered]
        rest = logged[trial.logged + len(unanswered) :]
        departures = [*trial.departures, *self._shortfalls(call, steps, unanswered, rest)]
        kept = replace(trial.conversation, exchanges=tuple(each.exchange for each in steps))
        lines = [
            *map(_comment, [f"Call {record.id}, of {record.started[:10]}.", *departures]),
            *write_conversation(kept, trial.turns, went_well=True),
            *map(_comment, _as_logged(rest)),
        ]
        return LoggedTest("\n".join(lines) + "\n", tuple(map(printable, departures)))

    def _best_trial(self, call: LoggedCall, logged: Sequence[Turn]) -> _Trial:
        """Each stand-in in turn is changed, until every guard is satisfied."""
        simulator = Simulator(self._pipeline)
        now = logged[0].time.replace(tzinfo=None, microsecond=0)
        caller, given = one_line(call.call.caller or "") or None, call.call.context
        meanings = meanings_of(logged, call.labels, self._application)

        def attempt(stand_ins: StandIns) -> _Trial:
            context = given and replace(given, variables=filled(given.variables, stand_ins))
            start = Conversation((), now, caller, context=context)
            steps = list(reenact(logged, start, meanings, stand_ins, simulator))
            conversation = replace(start, exchanges=tuple(each.exchange for each in steps))
            result = self._runner.run(conversation)
            turns = result.turns[: -1 if result.failure else None]
            departures = filter(None, map(self._departure, steps, turns))
            return _Trial(conversation, steps, turns, list(departures))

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

    def _departure(self, step: Step, now: Turn) -> str | None:
        then, *left_out = step.turns
        # A stub is never slow enough for this to be said.
        wait = self._application.prompts["one-moment"].literal or ""
        was = reply_pattern(step.turns[-1]).replace(wait, "")
        is_alike = words_match(was, said := now.say.replace(wait, ""))
        if left_out:
            numbers = ", ".join(str(each.number) for each in left_out)
            note = f"The test goes on from turn {then.number} without the call's turn {numbers}."
            # A sure request may be acknowledged in other words than a confirmed one.
            is_alike = words_match(f"... {was.partition('. ')[2] or was}", said)
            return note if is_alike else f"{note} The reply after that was: {left_out[-1].say}"
        if not takes_the_arcs_of(then, now.trace) or _course(then) != _course(now):
            return (
                f"Turn {then.number} goes another way than in the call. The reply was: {then.say}"
            )
        return None if is_alike else f"The reply in turn {then.number} was: {then.say}"

    def _shortfalls(
        self,
        call: LoggedCall,
        steps: Sequence[Step],
        unanswered: Sequence[Step],
        rest: Sequence[Turn],
    ) -> Iterator[str]:
        """What the test does not check, and why it may fail."""
        checked = {step.turns[0].number: means for step in steps if (means := step.exchange.means)}
        for number, means in checked.items():
            if means.assumed:
                yield f"The test fails until turn {number} is understood as {means.call_type}."
        for number, label in call.labels.items():
            if number not in checked:
                yield f"The label of turn {number}, {label}, is not checked."
        for step in unanswered:
            yield f"The reply in turn {step.turns[0].number} is not checked. It may need a stub."
        for turn in rest[:1]:
            why = f"ended in a fault: {turn.fault}" if turn.fault else "no longer follows."
            yield f"The test stops before turn {turn.number}, which {why}"
        for turn in call.turns[-1:]:
            if turn.input == "trouble":
                yield f"The call ended in a fault that no test can cause: {turn.fault}"


def _course(turn: Turn) -> object:
    return [each.service for each in turn.services], turn.outcome, turn.route


def _as_logged(turns: Sequence[Turn]) -> Iterator[str]:
    for turn in turns:
        yield f"{'keys' if turn.input == 'keys' else 'caller'}: {turn.heard}"
        yield f"system: {turn.say}"


def _comment(text: str) -> str:
    return f"# {printable(text)}".rstrip()
