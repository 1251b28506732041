"""A turn that is a voice message: the prompt, a beep, and then all that the caller says."""

from sds.channel import Listening
from sds.channels.spoken.barge_in import Prompt
from sds.channels.spoken.front_end import FrontEnd
from sds.channels.spoken.keypad import Keypad
from sds.channels.wire import Frame, Signal
from sds.events import CallerInput, Disconnect, Keys, Sentence, Utterance
from sds.speech.audio import tone
from sds.speech.engines import Recogniser
from sds.speech.messages import MessageRecorder

BEEP_SECONDS = 0.4
BEEP = Sentence("", sound=tone(1_000, BEEP_SECONDS))


class MessageTurn:
    def __init__(
        self,
        listening: Listening,
        prompt: Prompt,
        front_end: FrontEnd,
        keypad: Keypad,
        recogniser: Recogniser,
    ) -> None:
        limits = listening.expectation.message
        assert limits, "the question asks for a message"
        self._recorder = MessageRecorder(recogniser, listening.hints, limits)
        self._timeout = listening.timeout
        self._prompt, self._front_end, self._keypad = prompt, front_end, keypad
        prompt.playback.add([BEEP])
        prompt.playback.play()

    def take(self, signal: Signal) -> CallerInput | None:
        """The caller's turn, once it is over."""
        if isinstance(signal, Frame):
            return self._hear(signal)
        if isinstance(signal, Disconnect):
            message = self._recorder.finish("hangup")
            return message if isinstance(message, Utterance) else signal
        if self._recorder.has_begun:
            self._keypad.entry = signal.pressed
            self._keypad.take()  # so that more of these keys do not answer the next question
            return self._recorder.finish("key")
        return self._before_any_words(signal)

    def _hear(self, frame: Frame) -> CallerInput | None:
        self._keypad.pause += 1
        playback = self._prompt.playback
        # Some callers begin while it is still beeping.
        is_early = playback.left_of(len(playback.sentences) - 1) > BEEP_SECONDS
        heard = self._front_end.process(frame, muted=is_early)
        if is_early:
            return None
        self._recorder.add(heard.samples, heard.is_voiced)
        ending = self._recorder.ending(self._timeout)
        return self._recorder.finish(ending) if ending else None

    def _before_any_words(self, keys: Keys) -> Keys | None:
        """The caller may want a person instead."""
        return self._keypad.take() if self._keypad.press(keys.pressed, self._prompt) else None
