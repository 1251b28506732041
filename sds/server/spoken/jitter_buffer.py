"""Turn packets that come when they please into frames that never stop."""

import threading
import time
from collections import deque
from collections.abc import Callable

import numpy as np

from sds.channels.wire import Frame, Signal
from sds.events import Disconnect, Keys
from sds.server.spoken.codecs import AudioPacket, Upsampler
from sds.speech.audio import silence
from sds.speech.engines import RATE, Samples
from sds.speech.vad import FRAME

JITTER = 0.2  # seconds by which a packet may be late before silence takes its place
BACKLOG = 60 * RATE // FRAME  # frames kept for a call that is not listening
_FRAME_SECONDS = FRAME / RATE


class CutShort(Exception):
    """Raised once in the call, which then apologises and hands the caller over."""


class JitterBuffer:
    """The event loop puts things in, and the call's thread takes them out."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self.is_closed = False
        self._clock = clock
        self._changed = threading.Condition()
        self._signals: deque[Signal] = deque(maxlen=BACKLOG)
        self._unframed = silence(0)
        self._upsampler = Upsampler()
        self._heard_until = clock()
        self._slack = JITTER
        self._is_cut = False

    def hear(self, sound: AudioPacket) -> None:
        if not len(sound.samples):
            return
        samples = sound.samples if sound.rate == RATE else self._upsampler.upsample(sound.samples)
        with self._changed:
            # Counted twice, so that lost packets never add up to a pause in the middle of a word.
            self._heard_until = min(self._heard_until + 2 * sound.seconds, self._clock())
            self._slack = JITTER + sound.seconds
            self._frame(samples)

    def press(self, keys: Keys) -> None:
        with self._changed:
            self._signals.extend(map(Keys, keys.pressed))
            self._changed.notify()

    def cut_short(self) -> None:
        self._is_cut = True

    def close(self) -> None:
        with self._changed:
            self.is_closed = True
            self._changed.notify()

    def receive(self, wait: bool) -> list[Signal]:
        with self._changed:
            self._fill_gap()
            if wait and not self._signals and not self.is_closed:
                self._changed.wait(_FRAME_SECONDS + (_FRAME_SECONDS if self._slack else 0))
                self._fill_gap()
            if self._is_cut and not self.is_closed:
                self._is_cut = False
                raise CutShort
            signals = list(self._signals)
            self._signals.clear()
            return [*signals, Disconnect()] if self.is_closed else signals

    def _fill_gap(self) -> None:
        gap = self._clock() - self._heard_until
        if gap > self._slack and not self.is_closed:
            self._heard_until += gap
            self._slack = 0
            self._frame(silence(min(gap, BACKLOG * _FRAME_SECONDS)))

    def _frame(self, samples: Samples) -> None:
        samples = np.concatenate([self._unframed, samples])
        whole = len(samples) // FRAME * FRAME
        self._unframed = samples[whole:]
        if whole:
            self._signals.extend(map(Frame, samples[:whole].reshape(-1, FRAME)))
            self._changed.notify()
