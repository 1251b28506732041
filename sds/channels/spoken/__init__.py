"""A spoken call over any wire, in which both sides may speak at once."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import nullcontext
from functools import cache
from typing import Protocol, Self

import numpy as np

from sds.channel import Listening
from sds.channels.recorder import Recorder
from sds.channels.spoken.barge_in import Prompt
from sds.channels.spoken.front_end import FrontEnd
from sds.channels.spoken.keypad import Keypad, Reminder
from sds.channels.spoken.latency import LatencyTimer
from sds.channels.spoken.message_turn import MessageTurn
from sds.channels.spoken.playback import Background, Playback, on_a_thread
from sds.channels.spoken.turn import Turn
from sds.channels.wire import Frame, Signal, Wire
from sds.events import CallerInput, Disconnect, Keys, Sentence, Silence, Utterance
from sds.speech.audio import level, silence
from sds.speech.deadlines import TimedRecogniser, Tracker
from sds.speech.engines import RATE, Recogniser, Samples
from sds.speech.speaker import Speaker
from sds.speech.vad import FRAME, frames_in

STALE = frames_in(1.0)  # what was said before this, while a service was at work, answers nothing


class Display(Protocol):
    """Shows callers that they are heard."""

    def show(self, level: float, words: str) -> None:
        """`level` is the root mean square, from 0 to 1. The words have been redacted."""

    def clear(self) -> None:
        """The turn is over."""


class SpokenChannel:
    """Leaving `with` waits until the last words have been heard."""

    is_duplex = True

    def __init__(
        self,
        wire: Wire,
        recogniser: Recogniser | Future[Recogniser],
        speaker: Speaker,
        *,
        reminder: Reminder = lambda heard: (),
        recorder: Recorder | None = None,
        display: Display | None = None,
        on_reply: Callable[[float], None] = lambda seconds: None,
        searching: Tracker = nullcontext,
        background: Background = on_a_thread,
    ) -> None:
        """`on_reply` is told the time from the caller's last sound to the reply's first."""
        self._wire = wire
        self._recogniser = TimedRecogniser(recogniser, searching)
        self._speaker = speaker
        self._reminder = reminder
        self._recorder = recorder
        self._display = display
        self._latency = LatencyTimer(on_reply)
        self._background = background
        self._front_end = FrontEnd()
        self._keypad = Keypad()
        self._playback = self._prepare(())
        self._prompt: Prompt | None = None
        self._speculated = 0  # how many of its sentences were begun before `say` was given them

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        try:
            while kind is not KeyboardInterrupt and self._playback.is_playing:
                if Disconnect() in self._wire.receive(wait=True):
                    break
        finally:
            self._retire_playback()

    def say(self, sentences: Sequence[Sentence]) -> None:
        sentences, playback = _split_opening(sentences), self._playback
        begun, self._speculated = self._speculated, 0
        if _texts(sentences[:begun]) != _texts(playback.sentences[:begun]):
            playback.drop()  # as when the shop closed after the speculative reply was made
            self._playback, begun = self._prepare(()), 0
        # Only now is it known for sure which of them hold a secret.
        self._playback.sentences[:begun] = sentences[:begun]
        self._playback.add(sentences[begun:])
        self._playback.play()

    def listen(self, listening: Listening) -> CallerInput:
        self._prompt = Prompt(self._playback, listening.expectation, self._prompt)
        if listening.expectation.message:
            return self._take_message(listening, self._prompt)
        turn = Turn(
            listening,
            self._prompt,
            self._front_end,
            self._keypad,
            self._recogniser,
            self._prepare,
            self._reminder,
        )
        heard: list[Samples] = []
        try:
            answer = self._take(turn, heard, cache(listening.redact))
        except BaseException:
            if turn.reply:
                turn.reply.drop()
            raise
        finally:
            self._retire_playback()
            if self._display:
                self._display.clear()
        if not isinstance(answer, Keys):
            self._keypad.forget()
        if self._recorder and isinstance(answer, Utterance | Silence):
            self._recorder.add_answer(answer, np.concatenate([silence(0), *heard]), listening)
        if turn.reply and turn.answered:
            self._playback, self._speculated = turn.reply, len(turn.reply.sentences)
        return answer

    def _take(self, turn: Turn, heard: list[Samples], redact: Callable[[str], str]) -> CallerInput:
        signals = self._without_stale_frames(self._wire.receive(wait=False))
        while True:
            for to_come, signal in zip(reversed(range(len(signals))), signals, strict=True):
                if isinstance(signal, Disconnect):
                    return turn.answered or signal
                if isinstance(signal, Keys):
                    if turn.press(signal.pressed):
                        self._latency.start()
                    continue
                frame = turn.hear(signal)
                if frame.is_voiced:
                    self._latency.start(seconds_ago=to_come * FRAME / RATE)
                if self._recorder and (frame.is_voiced or not self._playback.is_playing):
                    heard.append(frame.samples)
                if self._display and not to_come:
                    self._display.show(level(frame.samples), redact(turn.words))
            # After any work, look again before deciding: the caller may have gone on meanwhile.
            has_worked = turn.speculate()
            if not has_worked and (answer := turn.decide()):
                if isinstance(answer, Silence):
                    self._latency.cancel()
                return answer
            signals = self._wire.receive(wait=not has_worked)

    def _take_message(self, listening: Listening, prompt: Prompt) -> CallerInput:
        turn = MessageTurn(listening, prompt, self._front_end, self._keypad, self._recogniser)
        answer = None
        try:
            while not answer:
                for signal in self._wire.receive(wait=True):
                    if answer := turn.take(signal):
                        break
                    if self._display and isinstance(signal, Frame):
                        self._display.show(level(signal.heard), "")
        finally:
            self._retire_playback()
            if self._display:
                self._display.clear()
        if self._recorder and isinstance(answer, Utterance) and answer.recording:
            sound = np.concatenate([clip.sound for clip in answer.recording.clips])
            self._recorder.add_answer(answer, sound, listening)
        return answer

    def _without_stale_frames(self, signals: Sequence[Signal]) -> Sequence[Signal]:
        for signal in signals[:-STALE]:
            if isinstance(signal, Frame):
                self._front_end.process(signal, muted=True)
        return [*(each for each in signals[:-STALE] if isinstance(each, Keys)), *signals[-STALE:]]

    def _prepare(self, sentences: Sequence[Sentence]) -> Playback:
        playback = Playback(self._wire, self._speaker, self._background, self._latency.stop)
        if sentences:
            playback.add(_split_opening(sentences))
        return playback

    def _retire_playback(self) -> None:
        playback, self._playback = self._playback, self._prepare(())
        playback.drop()
        if self._recorder:
            for sentence, samples in playback.heard():
                self._recorder.add_prompt(sentence, samples)


def _split_opening(sentences: Sequence[Sentence]) -> list[Sentence]:
    return [*sentences[0].parts(), *sentences[1:]] if sentences else []


def _texts(sentences: Sequence[Sentence]) -> list[str]:
    return [sentence.text for sentence in sentences]
