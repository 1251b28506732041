"""One side of a comparison: a dialog, as one version hears it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from sds.evaluation.replay.dialogs import Dialog, Words
from sds.evaluation.replay.flow.player import is_redacted
from sds.evaluation.replay.quoting import Quoter
from sds.evaluation.replay.routing.verdicts import ROUTE, Guess, Verdict, standing
from sds.evaluation.replay.version import Version, to_classify
from sds.events import Hypothesis


@dataclass(frozen=True)
class Side:
    version: Version
    dialog: Dialog
    understands_again: bool
    has_secrets: bool  # their tokens, that is
    is_taught: bool  # a model that learned from this dialog cannot be scored on it

    def scored(self) -> Iterator[Words]:
        dialog = self.dialog
        return (to_classify(turn.words[c]) for turn in dialog.turns for c in dialog.columns)

    def utterances(self) -> Iterator[Words]:
        """All that the live model will classify, so that it can be embedded in one batch."""
        dialog = self.dialog
        if not self.is_taught:
            yield from self.scored()
        for turn in dialog.logged.turns if dialog.logged and self.understands_again else ():
            if turn.hypotheses and not is_redacted(turn):
                yield turn.hypotheses
                # Where a turn may hold two requests, each clause is classified too.
                joints = self.version.setting.language.lexicon.pattern("classifier.joints")
                if len(clauses := joints.split(turn.hypotheses[0].text)) > 1:
                    yield tuple(map(Hypothesis, clauses))

    @cached_property
    def guesses(self) -> dict[str, list[Guess]]:
        return {
            column: self.version.guesses(self.dialog, column, as_written=self.is_taught)
            for column in self.dialog.columns
        }

    @cached_property
    def quoter(self) -> Quoter:
        return Quoter(self.dialog, self.version)

    @property
    def heard(self) -> list[Guess]:
        return self.guesses[self.dialog.columns[-1]]

    def verdict(self, turns: slice = slice(None)) -> Verdict:
        return self.version.judge.verdict(self.heard[turns], ROUTE)

    @property
    def standing(self) -> int:
        return standing(self.verdict(), self.version.judge.holds_request(self.heard))
