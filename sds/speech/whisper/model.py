"""Whisper's encoder and decoder, run on a window no longer than the speech needs."""

import os
from collections.abc import Sequence
from pathlib import Path

import ctranslate2
import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from sds.cache import cached
from sds.errors import SdsError
from sds.speech.engines import RATE, Samples
from sds.speech.whisper.features import HOP, log_mel
from sds.speech.whisper.folders import identity

States = NDArray[np.float32]  # the encoder's output: one vector for every STRIDE samples

STRIDE = 2 * HOP
FULL_WINDOW = 30 * RATE  # the only length that Whisper was trained on
LONGEST_TEXT = 448  # tokens, with the prompt

PEAK = 0.8  # all speech is brought to this level
SILENT = -0.55  # the value of the features in the padding, at that level
LEAD = round(0.3 * RATE)  # zeros before the speech
TRAIL_KEPT = round(0.2 * RATE)  # of the zeros after it; the states of the rest echo the speech

# The seconds of zeros after the speech, and the second from which the silence states are used.
CAREFUL = (2.0, 0)
QUICK = (1.5, 23)  # each state slows every step of the decoder


def threads() -> int:
    """Half the processors, which leaves room for audio and the voice; or OMP_NUM_THREADS."""
    asked = os.environ.get("OMP_NUM_THREADS", "")
    return int(asked) if asked.isdecimal() else min(max((os.cpu_count() or 1) // 2, 1), 4)


class Model:
    def __init__(self, folder: Path) -> None:
        try:
            self._whisper = ctranslate2.models.Whisper(
                str(folder), compute_type="int8", intra_threads=threads()
            )
            self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        except Exception as error:  # tokenizers raises nothing narrower
            raise SdsError(
                f"{folder}: could not load this Whisper model ({error}). "
                "Replace the folder, or delete it if it is in the cache."
            ) from error
        self._end = self._control("endoftext")
        inputs = [identity(folder / "model.bin"), SILENT]
        self._silence: States = np.load(cached("whisper-silence", inputs, self._save_silence))

    def tokens(self, text: str) -> list[int]:
        """The text's tokens. It cannot smuggle in any of Whisper's control tokens."""
        ids = self._tokenizer.encode(text, add_special_tokens=False).ids
        return [token for token in ids if token < self._end]

    def text(self, tokens: Sequence[int]) -> str:
        return str(self._tokenizer.decode(tokens))

    def encode(self, samples: Samples, careful: bool) -> States:
        """Nearly what `encode_fully` gives, for a fraction of the work.

        The encoder sees only the speech and a little padding. States that were made once, from a
        full window of silence, stand for the rest; without them the decoder repeats itself.
        """
        trail, silent_from = CAREFUL if careful else QUICK
        states = self._states(self._features(samples, round(trail * RATE)))
        kept = (LEAD + len(samples) + TRAIL_KEPT) // STRIDE
        silence = self._silence[max(kept, silent_from * RATE // STRIDE) :]
        return np.concatenate([states[:kept], silence])

    def encode_fully(self, samples: Samples) -> States:
        return self._states(self._features(samples, FULL_WINDOW - LEAD - len(samples)))

    def decode(
        self, states: States, prompt: Sequence[int], opening: Sequence[int], limit: int
    ) -> tuple[list[int], list[NDArray[np.float32]]]:
        """The likeliest tokens that begin with `opening`, and the logits that led to each."""
        start = self._start(prompt)
        (result,) = self._whisper.generate(
            ctranslate2.StorageView.from_array(states[np.newaxis]),
            [[*start, *opening]],
            beam_size=1,
            # CTranslate2 allows half of this length, or what the prompt leaves if that is less.
            max_length=min(max(2 * limit, len(start) + limit), LONGEST_TEXT),
            return_logits_vocab=True,
        )
        tokens = result.sequences_ids[0]
        return tokens, [np.array(step) for step in result.logits[0][: len(tokens)]]

    def chance_of_no_speech(self, states: States) -> float:
        """Whisper's own estimate, asked with no prompt to sway it."""
        start = self._start(prompt=())
        (result,) = self._whisper.generate(
            ctranslate2.StorageView.from_array(states[np.newaxis]),
            [start],
            beam_size=1,
            max_length=len(start),
            return_no_speech_prob=True,
        )
        return float(result.no_speech_prob)

    def _start(self, prompt: Sequence[int]) -> list[int]:
        """The prompt, then the control tokens that ask for English with no timestamps."""
        task = ("en", "transcribe") if self._whisper.is_multilingual else ()
        previous = [self._control("startofprev"), *prompt] if prompt else []
        return [*previous, *map(self._control, ("startoftranscript", *task, "notimestamps"))]

    def _control(self, name: str) -> int:
        token = self._tokenizer.token_to_id(f"<|{name}|>")
        if token is None:
            raise SdsError("The model's tokenizer.json is not Whisper's. Replace that file.")
        return token

    def _features(self, samples: Samples, trail: int) -> NDArray[np.float32]:
        levelled = samples * (PEAK / float(np.abs(samples).max()))
        return log_mel(np.pad(levelled, (LEAD, trail)), self._whisper.n_mels)

    def _states(self, features: NDArray[np.float32]) -> States:
        encoded = self._whisper.encode(ctranslate2.StorageView.from_array(features[np.newaxis]))
        return np.array(encoded, np.float32).squeeze(0)

    def _save_silence(self, path: Path) -> None:
        features = np.full((self._whisper.n_mels, FULL_WINDOW // HOP), SILENT, np.float32)
        with path.open("wb") as file:
            np.save(file, self._states(features))
