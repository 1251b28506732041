"""Whisper's encoder and decoder, run on a window no longer than the speech needs."""

from pathlib import Path

import ctranslate2
import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from sds.speech.engines import RATE, Samples
from sds.speech.whisper.features import log_mel

States = NDArray[np.float32]


class Model:
    def __init__(self, folder: Path, threads: int) -> None:
        self.whisper = ctranslate2.models.Whisper(
            str(folder), compute_type="int8", intra_threads=threads
        )
        self.tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        burst = np.random.default_rng(0).normal(0, 0.1, RATE).astype(np.float32)
        self.silence = self._states(np.pad(burst, (0, 29 * RATE)))[:, 300:]

    def _states(self, samples: Samples) -> States:
        features = log_mel(samples, self.whisper.n_mels)[np.newaxis]
        return np.array(self.whisper.encode(ctranslate2.StorageView.from_array(features)))

    def transcribe(self, samples: Samples, prompt: str) -> str:
        samples = samples[: 28 * RATE] * (0.5 / max(float(np.abs(samples).max()), 1e-6))
        states = self._states(np.pad(samples, (0, 2 * RATE)))
        states = np.concatenate([states, self.silence], axis=1)[:, :1500].copy()
        start = self.tokenizer.encode(
            f"<|startofprev|> {prompt}<|startoftranscript|><|en|><|transcribe|><|notimestamps|>",
            add_special_tokens=False,
        ).ids
        limit = 12 + 8 * len(samples) // RATE
        (result,) = self.whisper.generate(
            ctranslate2.StorageView.from_array(states),
            [start],
            beam_size=1,
            max_length=min(448, max(2 * limit, limit + len(start))),
        )
        return str(self.tokenizer.decode(result.sequences_ids[0]).strip())
