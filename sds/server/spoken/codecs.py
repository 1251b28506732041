"""Audio as transports carry it: linear PCM, and mu-law at 8 kHz."""

import io
from dataclasses import dataclass

import numpy as np
import soundfile

from sds.server.limits import Violation
from sds.speech.engines import Samples

PHONE_RATE = 8_000
_MU_LAW = {"samplerate": PHONE_RATE, "format": "RAW", "subtype": "ULAW"}
_MU_LAW_LEVELS: Samples = soundfile.read(
    io.BytesIO(bytes(range(256))), dtype="float32", channels=1, **_MU_LAW
)[0]

# A windowed sinc that gives the sample halfway between the middle two of these many.
_TAPS = 32
_HALFWAY = (np.sinc(np.arange(_TAPS) - (_TAPS - 1) / 2) * np.kaiser(_TAPS, 6)).astype(np.float32)


@dataclass(frozen=True)
class AudioPacket:
    samples: Samples
    rate: int  # PHONE_RATE or RATE

    @property
    def seconds(self) -> float:
        return len(self.samples) / self.rate


def from_pcm(data: bytes) -> Samples:
    if len(data) % 2:
        raise Violation("Audio must be whole 16-bit samples.")
    return np.frombuffer(data, "<i2").astype(np.float32) / np.float32(32_768)


def to_pcm(samples: Samples) -> bytes:
    return bytes((samples.clip(-1, 1) * 32_767).round().astype("<i2"))


def from_mu_law(data: bytes) -> Samples:
    return _MU_LAW_LEVELS[np.frombuffer(data, np.uint8)]


def to_mu_law(samples: Samples) -> bytes:
    soundfile.write(file := io.BytesIO(), samples.clip(-1, 1), **_MU_LAW)
    return file.getvalue()


class Upsampler:
    """Doubles a stream's rate, 2 ms late at 8 kHz. A stream of soxr's holds far more back."""

    def __init__(self) -> None:
        self._recent = np.zeros(_TAPS - 1, np.float32)

    def upsample(self, samples: Samples) -> Samples:
        known = np.concatenate([self._recent, samples])
        self._recent = known[len(samples) :]
        doubled = np.empty(2 * len(samples), np.float32)
        doubled[0::2] = known[_TAPS // 2 - 1 : -_TAPS // 2]
        doubled[1::2] = np.convolve(known, _HALFWAY, "valid")
        return doubled
