"""This computer's default microphone and loudspeaker as a wire, through PortAudio."""

import sys
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from types import ModuleType
from typing import Any, Self

import numpy as np
import soxr

from sds.channels.wire import Frame
from sds.errors import SdsError
from sds.speech.audio import level, resample
from sds.speech.engines import RATE, Samples
from sds.speech.vad import FRAME

BLOCK = 0.016  # seconds of audio for each callback: half a frame
BACKLOG = 60.0  # seconds of unread audio that are kept
CUSHION = (0.12, 0.3)  # seconds in and out; importing a large library holds up the callbacks
LEAST_LATENCY = 0.035  # seconds; ALSA's "low" is less than a block, which a callback cannot keep up
LEAD_IN = 10  # blocks of silence, since a stream stutters as it starts
STALLED = 5.0  # seconds without a callback
POLL = 0.05  # no wait is longer, so that Ctrl-C gets through on Windows too
DEAD = 12.0  # seconds; some microphones give exact zeros until someone speaks
WITHOUT_AUDIO = "or talk with --text or --audio FILE"
STOPPED = (
    "The microphone or the loudspeaker stopped working. Check that both are still "
    "connected and that no other program has taken them, then call again."
)
ONLY_ZEROS = (
    "The microphone gives only zeros. Unmute it, check which one is the default, and "
    "let your terminal use it in the system's privacy settings."
)


class NoDevice(SdsError):
    """There is no microphone or no loudspeaker to open."""


class Microphone:
    """One stream runs both ways inside `with`, so that each frame heard has the frame played."""

    def __init__(self, cushioned: bool = False, until: Callable[[], bool] = lambda: True) -> None:
        """If `cushioned`, prompts are a little late but survive the loading of models.

        That lasts for the first prompt, and `until` the models are loaded.
        """
        self._cushioned, self._is_loaded = cushioned, until
        self._was_interrupted = False
        self._queue: deque[Samples] = deque()
        self._queue_in_use = threading.Lock()
        self._end = 0.0  # when the last sample played leaves the loudspeaker
        self._blocks: deque[Samples] = deque(maxlen=round(BACKLOG / BLOCK))
        self._arrived = threading.Event()
        self._unframed = np.zeros((0, 2), np.float32)
        self._fault: Exception | None = None
        self._is_fresh = True
        self._zeros: float | None = 0.0  # seconds of them, until anything else is heard

    def __enter__(self) -> Self:
        self._last_callback = time.monotonic()
        self._start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stream.close()
        del self._resampler  # soxr complains at exit if a thread that is speaking still holds it

    def receive(self, wait: bool) -> list[Frame]:
        if wait and not self._arrived.wait(POLL):
            self._check()
        self._arrived.clear()
        while self._blocks:
            block = self._resampler.resample_chunk(self._blocks.popleft())
            self._unframed = np.concatenate([self._unframed, block])
            self._watch_for_life(block[:, 0])
        whole = len(self._unframed) // FRAME * FRAME
        pairs, self._unframed = self._unframed[:whole], self._unframed[whole:]
        frames = []
        for heard, played in pairs.reshape(-1, FRAME, 2).transpose(0, 2, 1):
            frames.append(Frame(heard, played, self._is_fresh))
            self._is_fresh = False
        # A restart loses some sound, so it waits for a prompt that ends with nobody speaking.
        has_ended = not self._queue and 0 < self._end < time.monotonic() - max(CUSHION)
        if self._cushioned and has_ended and not self._was_interrupted and self._is_loaded():
            self._cushioned = False
            self._restart()
        return frames

    def play(self, samples: Samples) -> None:
        self._queue.append(resample(samples, RATE, self._rate))
        self._was_interrupted = False

    def stop(self) -> None:
        self._was_interrupted = True
        with self._queue_in_use:
            self._queue.clear()

    def unplayed(self) -> float:
        with self._queue_in_use:
            queued = sum(map(len, list(self._queue))) / self._rate
            return queued + max(self._end - time.monotonic(), 0)

    def _restart(self) -> None:
        self._stream.close()
        self._start()

    def _start(self) -> None:
        self._stream = _open_stream(self._exchange, self._cushioned)
        self._rate: float = self._stream.samplerate
        self._resampler = soxr.ResampleStream(self._rate, RATE, 2, quality="LQ")
        self._is_fresh, self._blocks_played = True, 0
        with suppress(_import_sounddevice().PortAudioError):  # `_check` tries again
            self._stream.start()

    def _exchange(self, heard: Samples, played: Samples, _: int, times: Any, status: Any) -> None:
        self._last_callback = time.monotonic()
        self._is_fresh |= status.input_overflow or status.output_underflow
        try:
            with self._queue_in_use:
                if filled := self._fill(played[:, 0]):
                    self._end = time.monotonic() + self._delay(times) + filled / self._rate
            self._blocks.append(np.hstack([heard, played]))
            self._arrived.set()
        except Exception as error:  # PortAudio's thread would only print it
            self._fault = error

    def _fill(self, block: Samples) -> int:
        block.fill(0)
        filled = 0
        self._blocks_played += 1
        while self._blocks_played > LEAD_IN and self._queue and filled < len(block):
            playing = self._queue.popleft()
            part, rest = np.split(playing, [len(block) - filled])
            block[filled : filled + len(part)] = part
            filled += len(part)
            if len(rest):
                self._queue.appendleft(rest)
        return filled

    def _delay(self, times: Any) -> float:
        """Until a block leaves the loudspeaker. Hosts that cannot tell give zero."""
        delay = times.outputBufferDacTime - times.currentTime if times.currentTime else 0
        return float(delay if 0 < delay < STALLED else self._stream.latency[1])

    def _watch_for_life(self, heard: Samples) -> None:
        if self._zeros is not None:
            self._zeros = None if heard.any() else self._zeros + BLOCK * (not self._queue)
        if self._zeros and self._zeros > DEAD:
            self._zeros = None
            raise SdsError(ONLY_ZEROS)

    def _check(self) -> None:
        if self._fault:
            raise self._fault
        if not self._stream.active and self._blocks_played:
            self._last_callback = time.monotonic()  # it may have died while nobody was looking
        if time.monotonic() - self._last_callback > STALLED:
            raise SdsError(STOPPED)
        if not self._stream.active:
            # On ALSA, PortAudio gives up a two-way stream when a busy machine makes it late.
            self._restart()


