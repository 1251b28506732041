"""One call: the loop that joins a channel, understanding, the flow, services and the log."""

import uuid
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from typing import TYPE_CHECKING, Self

from sds.attributes.base import Setting
from sds.authoring.model import Application
from sds.authoring.model.services import Service
from sds.channel import Channel, Listening, Prospect
from sds.errors import SdsError
from sds.events import (
    Action,
    CallerInput,
    Connect,
    Disconnect,
    Ending,
    Event,
    Hypothesis,
    Interpretation,
    Invoke,
    Keys,
    Listen,
    Piece,
    Say,
    Sentence,
    ServiceResult,
    Silence,
    Transfer,
    Trouble,
    Utterance,
)
from sds.flow.controller import step
from sds.flow.endings import last_endings
from sds.flow.state import FlowState
from sds.services.live import Attempt
from sds.services.outcomes import Arguments
from sds.store.journal import Journal
from sds.store.records import CallRecord, Turn
from sds.store.redactor import Redactor
from sds.store.transcriber import Transcriber
from sds.understanding.hints import Hinter
from sds.understanding.interpreting.interpreter import Interpreter

if TYPE_CHECKING:
    from sds.speech.engines import Recogniser
    from sds.store.log import CallLog

_UNLOGGED = "the call log cannot be written to"
ONE_MOMENT_AFTER = 0.8  # seconds of waiting for a service

Services = Callable[[Service, Arguments, str], Attempt]


@dataclass(frozen=True)
class Parts:
    """What the calls of an application share, for as long as one version of it is live."""

    application: Application
    interpreter: Interpreter
    hinter: Hinter
    model_version: str
    recogniser: Callable[[], "Recogniser"]  # loads it, the first time


