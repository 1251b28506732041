"""Quote a dialog in a report. The log has passed the redactor already, but a table has not."""

from functools import cached_property

from sds.evaluation.replay.dialogs import Dialog, Words
from sds.evaluation.replay.flow.replies import Reply
from sds.evaluation.replay.version import Version
from sds.events import Expectation, Interpretation
from sds.store.redactor import Redactor

_LONGEST = 1000  # characters


class Quoter:
    def __init__(self, dialog: Dialog, version: Version) -> None:
        self._dialog, self._version = dialog, version

    def words(self, words: Words) -> str:
        return self._caller(words[0].text, Expectation()) if words else ""

    def exchange(self, reply: Reply) -> tuple[str, str]:
        """What the caller said, and what the system answered."""
        if not (reply.heard and reply.answering):
            return "", reply.say
        if self._dialog.logged:
            return reply.heard.text[:_LONGEST], reply.say
        self._redactor.interpretation(reply.heard)  # so that it knows these values' secrets
        caller = self._caller(reply.heard.text, reply.answering.expectation)
        return caller, self._redactor.data(reply.say)

    def _caller(self, text: str, expectation: Expectation) -> str:
        if not self._dialog.logged:
            text = self._redactor.words(text, expectation, self._version.setting)
        return text[:_LONGEST]

    @cached_property
    def _redactor(self) -> Redactor:
        redactor, setting = Redactor(self._version.application), self._version.setting
        for turn in self._dialog.turns:  # a card number may come in pieces
            for best in turn.words[self._dialog.columns[0]][:1]:
                risk = redactor.risk([best], Expectation(), setting)
                redactor.follow(Interpretation(best.text), Expectation(), risk, setting)
        return redactor
