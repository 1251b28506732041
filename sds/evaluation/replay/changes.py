"""Find where two runs of a call first part, and say why that is for better or worse."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import StrEnum

from sds.evaluation.replay.player import Run
from sds.evaluation.replay.replies import Difference, Reply, difference, place
from sds.evaluation.replay.secrets import readable
from sds.evaluation.replay.verdicts import CATEGORY, ROUTE, ROUTED, Verdict, asked_again

_MOST_EXAMPLES = 50  # of each effect, in a group

# The worst first.
_OUTCOMES = {
    Verdict.MISROUTED: "wrongly served as {}",
    Verdict.MISTAKEN: "mistaken for {} but not served as that",
    Verdict.REJECTED: "not understood",
    Verdict.GENERIC: "rightly taken as {}",
    Verdict.CONFIRMED: "served as {} after a confirmation",
    Verdict.CONCRETE: "served as {} at once",
}


class Course(StrEnum):
    SAME = "same"
    CUT_SHORT = "cut_short"  # the same as far as it could be replayed
    REWORDED = "reworded"
    DIVERGED = "diverged"


class Effect(StrEnum):
    WORSE = "worse"
    BETTER = "better"
    UNJUDGED = "unjudged"


@dataclass(frozen=True)
class Change:
    """The turn at which a call first diverges or, if it never does, is first reworded."""

    dialog: str
    turn: int
    kind: str  # a Difference
    at: str  # the question that was being answered
    before: str
    after: str
    effect: Effect
    why: str
    caller: str
    said_before: str
    said_after: str


def compare(before: Run, after: Run) -> tuple[Course, Change | None]:
    pairs = list(zip(before.account.replies, after.account.replies, strict=False))
    changed = [(at, kind) for at, pair in enumerate(pairs) if (kind := difference(*pair))]
    if not changed:
        is_cut_short = before.account.cut_short or after.account.cut_short
        return Course.CUT_SHORT if is_cut_short else Course.SAME, None
    # New words alone hide nothing: a later change of course counts before them.
    at, kind = next((each for each in changed if each[1] != Difference.WORDING), changed[0])
    old, new = pairs[at]
    course, effect, why = Course.REWORDED, Effect.UNJUDGED, "Only the system's words differ."
    if kind != Difference.WORDING:
        course, why = Course.DIVERGED, "Nothing in the call or its labels shows which is better."
        for gain, reason in _reasons(before, after, old, new):
            if gain:
                effect, why = Effect.BETTER if gain > 0 else Effect.WORSE, reason
                break

    def said(run: Run, reply: Reply) -> tuple[str, str]:
        quoter = run.hearing.quoter
        caller = readable(quoter.caller(reply.heard, reply.answering)) if reply.heard else ""
        unheard = f" [{reply.particulars}]" * (old.say == new.say)
        return caller, quoter.system(reply.say + unheard)

    (heard_before, said_before), (caller, said_after) = said(before, old), said(after, new)
    caller = max(caller, heard_before, key=lambda words: words.count("[secret]"))
    turn = max(each.turn or 0 for each in after.account.replies[: at + 1])
    where = after.hearing.dialog.id, turn, str(kind), place(new.answering)
    return course, Change(
        *where, old.course, new.course, effect, why, caller, said_before, said_after
    )


def _reasons(before: Run, after: Run, old: Reply, new: Reply) -> Iterator[tuple[int, str]]:
    """What may have been gained or lost, the gravest first. The two replies are where they part."""
    yield _now(old.has_fault - new.has_fault, "ends in a fault")

    requests = [*_changed_verdicts(before, after)]
    yield from ((gain, why) for gain, why, is_misroute in requests if is_misroute)
    was, now = ({name for _, name in run.wrong_values} for run in (before, after))
    wrong = " and ".join(sorted(now - was or was - now))
    gain = -1 if now - was else len(was - now)
    yield _now(gain, f"acts on a value of {wrong} that the caller did not mean")
    yield from ((gain, why) for gain, why, _ in requests)

    if new.turn not in after.hearing.labels:
        yield _now(_is_stuck(old) - _is_stuck(new), "makes nothing of this turn")
    if not (before.account.cut_short or after.account.cut_short):
        first, second = (len([*asked_again(run.account)]) for run in (before, after))
        yield first - second, f"The questions that are asked again go from {first} to {second}."


def _is_stuck(reply: Reply) -> bool:
    heard = reply.heard
    return reply.missed or bool(heard and (heard.unserved or heard.partial))


def _now(gain: int, harm: str) -> tuple[int, str]:
    return gain, f"It no longer {harm}." if gain > 0 else f"It now {harm}."


def _changed_verdicts(before: Run, after: Run) -> Iterator[tuple[int, str, bool]]:
    """For turns whose meaning is known: the gain, why, and whether either is a misroute."""
    turns, rank = sorted(after.hearing.intents), list(_OUTCOMES).index
    for level in (ROUTE, CATEGORY):
        olds, news = before.verdicts(level, turns), after.verdicts(level, turns)
        for turn in turns:
            if (old := olds.get(turn)) and (new := news.get(turn)) and old != new:
                was = _OUTCOMES[old].format(before.taken_as(turn))
                now = _OUTCOMES[new].format(after.taken_as(turn))
                why = f"Turn {turn} was {was}, and is now {now}"
                meant = after.hearing.intents[turn].meant
                why += ", as the caller meant." if new in ROUTED and meant else "."
                yield rank(new) - rank(old), why, Verdict.MISROUTED in (old, new)


@dataclass
class Group:
    """The calls that part at one question, in one way."""

    kind: str
    at: str
    before: str
    after: str
    calls: int = 0
    effects: Counter[Effect] = field(default_factory=Counter)
    examples: list[Change] = field(default_factory=list)
    unlisted: int = 0  # the calls beyond those


def grouped(changes: Iterable[Change]) -> list[Group]:
    """Those with most calls for the worse come first, and mere rewordings last."""
    groups: dict[tuple[str, str, str, str], Group] = {}
    for change in changes:
        key = change.kind, change.at, change.before, change.after
        group = groups.setdefault(key, Group(*key))
        group.calls += 1
        group.effects[change.effect] += 1
        if group.effects[change.effect] <= _MOST_EXAMPLES:
            group.examples.append(change)
        else:
            group.unlisted += 1
    for group in groups.values():
        group.examples.sort(key=lambda each: list(Effect).index(each.effect))
    return sorted(
        groups.values(),
        key=lambda each: (
            -each.effects[Effect.WORSE],
            each.kind == Difference.WORDING,
            -each.calls,
        ),
    )