def try_devices() -> str:
    """Open both devices, and say what the microphone gives in a second."""
    frames: list[Samples] = []
    with Microphone() as microphone:
        while len(frames) * FRAME < RATE:
            frames += [frame.heard for frame in microphone.receive(wait=True)]
    if not (loudness := level(np.concatenate(frames))):
        raise SdsError(ONLY_ZEROS)
    return f"the microphone's level is {20 * np.log10(loudness):.0f} dB"


def _open_stream(callback: Any, cushioned: bool) -> Any:
    sounddevice = _import_sounddevice()

    def low(kind: str) -> float:
        """sounddevice would choose the high latency, which on Windows is 0.18 s each way."""
        device = sounddevice.query_devices(kind=kind)
        return max(float(device[f"default_low_{kind}_latency"]), LEAST_LATENCY)

    def open_at(rate: float) -> Any:
        latency = CUSHION if cushioned else (low("input"), low("output"))
        options = {"channels": 1, "dtype": "float32", "latency": latency, "callback": callback}
        return sounddevice.Stream(rate, round(rate * BLOCK), **options)

    try:
        try:
            return open_at(RATE)  # resampling a stream here would delay it
        except sounddevice.PortAudioError:
            return open_at(sounddevice.query_devices(kind="output")["default_samplerate"])
    except sounddevice.PortAudioError as error:
        missing = "microphone" if not _has_microphone(sounddevice) else "loudspeaker"
        raise NoDevice(
            f"No {missing} can be opened ({error}). Connect one and make it the default "
            f"in the system's sound settings, {WITHOUT_AUDIO}."
        ) from error


def _has_microphone(sounddevice: ModuleType) -> bool:
    try:
        sounddevice.InputStream(channels=1).close()
    except sounddevice.PortAudioError:
        return False
    return True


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
