"""The default microphone and loudspeaker, through PortAudio."""

import sys
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import ExitStack
from types import ModuleType
from typing import Any

import numpy as np
import soxr

from sds.errors import SdsError
from sds.speech.audio import level, resample, silence
from sds.speech.engines import RATE, Samples
from sds.speech.vad import FRAME

BLOCK = 0.016  # seconds of audio for each callback: half a frame
BACKLOG = 60.0  # seconds of unread audio that are kept
CUSHION = 0.25  # seconds; importing a large library holds up the callbacks almost that long
STALLED = 5.0  # seconds without a callback
POLL = 0.05  # no wait is longer, so that Ctrl-C gets through on Windows too
WITHOUT_AUDIO = "or talk with --text or --audio FILE"
ONLY_ZEROS = (
    "The microphone gives only zeros. Unmute it, check which one is the default, and "
    "let your terminal use it in the system's privacy settings."
)


class NoDevice(SdsError):
    """There is no microphone or no loudspeaker to open."""


def try_devices() -> str:
    """Open both devices, and say what the microphone gives in a second."""
    with ExitStack() as streams:
        microphone = Input(streams)
        Output(streams)
        frames: list[Samples] = []
        while len(frames) * FRAME < RATE:
            frames += [frame for frame, _ in microphone.read(wait=True)]
    if microphone.only_zeros:
        raise SdsError(ONLY_ZEROS)
    return f"the microphone's level is {20 * np.log10(level(np.concatenate(frames))):.0f} dB"


class Input:
    """Records all the time, until `streams` closes. Times are those of `time.monotonic`."""

    def __init__(self, streams: ExitStack) -> None:
        self.only_zeros = True
        self._blocks: deque[tuple[Samples, float]] = deque(maxlen=round(BACKLOG / BLOCK))
        self._arrived = threading.Event()
        self._unframed = silence(0)
        self._stream = _Stream("input", self._capture, streams)
        self._resampler = soxr.ResampleStream(self._stream.rate, RATE, 1)

    def read(self, wait: bool) -> list[tuple[Samples, float]]:
        """The frames recorded since the last reading, each with the time of its end."""
        if wait and not self._arrived.wait(POLL):
            self._stream.check()
        self._arrived.clear()
        frames = []
        while self._blocks:
            block, end = self._blocks.popleft()
            self.only_zeros = self.only_zeros and not block.any()
            self._unframed = np.concatenate([self._unframed, self._resampler.resample_chunk(block)])
            while len(self._unframed) >= FRAME:
                frame, self._unframed = self._unframed[:FRAME], self._unframed[FRAME:]
                frames.append((frame, end - (len(self._unframed) + self._resampler.delay()) / RATE))
        return frames

    def _capture(self, block: Samples, times: Any) -> None:
        now = time.monotonic()
        # Hosts that cannot tell when a block was recorded give zero.
        age = times.currentTime - times.inputBufferAdcTime if times.inputBufferAdcTime else 0
        self._blocks.append((block.copy(), now - max(age - BLOCK, 0)))
        self._arrived.set()


class Output:
    """Runs all the time, until `streams` closes, so that a reply never waits for it to open."""

    def __init__(self, streams: ExitStack, cushioned: bool = False) -> None:
        """`cushioned` sound comes a little late, but does not stutter while libraries load."""
        self.end = 0.0  # when the last sample played leaves the loudspeaker
        self._queue: deque[Samples] = deque()
        self._cushioned = cushioned
        self._closing = streams.enter_context(ExitStack())
        self._stream = _Stream("output", self._fill, self._closing, CUSHION if cushioned else None)

    def remove_cushion(self) -> None:
        if self._cushioned:
            self._cushioned = False
            self._closing.close()
            self._stream = _Stream("output", self._fill, self._closing)

    def play(self, samples: Samples) -> None:
        """Returns at once. The samples follow those already queued."""
        self._queue.append(resample(samples, RATE, self._stream.rate))

    def wait(self) -> None:
        """Returns once all has been heard."""
        while self._queue or time.monotonic() < self.end:
            time.sleep(BLOCK)
            self._stream.check()

    def _fill(self, block: Samples, times: Any) -> None:
        block.fill(0)
        filled = 0
        while self._queue and filled < len(block):
            playing = self._queue[0]
            part = playing[: len(block) - filled]
            block[filled : filled + len(part)] = part
            filled += len(part)
            delay = times.outputBufferDacTime - times.currentTime if times.currentTime else 0
            delay = delay if 0 < delay < STALLED else self._stream.latency
            self.end = time.monotonic() + delay + filled / self._stream.rate
            if len(part) == len(playing):
                self._queue.popleft()
            else:
                self._queue[0] = playing[len(part) :]


class _Stream:
    """A running mono stream, and the ways in which it fails."""

    def __init__(
        self,
        direction: str,
        handle: Callable[[Samples, Any], None],
        streams: ExitStack,
        latency: float | None = None,
    ) -> None:
        self._name = "microphone" if direction == "input" else "loudspeaker"
        self._handle = handle
        self._fault: Exception | None = None
        sounddevice = _import_sounddevice()
        try:
            self._stream = self._open(sounddevice, direction, latency)
            streams.callback(self._stream.close)
            self._stream.start()
        except sounddevice.PortAudioError as error:
            raise NoDevice(
                f"No {self._name} can be opened ({error}). Connect one and make it the default "
                f"in the system's sound settings, {WITHOUT_AUDIO}."
            ) from error
        self._last_callback = time.monotonic()
        self.rate: float = self._stream.samplerate
        self.latency: float = self._stream.latency

    def check(self) -> None:
        if self._fault:
            raise self._fault
        if time.monotonic() - self._last_callback > STALLED or not self._stream.active:
            raise SdsError(
                f"The {self._name} stopped working. Check that it is still connected and that "
                "no other program has taken it, then call again."
            )

    def _open(self, sounddevice: ModuleType, direction: str, latency: float | None) -> Any:
        stream = sounddevice.InputStream if direction == "input" else sounddevice.OutputStream

        def open_at(rate: float) -> Any:
            size = round(rate * BLOCK)
            return stream(
                rate, size, channels=1, dtype="float32", latency=latency, callback=self._callback
            )

        try:
            return open_at(RATE)  # resampling a stream here would delay it
        except sounddevice.PortAudioError:
            return open_at(sounddevice.query_devices(kind=direction)["default_samplerate"])

    def _callback(self, block: Samples, _length: int, times: Any, _status: Any) -> None:
        self._last_callback = time.monotonic()
        try:
            self._handle(block[:, 0], times)
        except Exception as error:  # PortAudio's thread would only print it
            self._fault = error


def _import_sounddevice() -> ModuleType:
    try:
        import sounddevice
    except Exception as error:  # OSError without the library, its own error if that cannot start
        remedy = (
            "Install it (`sudo apt install libportaudio2` or `sudo dnf install portaudio`)"
            if sys.platform == "linux"
            else "Reinstall the sounddevice package"
        )
        raise NoDevice(f"PortAudio cannot start ({error}). {remedy}, {WITHOUT_AUDIO}.") from error
    module: ModuleType = sounddevice
    return module
