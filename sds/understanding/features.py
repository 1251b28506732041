"""Word and character n-grams, weighted by TF-IDF, for training and scoring alike."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from sds.understanding.embedding import Floats

_CHARACTER_LENGTHS = range(2, 6)

Hashes = NDArray[np.uint32]


@dataclass(frozen=True)
class Ngrams:
    """A text's n-grams as hashes, so that a saved model needs no table of strings."""

    of_words: Hashes
    of_characters: Hashes

    @classmethod
    def of(cls, text: str) -> "Ngrams":
        words = text.split()
        pairs = map(" ".join, pairwise(["^", *words, "$"]))
        of_words = {crc32(f"={gram}".encode()) for gram in [*words, *pairs]}
        of_characters = {gram for word in words for gram in _character_ngrams(word)}
        return cls(np.fromiter(of_words, np.uint32), np.fromiter(of_characters, np.uint32))


@lru_cache(maxsize=20_000)
def _character_ngrams(word: str) -> tuple[int, ...]:
    padded = f" {word} "
    return tuple(
        crc32(padded[start : start + length].encode())
        for length in _CHARACTER_LENGTHS
        for start in range(len(padded) - length + 1)
    )


@dataclass(frozen=True)
class Vocabulary:
    """The n-grams seen in training, in order, and how rare each is."""

    hashes: Hashes
    rarity: Floats

    @classmethod
    def of(cls, texts: Sequence[Ngrams]) -> "Vocabulary":
        seen = [kind for text in texts for kind in (text.of_words, text.of_characters)]
        hashes, counts = np.unique(np.concatenate(seen), return_counts=True)
        return cls(hashes, (1 + np.log((1 + len(texts)) / counts)).astype(np.float32))

    def weigh(self, text: Ngrams) -> tuple[NDArray[np.intp], Floats]:
        """A sparse vector, as columns and values. Words and characters have equal shares."""
        columns, values = zip(
            self._unit(text.of_words), self._unit(text.of_characters), strict=True
        )
        return np.concatenate(columns), np.concatenate(values)

    def _unit(self, hashes: Hashes) -> tuple[NDArray[np.intp], Floats]:
        # Unseen n-grams count towards the length: one familiar word among strange ones says little.
        columns = np.searchsorted(self.hashes, hashes) % len(self.hashes)
        seen = self.hashes[columns] == hashes
        values = self.rarity[columns]
        if not seen.all():
            values[~seen] = self.rarity.max()
        return columns[seen], (values / np.linalg.norm(values))[seen]
