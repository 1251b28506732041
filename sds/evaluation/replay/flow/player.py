"""Run a call through its dialog manager again. Services are never built: the log answers them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any, cast

from sds.attributes.base import Setting
from sds.authoring.model import Application
from sds.dialog import loop
from sds.dialog.loop import Serve
from sds.evaluation.replay.dialogs import Dialog
from sds.evaluation.replay.flow.replies import Difference, Reply, difference
from sds.evaluation.replay.flow.secrets import WITHHELD, Secrets, Undecided, alike
from sds.evaluation.replay.version import Version
from sds.events import (
    NOT_UNDERSTOOD,
    Connect,
    Disconnect,
    Event,
    Expectation,
    Fault,
    Interpretation,
    Invoke,
    Keys,
    Listen,
    Miss,
    Piece,
    Request,
    Say,
    ServiceResult,
    Silence,
    Transfer,
)
from sds.store.records import LoggedCall, ServiceRecord, Turn
from sds.store.redactor import TOKEN


class _Line:
    """One call in progress, with nobody on it."""

    def __init__(self, version: Version) -> None:
        self._application, self._loop = version.application, version.loop
        self._last = loop.Reply()

    @property
    def question(self) -> Listen | None:
        return self._last.question

    def take(self, event: Event | Disconnect | Fault, now: datetime, serve: Serve) -> Reply:
        setting, answering = Setting(self._application.locale, now), self.question
        self._last = last = self._loop.take(self._last, event, now, serve)
        return Reply(
            answering,
            heard=event if isinstance(event, Interpretation) else None,
            say=" ".join([self._words(each, setting) for each in last.each(Say)]),
            missed=any(last.each(Miss)),
            invoked=[(each.service, each.arguments) for each in last.each(Invoke)],
            question=last.question,
            outcome=last.outcome,
            transfer=last.first(Transfer),
            awaiting=last.awaiting.service if last.awaiting else None,
            has_fault=any(last.each(Fault)),
        )

    def _words(self, say: Say, setting: Setting) -> str:
        """A table's words, unlike the log's, still have their secrets."""
        phrasebook = self._application.phrasebook
        pieces = [
            Piece(WITHHELD)
            if piece.is_value and phrasebook.is_secret(piece) and not TOKEN.search(piece.text)
            else piece
            for piece in say.pieces
        ]
        return phrasebook.words(pieces, setting)


def play_table(version: Version, dialog: Dialog) -> list[Reply]:
    """Until the call ends or needs a service, since a table has no results of services."""
    line, setting = _Line(version), version.setting
    replies = [line.take(Connect(), setting.now, lambda invoke: None)]
    for turn in dialog.turns:
        if not line.question:
            break
        words, expectation = turn.words[dialog.columns[-1]], line.question.expectation
        heard = version.interpret(words, expectation, setting) if words else Silence()
        replies.append(line.take(heard, setting.now, lambda invoke: None))
    return replies


@dataclass(frozen=True)
class Run:
    """A logged call, replayed for as long as its answers answer the questions asked."""

    replies: list[Reply]
    differences: list[Difference | None]  # from the log, for each reply
    is_whole: bool


@dataclass(frozen=True)
class Player:
    version: Version
    call: LoggedCall
    logged: Sequence[Reply]
    has_secrets: bool
    understands_again: bool

    def play(self) -> Run:
        version, secrets = self.version, Secrets()
        line = _Line(version)
        services = _LoggedServices(version.application, secrets if self.has_secrets else None)
        zone = version.application.time_zone
        replies, differences = [], []
        for turn, logged in zip(self.call.turns, self.logged, strict=False):
            now = turn.time.astimezone(zone) if zone else turn.time
            event = self._event(turn, line.question, now)
            if self.has_secrets and isinstance(event, Interpretation):
                event = secrets.interpretation(event)
            secrets.begin_turn(turn.conditions)
            services.begin_turn(turn.services)
            try:
                replies.append(line.take(event, now, services.serve))
            except Undecided:
                break
            differences.append(found := difference(logged, replies[-1]))
            if not line.question or (found and found.stops_replay):
                break
        is_whole = len(replies) == len(self.logged) and not any(r.awaiting for r in replies[-1:])
        return Run(replies, differences, is_whole)

    def _event(
        self, turn: Turn, question: Listen | None, now: datetime
    ) -> Event | Disconnect | Fault:
        if question is None:
            return Connect(self.call.call.caller)
        if heard := turn.interpretation:
            if self.understands_again:
                return self._understand(turn, heard, question.expectation, now)
            return heard
        if turn.input in ("silence", "disconnect"):
            return Silence() if turn.input == "silence" else Disconnect()
        if turn.input == "trouble":
            return Fault(turn.fault or "")
        raise ValueError(f"turn {turn.number} has no interpretation")

    def _understand(
        self, turn: Turn, logged: Interpretation, expectation: Expectation, now: datetime
    ) -> Interpretation:
        application, understander = self.version.application, self.version.understander
        if self.has_secrets and is_redacted(turn):
            return _known_to(application, logged)
        setting = Setting(application.locale, now)
        if logged.keyed:
            return understander.understand(Keys(logged.text), expectation, setting)
        heard = self.version.interpret(turn.hypotheses, expectation, setting)
        # Chance decided this, and not the words.
        return replace(heard, spot_check=True) if logged.spot_check else heard


def is_redacted(turn: Turn) -> bool:
    """Whether some of the caller's words are gone, so that they cannot be understood again."""
    texts = (turn.heard or "", *(each.text for each in turn.hypotheses))
    return any(map(TOKEN.search, texts))


def _known_to(application: Application, heard: Interpretation) -> Interpretation:
    """Less the call-types and attributes that an edit has removed."""

    def values(given: Any) -> dict[str, str]:
        return {name: value for name, value in given.items() if name in application.attributes}

    def known(request: Request | None) -> Request | None:
        return request if request and request.call_type in application.call_types else None

    return replace(
        heard,
        call_type=heard.call_type if heard.call_type in application.call_types else NOT_UNDERSTOOD,
        requests=tuple(filter(known, heard.requests)),
        rival=known(heard.rival),
        further=known(heard.further),
    ).with_values(values)


class _LoggedServices:
    def __init__(self, application: Application, secrets: Secrets | None) -> None:
        self._services, self._secrets = application.services, secrets
        self._unused: list[ServiceRecord] = []
        self._reads: list[ServiceRecord] = []  # since the last write, which may have changed them

    def begin_turn(self, records: Sequence[ServiceRecord]) -> None:
        self._unused = list(records)

    def serve(self, invoke: Invoke) -> ServiceResult | None:
        """This turn's result for these arguments or, for a read, one from earlier in the call."""
        for record in (*self._unused, *reversed(self._reads)):
            if record.service == invoke.service and alike(record.arguments, invoke.arguments):
                if record in self._unused:
                    self._unused.remove(record)
                writes = self._services[invoke.service].writes
                self._reads = [] if writes else [*self._reads, record]
                data = self._secrets.withhold(record.data) if self._secrets else record.data
                return ServiceResult(cast(Any, record.status), data, record.detail)
        return None
