"""sds itself: the real call loop with its log and its defaults, on a wire in real time."""

import queue
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import replace

from benchmarks.reply_time.caller import PATIENCE, Caller, Exchange, Line, now
from benchmarks.reply_time.clips import Recording
from benchmarks.reply_time.shop import Shop, question
from benchmarks.reply_time.stages import (
    AUDIO,
    UNDERSTANDING,
    TimedChannel,
    TimedRecogniser,
    Timeline,
)
from sds.authoring.model.fixed_speech import fixed_sentences
from sds.channels.spoken import SpokenChannel
from sds.channels.wire import Frame, Signal
from sds.events import Disconnect
from sds.speech.engines import Samples, load_voice
from sds.speech.speaker import Speaker

ECHO = 0.25  # 12 dB down
IDLE_SECONDS = 5  # a little less than the wait before it asks again


class LiveWire(Line):
    """The caller's Line at one end, and a Wire at the other."""

    def __init__(self, has_echo: bool) -> None:
        super().__init__()
        self.play, self.stop, self.unplayed = (
            self.playout.play,
            self.playout.stop,
            self.playout.unplayed,
        )
        self._has_echo = has_echo
        self._signals: queue.SimpleQueue[Signal] = queue.SimpleQueue()

    def send(self, frame: Samples) -> None:
        played = self.playout.last_frame() if self._has_echo else None
        self._signals.put(Frame(frame) if played is None else Frame(frame + ECHO * played, played))

    def hang_up(self) -> None:
        self._signals.put(Disconnect())

    def receive(self, wait: bool) -> Sequence[Signal]:
        signals = []
        with suppress(queue.Empty):
            while True:
                signals.append(self._signals.get(block=wait and not signals, timeout=0.1))
        if signals and isinstance(signals[-1], Disconnect):
            self.hang_up()  # to be given every time
        return signals


class Ours:
    def __init__(self, shop: Shop) -> None:
        self._agent = shop.agent
        self._timeline = Timeline()
        self._recogniser = TimedRecogniser(shop.agent.recogniser, self._timeline)
        self._speaker = Speaker(load_voice("piper"))
        self._speaker.render(fixed_sentences(shop.agent.application))
        self._speaker.audio = self._timeline.timed(AUDIO, self._speaker.audio)

    def answer(self, recording: Recording) -> Exchange:
        with self._call(question(recording)) as (caller, wire):
            exchange = caller.say(recording)
            caller.wait(self._timeline.is_idle, PATIENCE)
        if exchange.seconds is None:
            return exchange
        replied = exchange.speech_ended + exchange.seconds
        played = wire.playout.start_of_sound(replied)
        stages = self._timeline.shares(exchange.speech_ended, played)
        stages[AUDIO] += replied - played  # the little silence with which a sound begins
        return replace(exchange, stages=stages, gap=wire.playout.longest_gap(since=replied))

    def idle_share(self) -> float:
        """The share of a core that it takes to listen to a quiet room, on an open loudspeaker."""

        def spent() -> float:
            return time.process_time() - time.thread_time()  # this thread is the caller

        with self._call(None, has_echo=True) as (caller, _):
            began, spent_before = now(), spent()
            caller.wait(lambda: False, IDLE_SECONDS)
            return (spent() - spent_before) / (now() - began)

    @contextmanager
    def _call(self, asked: str | None, has_echo: bool = False) -> Iterator[tuple[Caller, LiveWire]]:
        """A call in which the question has just been heard out."""
        self._timeline.spans.clear()
        wire = LiveWire(has_echo)
        call = self._agent.call(caller=asked)
        call.respond = self._timeline.timed(UNDERSTANDING, call.respond)
        channel = SpokenChannel(wire, self._recogniser, self._speaker)

        def hold() -> None:
            with channel:
                timed = TimedChannel(channel, self._timeline)
                call.run(timed, lambda turn: wire.heard(turn.heard) if turn.heard else None)

        with ThreadPoolExecutor(1) as thread:
            held = thread.submit(hold)
            try:
                caller = Caller(wire)
                caller.wait(wire.unplayed, PATIENCE)
                caller.listen()
                yield caller, wire
            finally:
                wire.hang_up()
                held.result()
