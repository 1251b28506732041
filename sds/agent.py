"""An application that is ready to take calls."""

from collections.abc import Callable, Sequence
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from sds.attributes.base import Setting
from sds.authoring.diagnostics import did_you_mean
from sds.authoring.loader import load_application
from sds.authoring.model import Application
from sds.call import Call, Parts, Services
from sds.errors import SdsError
from sds.events import Expectation, Hypothesis, Interpretation
from sds.services.live import LiveAttempt
from sds.understanding.classifier import Teaching, load_classifier
from sds.understanding.hints import Hinter
from sds.understanding.interpreter import Interpreter

if TYPE_CHECKING:
    from sds.speech.engines import Recogniser, Samples
    from sds.store.log import CallLog


def load(app: str | Path = "bank", *, asr: str | None = None) -> "Agent":
    """Load a folder, an XML file or a bundled application. `asr` is as on the command line."""
    return Agent(load_application(app), asr=asr)


class Agent:
    def __init__(self, application: Application, *, asr: str | None = None) -> None:
        self.application = application
        self.asr = asr
        self._classifier = classifier = load_classifier(
            [Teaching.of(c) for c in application.call_types.values()]
        )
        self.interpreter = Interpreter(application, classifier)
        self._parts = Parts(application, self.interpreter, Hinter(application), classifier.version)

    def call(
        self,
        *,
        caller: str | None = None,
        now: datetime | None = None,
        log: bool = True,
        services: Services = LiveAttempt,
    ) -> Call:
        """A new call from this number. `now` stops its clock at that time."""
        return Call(self._parts, services, self.log if log else None, self.clock(now), caller)

    def understand(
        self, said: "str | Samples", expect: str | None = None, now: datetime | None = None
    ) -> Interpretation:
        """Interpret text or 16 kHz audio. `expect` is "yes-no" or the name of an attribute."""
        expectation = self.expectation(expect)
        setting = Setting(self.application.locale, self.clock(now)())
        hypotheses: tuple[Hypothesis, ...]
        if isinstance(said, str):
            hypotheses = (Hypothesis(said.strip()),) if said.strip() else ()
        else:
            from sds.speech.recording import transcribe

            hints = self._parts.hinter.hints(expectation, setting)
            hypotheses = transcribe(self.recogniser, said, hints)
        if not hypotheses:
            return Interpretation("")
        return self.interpreter.speech(hypotheses, expectation, setting)

    def expectation(self, expect: str | None) -> Expectation:
        attributes = self.application.attributes
        if expect is None:
            return Expectation(accepted=tuple(attributes))
        if expect in attributes:
            return Expectation(asked=expect)
        if expect == "yes-no":
            return Expectation(yes_no=True)
        advice = did_you_mean(expect, ["yes-no", *attributes])
        raise SdsError(f"'{expect}' is neither yes-no nor an attribute{advice}")

    @cached_property
    def recogniser(self) -> "Recogniser":
        """Hears through the application's language model, which is built now if need be."""
        from sds.language.model import load_model
        from sds.speech.engines import load_recogniser
        from sds.speech.rescoring import Rescored

        return Rescored(load_recogniser(self.asr), load_model(self.application), self._is_request)

    def _is_request(self, hypotheses: Sequence[Hypothesis]) -> bool:
        name, score = self._classifier.rank(hypotheses)[0]
        return self.application.call_types[name].is_request and score >= self.application.low

    @cached_property
    def log(self) -> "CallLog":
        from sds.store.log import CallLog

        return CallLog()

    def clock(self, stopped_at: datetime | None) -> Callable[[], datetime]:
        """Tells the time where the application is."""
        zone = self.application.time_zone
        if stopped_at and not stopped_at.tzinfo:
            stopped_at = stopped_at.replace(tzinfo=zone)
        return lambda: (stopped_at or datetime.now()).astimezone(zone)
