"""The log-mel spectrogram that Whisper's encoder reads."""

from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from sds.speech.engines import RATE, Samples

WINDOW = 400
HOP = 160
DECADES = 8  # the range of power kept, below the loudest point


def log_mel(samples: Samples, bands: int) -> NDArray[np.float32]:
    """An array of bands by frames, a hundred frames to the second."""
    frames = sliding_window_view(np.pad(samples, WINDOW // 2, "reflect"), WINDOW)[::HOP][:-1]
    hann = np.hanning(WINDOW + 1)[:-1].astype(np.float32)
    power = np.abs(np.fft.rfft(frames * hann)) ** 2
    # Unlike `@`, einsum wakes no BLAS threads to spin against the model's own.
    level = np.log10(np.maximum(np.einsum("bf,tf->bt", _filters(bands), power), 1e-10))
    level = np.maximum(level, level.max() - DECADES)
    return np.ascontiguousarray((level + 4) / 4, dtype=np.float32)


@cache
def _filters(bands: int) -> NDArray[np.float32]:
    """Triangles of equal area on Slaney's mel scale: linear to 1 kHz (15 mel), then logarithmic."""
    log_step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2 / 1000) / log_step, bands + 2)
    edges = np.where(mels < 15, mels * 1000 / 15, 1000 * np.exp((mels - 15) * log_step))
    hertz = np.fft.rfftfreq(WINDOW, 1 / RATE)
    triangles = [
        np.interp(hertz, (low, middle, high), (0, 2 / (high - low), 0))
        for low, middle, high in sliding_window_view(edges, 3)
    ]
    return np.array(triangles, np.float32)
