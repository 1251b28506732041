"""The checks of `sds doctor`. Each uses the real thing, and raises SdsError if that fails."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from sds.agent import Agent
from sds.authoring.loader import load_application
from sds.authoring.model import Application
from sds.authoring.model.fixed_speech import fixed_sentences
from sds.channels.microphone import try_devices
from sds.errors import SdsError
from sds.events import Hints
from sds.ngram.model import load_model
from sds.speech.engines import RATE, Samples, load_recogniser, load_voice
from sds.speech.recording import transcribe
from sds.speech.speaker import Speaker, synthesise
from sds.store.log import CallLog
from sds.support import paths

_TEST_SENTENCE = "I would like to know my account balance."


@dataclass
class Checkup:
    app: str
    asr: str | None
    voice: str | None
    render_all: bool
    _speech: Samples | None = None

    def checks(self) -> dict[str, Callable[[], str]]:
        return {
            "application": self._check_application,
            "understanding": self._check_understanding,
            "language model": self._check_language_model,
            "voice": self._check_voice,
            "recogniser": self._check_recogniser,
            "devices": try_devices,
            "call log": lambda: CallLog().database.name,
        }

    @cached_property
    def _application(self) -> Application:
        return load_application(self.app)

    def _check_application(self) -> str:
        return str(self._application.file)

    def _check_understanding(self) -> str:
        Agent(self._application).understand(_TEST_SENTENCE)
        return f"{len(self._application.call_types)} call-types; models are in {paths.cache()}"

    def _check_language_model(self) -> str:
        return str(load_model(self._application).arpa)

    def _check_voice(self) -> str:
        voice = load_voice(self.voice)
        self._speech = synthesise(voice, _TEST_SENTENCE)
        if not self._speech.any():
            raise SdsError("The voice makes no sound. Try another with --voice.")
        if self.render_all:
            Speaker(voice).render(fixed_sentences(self._application))
        name = voice.identity.partition(":")[0]
        return f"{name} spoke a test sentence of {len(self._speech) / RATE:.1f} s"

    def _check_recogniser(self) -> str:
        recogniser = load_recogniser(self.asr)
        if self._speech is None:
            return "loaded, but there is no voice to test it with"
        if hypotheses := transcribe(recogniser, self._speech, Hints()):
            return f"heard it as {hypotheses[0].text!r}"
        raise SdsError("The recogniser heard nothing in the test sentence. Is it an English model?")
