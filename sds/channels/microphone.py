"""A call through this computer's microphone and loudspeaker. One side speaks at a time."""

from collections.abc import Sequence
from concurrent import futures
from contextlib import ExitStack
from functools import cache
from typing import Protocol, Self

import numpy as np

from sds.channel import Listening
from sds.channels.device import ONLY_ZEROS, POLL, Input, Output
from sds.channels.recorder import Recorder
from sds.errors import SdsError
from sds.events import CallerInput, Sentence
from sds.speech.audio import level, silence
from sds.speech.echo import EchoGuard
from sds.speech.engines import Recogniser, Samples
from sds.speech.speaker import Speaker
from sds.speech.turns import Turn

# Some microphones give exact zeros until someone speaks, so one such turn proves nothing.
DEAD_TURNS = 2


class Display(Protocol):
    """Shows callers that they are heard."""

    def show(self, level: float, words: str) -> None:
        """`level` is the root mean square, from 0 to 1. The words have been redacted."""

    def clear(self) -> None:
        """The turn is over."""


class Microphone:
    """The devices are open inside `with`. The recogniser is not needed until the first answer."""

    def __init__(
        self,
        recogniser: Recogniser | futures.Future[Recogniser],
        speaker: Speaker,
        *,
        recorder: Recorder | None = None,
        display: Display | None = None,
    ) -> None:
        self._recogniser = recogniser
        self._speaker = speaker
        self._recorder = recorder
        self._display = display
        self._turns = 0

    def __enter__(self) -> Self:
        with ExitStack() as streams:
            self._input = Input(streams)
            self._output = Output(streams, cushioned=isinstance(self._recogniser, futures.Future))
            self._streams = streams.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._streams.close()

    def say(self, sentences: Sequence[Sentence]) -> None:
        for sentence, samples in self._speaker.speak(sentences):
            self._output.play(samples)
            if self._recorder:
                self._recorder.add_prompt(sentence, samples)
        self._output.wait()

    def listen(self, listening: Listening) -> CallerInput:
        turn = Turn(self._wait_for_recogniser(), listening)
        self._output.remove_cushion()
        line = _Line(self._input, EchoGuard(self._output.end))
        redact = cache(listening.redact)  # the words change far less often than the level

        def show() -> None:
            if self._display and line.latest:
                self._display.show(max(map(level, line.latest)), redact(turn.words))

        try:
            answer = turn.take(line, show)
        finally:
            if self._display:
                self._display.clear()
        if self._recorder:
            self._recorder.add_answer(answer, np.concatenate([silence(0), *line.heard]), listening)
        self._check_for_life()
        return answer

    def _wait_for_recogniser(self) -> Recogniser:
        """Recording goes on meanwhile, so an early answer is not lost."""
        if not isinstance(self._recogniser, futures.Future):
            return self._recogniser
        while not self._recogniser.done():
            futures.wait([self._recogniser], POLL)
        return self._recogniser.result()

    def _check_for_life(self) -> None:
        self._turns += 1
        if self._input.only_zeros and self._turns >= DEAD_TURNS:
            raise SdsError(ONLY_ZEROS)


class _Line:
    """What the microphone hears after a prompt."""

    def __init__(self, source: Input, guard: EchoGuard) -> None:
        self._source = source
        self._guard = guard
        self.heard: list[Samples] = []
        self.latest: list[Samples] = []  # the last that came together

    def frames(self, wait: bool) -> list[Samples]:
        admitted = (self._guard.admit(frame, end) for frame, end in self._source.read(wait))
        frames = [frame for frame in admitted if frame is not None]
        self.heard += frames
        self.latest = frames or self.latest
        return frames
