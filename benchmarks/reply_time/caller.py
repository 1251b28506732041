"""The measure: a caller who speaks recordings in real time, and notes when replies are heard."""

import threading
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from itertools import pairwise
from time import perf_counter as now
from time import sleep

import numpy as np

from benchmarks.reply_time.clips import Recording
from sds.speech.audio import level
from sds.speech.engines import RATE, Samples
from sds.speech.vad import FRAME

AUDIBLE = 0.01  # of full scale
ROOM_LEVEL = 0.001  # 60 dB below full scale
RUN_UP = 0.5  # seconds of a call before the caller speaks, in which detectors settle
PATIENCE = 5.5  # seconds to wait for a reply; Smart Turn may take 3, and sds asks again after 6


@dataclass(frozen=True)
class Chunk:
    starts: float
    samples: Samples

    @property
    def ends(self) -> float:
        return self.starts + len(self.samples) / RATE

    def at(self, moment: float) -> int:
        return max(round((moment - self.starts) * RATE), 0)


class Playout:
    """A loudspeaker with no delay of its own: sound is played as it comes, or else in its turn."""

    def __init__(self) -> None:
        self._chunks: list[Chunk] = []
        self._stopped = 0.0
        self._changing = threading.Lock()

    def play(self, samples: Samples) -> None:
        with self._changing:
            self._chunks.append(Chunk(max(now(), self._ends), samples))

    def stop(self) -> None:
        with self._changing:
            moment = now()
            if moment < self._ends:
                self._stopped = moment
            begun = (each for each in self._chunks if each.starts < moment)
            self._chunks = [Chunk(each.starts, each.samples[: each.at(moment)]) for each in begun]

    def unplayed(self) -> float:
        return max(self._ends - now(), 0)

    def first_audible(self, since: float) -> float | None:
        """When something was first to be heard, from that moment until now."""
        for sound in self._since(since):
            loud = np.flatnonzero(np.abs(sound.samples[sound.at(since) :]) > AUDIBLE)
            if len(loud):
                moment = sound.starts + (sound.at(since) + int(loud[0])) / RATE
                return moment if moment <= now() else None
        return None

    def reply(self, since: float) -> float | None:
        """The same, leaving out what had already begun by then, and what was later broken off."""
        since = max(since, self._stopped)
        for sound in self._since(since):
            if sound.starts > since:
                break
            since = sound.ends
        return self.first_audible(since)

    def start_of_sound(self, playing_at: float) -> float:
        return self._since(playing_at)[0].starts

    def longest_gap(self, since: float) -> float:
        """The longest that the loudspeaker has waited for more of what it had begun."""
        gaps = (later.starts - sound.ends for sound, later in pairwise(self._since(since)))
        return max(gaps, default=0)

    def last_frame(self) -> Samples:
        """What has just been played."""
        frame, begins = np.zeros(FRAME, np.float32), now() - FRAME / RATE
        for sound in self._since(begins):
            rest = frame[max(round((sound.starts - begins) * RATE), 0) :]
            part = sound.samples[sound.at(begins) :][: len(rest)]
            rest[: len(part)] = part
        return frame

    def _since(self, moment: float) -> list[Chunk]:
        return [sound for sound in self._chunks if sound.ends > moment]

    @property
    def _ends(self) -> float:
        sounds = self._chunks
        return sounds[-1].ends if sounds else 0


class Line:
    """One call to some system, from the caller's end."""

    def __init__(self) -> None:
        self.playout = Playout()
        self.transcripts: list[tuple[float, str]] = []  # each with the time at which it came

    def send(self, frame: Samples) -> None:
        raise NotImplementedError

    def heard(self, words: str) -> None:
        self.transcripts.append((now(), words))


@dataclass(frozen=True)
class Exchange:
    recording: Recording
    speech_ended: float
    seconds: float | None  # from then to the reply; None if none came
    cut_off: bool
    words: str  # as the system heard them
    stages: Mapping[str, float] = field(default_factory=dict)  # where those seconds went
    gap: float = 0  # the longest wait, in mid-reply, for more of it


def _room_tone(seconds: int = 20) -> Samples:
    """Pink noise from 50 Hz up, which joins itself without a click."""
    spectrum = np.fft.rfft(np.random.default_rng(0).normal(size=seconds * RATE))
    pitch = np.fft.rfftfreq(seconds * RATE, 1 / RATE)
    noise = np.fft.irfft(spectrum * (pitch >= 50) / np.sqrt(pitch + 1)).astype(np.float32)
    return noise * (ROOM_LEVEL / level(noise))


ROOM_TONE = _room_tone().reshape(-1, FRAME)


class Caller:
    """As from a microphone, each frame is sent when its last sample has been spoken."""

    def __init__(self, line: Line) -> None:
        self._line = line
        self._next_frame_begins = self._called = now()
        self._speech = np.zeros(0, np.float32)
        self._position = 0  # frames into that speech

    def wait(self, until: Callable[[], object], most: float) -> None:
        deadline = now() + most
        while not until() and now() < deadline:
            self._send_frame()

    def listen(self, quiet_for: float = 0) -> None:
        """Hear the system out."""
        self.wait(lambda: now() > self._called + RUN_UP, RUN_UP)
        while True:
            self.wait(lambda: not self._line.playout.unplayed(), PATIENCE)
            self.wait(self._line.playout.unplayed, quiet_for)
            if not self._line.playout.unplayed():
                return

    def say(self, recording: Recording, patience: float = PATIENCE) -> Exchange:
        """Speak, whatever happens, and return as soon as the reply has begun."""
        playout, transcripts = self._line.playout, self._line.transcripts
        self._speech, self._position = recording.samples, 0
        began = self._next_frame_begins
        ended = began + recording.speech_ends

        def is_answered() -> bool:
            return any(at > ended for at, _ in transcripts) and bool(playout.reply(since=ended))

        self.wait(is_answered, recording.speech_ends + patience)
        first_sound, reply = playout.first_audible(since=began), playout.reply(since=ended)
        words = " ".join(words for at, words in transcripts if at > began).strip()
        seconds = reply - ended if reply and words else None
        return Exchange(recording, ended, seconds, bool(first_sound and first_sound < ended), words)

    def _send_frame(self) -> None:
        frame = ROOM_TONE[self._position % len(ROOM_TONE)].copy()
        speech = self._speech[self._position * FRAME :][:FRAME]
        frame[: len(speech)] += speech
        self._position += 1
        self._next_frame_begins += FRAME / RATE
        sleep(max(self._next_frame_begins - now(), 0))
        self._line.send(frame.clip(-1, 1))
