"""Whisper's encoder, run on a window no longer than the speech needs, and its decoder."""

from functools import lru_cache
from pathlib import Path

import ctranslate2
import numpy as np

from sds.errors import SdsError
from sds.speech.engines import RATE, Samples
from sds.speech.whisper.decoder import Cache, Decoder, Decoding, Floats, Sound
from sds.speech.whisper.features import HOP, log_mel
from sds.speech.whisper.folders import identity
from sds.speech.whisper.silence import KINDS, SKIPPED, condense
from sds.speech.whisper.tokens import Alphabet, Tokens
from sds.support.cache import cached
from sds.support.processors import processors, threads

STRIDE = 2 * HOP  # samples to each of the encoder's states
FULL_WINDOW = 30 * RATE  # the only length that Whisper was trained on

PEAK = 0.8  # all speech is brought to this level
SILENT = -0.55  # the value of the features in the padding, at that level
LEAD = round(0.3 * RATE)  # zeros before the speech
TRAIL = 2 * RATE  # and after it
TRAIL_KEPT = round(0.2 * RATE)  # the states of the rest echo the speech


class Model:
    """Any number of threads may use it at once."""

    def __init__(self, folder: Path) -> None:
        try:
            self._encoder = _on_gpu(folder) or _on_cpu(folder)
            self._decoder = Decoder(folder / "model.bin", threads())
            self.alphabet = Alphabet(folder, self._encoder.is_multilingual)
        except Exception as error:  # tokenizers and onnxruntime raise nothing narrower
            raise SdsError(
                f"{folder}: could not load this Whisper model ({error}). "
                "Replace the folder, or delete it if it is in the cache."
            ) from error
        inputs = [identity(folder / "model.bin"), SILENT, SKIPPED, KINDS]
        with np.load(cached("whisper-silence", inputs, self._save_silence)) as saved:
            self._silence: Floats = saved["states"]
            self._silence_weights: Floats = saved["weights"]
        self.primed = lru_cache(maxsize=12)(self._prime)  # each may take 5 MB

    def listen(self, samples: Samples) -> Sound:
        """Nearly what `listen_fully` gives, for a fraction of the work.

        The encoder sees only the speech and a little padding. States that were made once, from a
        full window of silence, stand for the rest; without them the decoder repeats itself.
        """
        kept = (LEAD + len(samples) + TRAIL_KEPT) // STRIDE
        states = np.concatenate([self._encode(samples, TRAIL)[:kept], self._silence])
        weights = np.pad(self._silence_weights, (kept, 0))
        return self._decoder.remember(states, weights)

    def listen_fully(self, samples: Samples) -> Sound:
        states = self._encode(samples, FULL_WINDOW - LEAD - len(samples))
        return self._decoder.remember(states, np.zeros(len(states), np.float32))

    def decoding(self, sound: Sound, prompt: Tokens) -> Decoding:
        return self._decoder.start(sound, self.primed(prompt))

    def chance_of_noise(self, sound: Sound) -> float:
        """That with no prompt to sway it, Whisper would write nothing, or a note in brackets."""
        (chances,) = self._decoder.start(sound).chances([self.alphabet.opening]).values()
        return float(chances[[self.alphabet.end, *self.alphabet.marks_of_notes]].sum())

    def _prime(self, prompt: Tokens) -> Cache | None:
        """The decoder's work on a prompt. Done once over silence, it serves for any speech."""
        if not prompt:
            return None
        decoding = self._decoder.start(self._decoder.remember(self._silence, self._silence_weights))
        decoding.chances([(self.alphabet.previous, *prompt)])
        return decoding.cache

    def _encode(self, samples: Samples, trail: int) -> Floats:
        levelled = samples * (PEAK / float(np.abs(samples).max()))
        features = log_mel(np.pad(levelled, (LEAD, trail)), self._encoder.n_mels)
        return _states(self._encoder, features)

    def _save_silence(self, path: Path) -> None:
        features = np.full((self._encoder.n_mels, FULL_WINDOW // HOP), SILENT, np.float32)
        states, weights = condense(_states(self._encoder, features))
        with path.open("wb") as file:
            np.savez(file, states=states, weights=weights)


def _on_cpu(folder: Path) -> ctranslate2.models.Whisper:
    """The workers share one copy of the weights, and together can fill the processors."""
    workers = max(processors() // threads(), 1)
    return ctranslate2.models.Whisper(
        str(folder), compute_type="int8", intra_threads=threads(), inter_threads=workers
    )


def _on_gpu(folder: Path) -> ctranslate2.models.Whisper | None:
    """A GPU may be found and yet lack its libraries or memory, which only a trial shows."""
    try:
        if ctranslate2.get_cuda_device_count():
            encoder = ctranslate2.models.Whisper(str(folder), "cuda", compute_type="float32")
            _states(encoder, np.zeros((encoder.n_mels, 100), np.float32))
            return encoder
    except (RuntimeError, ValueError):
        pass
    return None


def _states(encoder: ctranslate2.models.Whisper, features: Floats) -> Floats:
    encoded = encoder.encode(ctranslate2.StorageView.from_array(features[np.newaxis]), to_cpu=True)
    return np.array(encoded, np.float32).squeeze(0)
