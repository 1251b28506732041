"""Add dialogs up into figures. None of these grows with the number of dialogs."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from sds.evaluation.replay.replies import Account
from sds.evaluation.replay.verdicts import ROUTED, Verdict

BINS = 10  # of confidence
_Z = 1.959964  # for 95%
_MOST_MISSES = 5  # that are quoted, for a question


@dataclass(frozen=True)
class Share:
    count: int
    of: int
    share: float | None  # None, of no dialogs
    interval: tuple[float, float] | None

    def __str__(self) -> str:
        return f"{self.percent} {self.range}".rstrip()

    @property
    def percent(self) -> str:
        return "-" if self.share is None else f"{self.share:.1%}"

    @property
    def range(self) -> str:
        return (
            "({:.1f}-{:.1f})".format(*(100 * end for end in self.interval or ())) if self.of else ""
        )


def share(count: int, of: int) -> Share:
    """Wilson's interval, which holds good for few dialogs and near 0% or 100%."""
    if not of:
        return Share(0, 0, None, None)
    centre = (count + _Z**2 / 2) / (of + _Z**2)
    reach = _Z * math.sqrt(count * (of - count) / of + _Z**2 / 4) / (of + _Z**2)
    interval = centre - reach if count else 0.0, centre + reach if count < of else 1.0
    return Share(count, of, count / of, interval)


@dataclass(frozen=True)
class Figures:
    """One column of a table. All but `strict` are shares of all the labelled dialogs."""

    strict: Share
    concrete: Share
    with_confirmation: Share
    with_vague_and_generic: Share
    misrouted: Share

    @classmethod
    def of(cls, dialogs: Counter[tuple[Verdict, bool]]) -> "Figures":
        """From the dialogs with each verdict, and with a request or without."""

        def count(*wanted: Verdict, holding: Sequence[bool] = (True, False)) -> int:
            return sum(dialogs[each, holds] for each in wanted for holds in holding)

        total = dialogs.total()
        return cls(
            strict=share(count(*ROUTED, holding=[True]), count(*Verdict, holding=[True])),
            concrete=share(count(Verdict.CONCRETE), total),
            with_confirmation=share(count(*ROUTED), total),
            with_vague_and_generic=share(count(*ROUTED, Verdict.GENERIC), total),
            misrouted=share(count(Verdict.MISROUTED), total),
        )


@dataclass(frozen=True)
class Bin:
    """The requests that had about the same confidence."""

    score: float
    right: Share


def calibration(requests: Counter[tuple[int, bool]]) -> Iterator[Bin]:
    """From the right and wrong requests with each confidence, in thousandths."""
    for step in range(BINS):
        within = {k: n for k, n in requests.items() if min(k[0] * BINS // 1000, BINS - 1) == step}
        if total := sum(within.values()):
            mean = sum(score * count for (score, _), count in within.items()) / total / 1000
            yield Bin(mean, share(sum(n for (_, is_right), n in within.items() if is_right), total))


@dataclass(frozen=True)
class Confusion:
    truth: str
    guess: str
    count: int
    example: str


@dataclass(frozen=True)
class QuestionFigures:
    """How callers fared at it."""

    name: str
    attribute: str | None
    asked: int
    missed: int
    silent: int
    hung_up: int  # with a request still to be served
    misses: list[str]  # the commonest

    @property
    def trouble(self) -> int:
        return self.missed + self.silent + self.hung_up


Asked = tuple[str, str | None]  # a question's state, and the attribute that it asked for


def askings(account: Account) -> Iterator[tuple[Asked, str]]:
    """Each question, with what came of it."""
    is_served = False  # so that the caller may well leave, or fall silent
    for before, reply in pairwise(account.replies):
        is_served |= any(each.how == "done" for each in before.endings)
        is_served &= not (
            before.tasks or before.missed or (before.question and before.question.about)
        )
        if (question := reply.answering) and not question.in_passing:
            result = "miss" if reply.missed else "answer" if is_served else reply.input
            yield (question.question, question.expectation.asked), result


def questions(
    results: Counter[tuple[Asked, str]], misses: Mapping[Asked, Counter[str]]
) -> list[QuestionFigures]:
    """The most troublesome first."""
    asked = Counter[Asked]()
    for (question, _), count in results.items():
        asked[question] += count
    found = []
    for question, total in asked.items():
        missed, silent, left = (results[question, end] for end in ("miss", "silence", "disconnect"))
        quoted = [words for words, _ in Counter(misses.get(question)).most_common(_MOST_MISSES)]
        found.append(QuestionFigures(*question, total, missed, silent, left, quoted))
    return sorted(found, key=lambda each: (-each.trouble, -each.asked, each.name))
