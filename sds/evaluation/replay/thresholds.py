"""Hold labelled dialogs with each pair of thresholds, and recommend one from half of them."""

import hashlib
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from sds.evaluation.replay.dialogs import Dialog
from sds.evaluation.replay.figures import Figures, Share
from sds.evaluation.replay.player import Hearing, Run
from sds.evaluation.replay.verdicts import ROUTE, Verdict
from sds.evaluation.replay.version import Version

TUNING, HELD_OUT = range(2)
FEWEST_DIALOGS = 10  # with a request, in each half
MOST_DIALOGS = 400  # each is held many times

# A request that is not routed costs 1.
_MISROUTE_COST = 1.0  # on top of that
_WRONG_VALUE_COST = 2.0
_CONFIRMATION_COST = 0.1

_STEPS = [*(step / 10 for step in range(1, 10)), 0.95, 0.99]  # many confidences are near 1

Pair = tuple[float, float]
Thresholds = tuple[float, float, float]  # low, high and commit


class _Outcome(NamedTuple):
    verdict: Verdict
    holds_request: bool
    confirmations: int
    wrong_values: int


@dataclass(frozen=True)
class Trial:
    """How dialogs go with one pair of thresholds."""

    low: float
    high: float
    commit: float  # which follows from `high`
    strict: Share
    misrouted: Share
    confirmations: float  # for each dialog
    wrong_values: int

    @classmethod
    def of(cls, thresholds: Thresholds, outcomes: Sequence[_Outcome]) -> "Trial":
        figures = Figures.of(Counter((each.verdict, each.holds_request) for each in outcomes))
        asked = sum(each.confirmations for each in outcomes) / max(len(outcomes), 1)
        wrong = sum(each.wrong_values for each in outcomes)
        return cls(*thresholds, figures.strict, figures.misrouted, asked, wrong)

    @property
    def cost(self) -> float:
        unrouted = self.strict.of - self.strict.count
        harm = _MISROUTE_COST * self.misrouted.count + _WRONG_VALUE_COST * self.wrong_values
        return unrouted + harm + _CONFIRMATION_COST * self.confirmations * self.misrouted.of


@dataclass(frozen=True)
class Recommendation:
    """Both trials are on dialogs that had no part in the choice."""

    recommended: Trial
    current: Trial
    chosen_on: int  # dialogs


class Sweep:
    """It does its work only when it is asked for a result."""

    def __init__(self, version: Version, dialogs: Sequence[Dialog], column: str) -> None:
        self.dialogs = dialogs
        self._version, self._column = version, column
        self._own = version.application.low, version.application.high
        steps = sorted({*_STEPS, *self._own})
        self._pairs = [(low, high) for high in steps for low in steps if low <= high]
        self._thresholds = {pair: (*pair, version.commit(pair[1])) for pair in self._pairs}

    @cached_property
    def trials(self) -> list[Trial]:
        return [
            Trial.of(self._thresholds[pair], [each[pair] for each in self._outcomes])
            for pair in self._pairs
        ]

    @property
    def current(self) -> Trial:
        return self.trials[self._pairs.index(self._own)]

    @cached_property
    def recommendation(self) -> Recommendation | None:
        """The pair that costs least or, of several, the one nearest to the application's own."""

        def trial(pair: Pair, half: int) -> Trial:
            both = zip(self.dialogs, self._outcomes, strict=True)
            return Trial.of(
                self._thresholds[pair], [each[pair] for d, each in both if half_of(d.id) == half]
            )

        def merit(pair: Pair) -> tuple[float, float]:
            distance = abs(pair[0] - self._own[0]) + abs(pair[1] - self._own[1])
            return round(trial(pair, TUNING).cost, 6), distance

        tuning, current = trial(self._own, TUNING), trial(self._own, HELD_OUT)
        if min(tuning.strict.of, current.strict.of) < FEWEST_DIALOGS:
            return None
        best = trial(min(self._pairs, key=merit), HELD_OUT)
        return Recommendation(best, current, chosen_on=tuning.misrouted.of)

    @cached_property
    def _outcomes(self) -> list[dict[Pair, _Outcome]]:
        hearings = [Hearing(self._version, dialog, self._column) for dialog in self.dialogs]
        self._version.prepare(words for each in hearings for words in each.utterances())
        outcomes: list[dict[Pair, _Outcome]] = [{} for _ in hearings]
        for pair in self._pairs:
            version = self._version.with_thresholds(*pair)
            for hearing, known in zip(hearings, outcomes, strict=True):
                if pair not in known:
                    run = replace(hearing, version=version).hold()
                    known |= dict.fromkeys(self._pairs_like(pair, run), _outcome(run))
        return outcomes

    def _pairs_like(self, pair: Pair, run: Run) -> Iterator[Pair]:
        """Raising a threshold changes nothing until it passes a confidence that had reached it."""
        confidences, bars = sorted([*_confidences(run), 1.0]), self._thresholds[pair]
        limits = [confidences[bisect_left(confidences, each)] for each in bars]
        for other, raised in self._thresholds.items():
            if all(
                bar <= each <= most for bar, each, most in zip(bars, raised, limits, strict=True)
            ):
                yield other


def _confidences(run: Run) -> Iterator[float]:
    for reply in run.account.replies:
        if heard := reply.heard:
            others = *heard.requests, heard.rival, *heard.afterwards, heard.unserved
            yield from (each.score for each in others if each)
            yield from (heard.score, heard.kind_score, heard.choice_score)
            yield from heard.all_confidences.values()


def _outcome(run: Run) -> _Outcome:
    asked = sum(bool(each.question and each.question.about) for each in run.account.replies)
    return _Outcome(run.verdict(ROUTE), bool(run.hearing.requests), asked, len(run.wrong_values))


def lot(dialog: str) -> bytes:
    """By its name alone, so that it keeps its half and its place in the sample as the log grows."""
    return hashlib.sha256(dialog.encode()).digest()[::-1]


def half_of(dialog: str) -> int:
    return lot(dialog)[-1] % 2