class Call:
    """Give it a channel with `run`, or take it a turn at a time with `start` and `respond`."""

    def __init__(
        self,
        parts: Parts,
        services: Services,
        log: "CallLog | None",
        clock: Callable[[], datetime],
        caller: str | None,
        spot_check: bool = False,
        channel: str = "local",
    ) -> None:
        self.id = uuid.uuid4().hex
        # The last reply for the caller's ears and, unlike its Turn, with secrets left in.
        self.speech: list[Sentence] = []
        self.transfer: Transfer | None = None
        self.question: Listen | None = None
        self.state = FlowState()
        self._parts = parts
        self._application = parts.application
        self._services = services
        self._clock = clock
        self._caller = caller
        self._channel_name = channel
        self._spot_check = spot_check  # until the first request that could be served
        self._endings: list[Ending] = []  # in this turn
        self.redactor = Redactor(parts.application)
        self._journal = Journal(log, self.redactor)
        self.turns = self._journal.turns
        self._channel: Channel | None = None
        self._understood: tuple[Sequence[Hypothesis], Interpretation] | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.hang_up()

    @property
    def is_over(self) -> bool:
        return self.state.outcome is not None

    @property
    def recogniser(self) -> "Recogniser":
        """It hears through the language model of the version that this call began with."""
        return self._parts.recogniser()

    def start(self) -> Turn:
        if self.turns:
            raise SdsError("This call has already started.")
        application, started = self._application, self._clock().isoformat()
        record = CallRecord(
            id=self.id,
            application=application.name,
            application_version=application.version,
            model_version=self._parts.model_version,
            caller=self._caller,
            started=started,
            channel=self._channel_name,
        )
        is_logged = self._journal.open(record)
        return self._take(Connect(self._caller) if is_logged else Trouble(_UNLOGGED))

    def respond(self, said: CallerInput | str) -> Turn:
        """Answer the caller's turn. Text stands for speech, and empty text for silence."""
        if self.is_over or not self.turns:
            raise SdsError("This call is over." if self.turns else "Start the call first.")
        if isinstance(said, str):
            said = Utterance((Hypothesis(said.strip()),)) if said.strip() else Silence()
        return self._take(said)

    def hang_up(self) -> None:
        if self.turns and not self.is_over:
            self._take(Disconnect())

    def run(self, channel: Channel, on_turn: Callable[[Turn], None] = lambda turn: None) -> None:
        """Hold the whole call. `on_turn` sees each turn just before its reply is spoken."""
        self._channel, replied = channel, len(self.turns)

        def reply(turn: Turn) -> None:
            nonlocal replied
            replied = len(self.turns)
            if turn.input != "disconnect":
                on_turn(turn)
                channel.say(self.speech)

        with self:
            try:
                reply(self.start())
                while not self.is_over:
                    reply(self.respond(channel.listen(self.listening())))
            except Exception as error:
                # What broke may be what the apology needs, and the first error is the one to show.
                if not self.is_over:
                    with suppress(Exception):
                        self._take(Trouble(type(error).__name__))
                if len(self.turns) > replied:  # the apology
                    with suppress(Exception):
                        reply(self.turns[-1])
                raise

    def _take(self, given: CallerInput | Connect | Trouble) -> Turn:
        setting = self._setting()
        transcriber = Transcriber(self._application, self.redactor, setting, self.question)
        event: Event | None = self._interpret(given, setting)
        transcriber.heard(given, event)
        self.speech, self.question, self._understood, self._endings = [], None, None, []
        if isinstance(event, Interpretation) and event.spot_check:
            self._spot_check = False
        try:
            while event:
                self.state, actions = step(self._application, self.state, event, setting.now)
                event = self._perform(actions, transcriber)
        finally:
            endings = (*self._endings, *last_endings(self.state))
            turn = transcriber.turn(len(self.turns), self.state)
            self._journal.add(replace(turn, endings=endings))
        return self.turns[-1]

    def _interpret(self, given: CallerInput | Connect | Trouble, setting: Setting) -> Event:
        if not isinstance(given, Utterance | Keys):
            return given
        assert self.question, "a call that is not over is listening"
        interpreter, expectation = self._parts.interpreter, self.question.expectation
        if isinstance(given, Keys):
            return interpreter.keys(given.pressed, expectation, setting)
        # Turn-taking has usually asked about these very words already.
        if not self._understood or self._understood[0] != given.hypotheses:
            announced = self.redactor.is_one_announced
            heard = interpreter.speech(given.hypotheses, expectation, setting, announced)
            if self._spot_check and len(heard.requests) == 1:
                call_type = self._application.call_types[heard.requests[0].call_type]
                heard = replace(heard, spot_check=call_type.is_concrete)
            self._understood = given.hypotheses, heard
        return self._understood[1]

    def _perform(self, actions: Sequence[Action], transcriber: Transcriber) -> ServiceResult | None:
        for action in actions:
            transcriber.did(action)
            match action:
                case Say():
                    self.speech += self._sentences(action, transcriber.setting)
                case Listen():
                    self.question = action
                case Transfer():
                    self.transfer = action
                case Ending():
                    self._endings.append(action)
                case Invoke():
                    return self._invoke(action, transcriber)
        return None

    def _invoke(self, invoke: Invoke, transcriber: Transcriber) -> ServiceResult:
        service, key = self._application.services[invoke.service], uuid.uuid4().hex
        arguments = transcriber.arguments(invoke)
        if service.writes and not self._journal.begin_write(key, service.name, arguments):
            refusal = ServiceResult("error", detail=f"it was not sent, since {_UNLOGGED}")
            transcriber.served(invoke, refusal)
            return refusal
        attempt = self._services(service, invoke.arguments, key)
        result = None
        try:
            if self._channel and not attempt.is_over(within=ONE_MOMENT_AFTER):
                one_moment = Say((self._prompt("one-moment"),))
                transcriber.did(one_moment)
                self._channel.say([*self.speech, *self._sentences(one_moment, transcriber.setting)])
                self.speech = []
            result = attempt.result()
            return result
        finally:
            # Even if the caller has gone, a write is seen through and its end recorded.
            if not result and (service.writes or attempt.is_over(within=0)):
                result = attempt.result()
            if result:
                self._journal.end_write(key, result.status)
                transcriber.served(invoke, result)

    def listening(self) -> Listening:
        assert self.question, "a call that is not over is listening"
        expectation, setting, redactor = self.question.expectation, self._setting(), self.redactor
        announced = redactor.is_one_announced

        def redact(text: str) -> str:
            risk = redactor.finder.risk([Hypothesis(text)], expectation, setting, announced)
            return redactor.words(text, expectation, setting, risk)

        return Listening(
            expectation=expectation,
            hints=self._parts.hinter.hints(expectation, setting),
            timeout=self.question.timeout,
            secret=redactor.is_sensitive(expectation.asked),
            foresee=self._foresee,
            redact=redact,
            redact_prompt=redactor.prompt,
        )

    def _foresee(self, said: Utterance | Keys) -> Prospect:
        setting = self._setting()
        heard = self._interpret(said, setting)
        assert isinstance(heard, Interpretation)
        _, actions = step(self._application, self.state, heard, setting.now)
        says = (each for each in actions if isinstance(each, Say))
        invoked = (each.service for each in actions if isinstance(each, Invoke))
        return Prospect(
            heard,
            reply=tuple(sentence for say in says for sentence in self._sentences(say, setting)),
            writes=any(self._application.services[name].writes for name in invoked),
        )

    def _sentences(self, say: Say, setting: Setting) -> list[Sentence]:
        secret = self.redactor.pieces(say.pieces) != say.pieces
        sentences = self._application.phrasebook.sentences(say, setting)
        return [replace(each, secret=secret and not each.fixed) for each in sentences]

    def _prompt(self, name: str) -> Piece:
        text = self._application.prompts[name]
        return Piece(text.literal or "", recording=text.recording)

    def _setting(self) -> Setting:
        return Setting(self._application.locale, self._clock())
