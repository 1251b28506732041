"""Run a dialog through the flow, and compare it with the log or with an earlier version."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from sds.evaluation.replay.flow.changes import Change, Course, Effect, Evidence, parting
from sds.evaluation.replay.flow.player import Player, play_table
from sds.evaluation.replay.flow.replies import Difference, Reply, difference, logged_replies, place
from sds.evaluation.replay.side import Side
from sds.store.records import LoggedCall


@dataclass(frozen=True)
class Comparison:
    after: Side
    before: Side | None  # None for the log itself
    replies_before: Sequence[Reply]
    replies: Sequence[Reply]
    differences: Sequence[Difference | None]
    is_whole: bool
    logged: Sequence[Reply] = ()

    def outcome(self) -> tuple[Course, Change | None]:
        turn = parting(self.differences)
        is_diverged = turn is not None and self.differences[turn] != Difference.WORDING
        gain = self.after.standing - self.before.standing if self.before else 0
        if self.before and gain and not is_diverged:
            return Course.DIVERGED, _change_of_verdict(self.before, self.after, Effect.of(gain))
        if turn is None:
            return Course.SAME if self.is_whole else Course.CUT_SHORT, None
        if not is_diverged:
            return Course.REWORDED, self._change(turn, Effect.UNJUDGED)
        old, new, evidence = self.replies_before[turn], self.replies[turn], self._evidence(turn)
        gain = old.has_fault - new.has_fault or gain or evidence.merit(new) - evidence.merit(old)
        return Course.DIVERGED, self._change(turn, Effect.of(gain))

    def _change(self, turn: int, effect: Effect) -> Change:
        old, new = self.replies_before[turn], self.replies[turn]
        if old.say == new.say:
            old, new = (
                replace(each, say=f"{each.say} [{each.particulars}]") for each in (old, new)
            )
        caller, said_after = self.after.quoter.exchange(new)
        _, said_before = (self.before or self.after).quoter.exchange(old)
        where = self.after.dialog.id, turn, str(self.differences[turn]), place(new.answering)
        return Change(*where, old.course, new.course, effect, caller, said_before, said_after)

    def _evidence(self, number: int) -> Evidence:
        for turn in self.after.dialog.turns:
            if turn.number == number and turn.labels:
                earlier = self.before.version.truth(turn) if self.before else turn.labels
                return Evidence(meant={*self.after.version.truth(turn), *earlier})
        return Evidence.in_answer(self.logged[number:])


def compare(after: Side, before: Side | None) -> Comparison | None:
    """None for a table's dialog that has no other version to be compared with."""
    if call := after.dialog.logged:
        return _compare_logged(call, after, before)
    if not before:
        return None
    old, new = (play_table(side.version, side.dialog) for side in (before, after))
    differences = list(map(difference, old, new))
    return Comparison(after, before, old, new, differences, is_whole=not new[-1].awaiting)


def _compare_logged(call: LoggedCall, after: Side, before: Side | None) -> Comparison:
    one_moment = (before or after).version.application.prompts["one-moment"]
    logged = logged_replies(call.turns, one_moment.literal or "")

    def player(side: Side) -> Player:
        return Player(side.version, call, logged, side.has_secrets, side.understands_again)

    if not before:
        run = player(after).play()
        is_whole = run.is_whole or any(run.differences)
        return Comparison(after, None, logged, run.replies, run.differences, is_whole, logged)
    old, new = player(before).play(), player(after).play()
    differences = list(map(difference, old.replies, new.replies))
    return Comparison(after, before, old.replies, new.replies, differences, new.is_whole, logged)


def _change_of_verdict(before: Side, after: Side, effect: Effect) -> Change:
    """For a turn that the flow does not reach, or takes the same way all the same."""
    dialog = after.dialog
    places = range(len(dialog.turns))
    requests = [at for at in places if after.version.judge.holds_request([after.heard[at]])]
    alone = (slice(at, at + 1) for at in (*requests, *places))
    at = next((one.start for one in alone if before.verdict(one) != after.verdict(one)), 0)
    old, new, turn = before.heard[at], after.heard[at], dialog.turns[at]
    return Change(
        dialog.id,
        turn.number,
        kind="routing",
        at="a labelled turn",
        before=f"verdict {before.verdict()}",
        after=f"verdict {after.verdict()}",
        effect=effect,
        caller=after.quoter.words(turn.words[dialog.columns[-1]]),
        said_before=f"{old.call_type} {old.score:.2f}",
        said_after=f"{new.call_type} {new.score:.2f}",
    )
