"""A trained classifier as plain arrays, which numpy alone can save, load and apply."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from sds.understanding.classifying.embedding import Floats
from sds.understanding.classifying.features import kernel

Indices = NDArray[np.intp]


@dataclass(frozen=True)
class Evidence:
    """What a model sees in an utterance. Each array has a value for every call-type."""

    margin: Floats  # its machine's verdict, from about -1 for no to 1 for yes
    typicality: Floats  # the cosine to the centre of its examples
    nearness: Floats  # the cosine to the nearest of them
    denial: int | None  # the call-type of the nearest example of all, if that is worded as a denial


@dataclass(frozen=True)
class Model:
    """One support vector machine for each call-type, over a shared table of examples."""

    # For each example:
    vectors: Floats
    labels: Indices
    denials: NDArray[np.bool_]  # whether it is worded as a denial: "I don't want to renew"
    # For each support vector:
    examples: Indices
    machines: Indices
    weights: Floats
    # For each call-type:
    biases: Floats
    centres: Floats
    sizes: Indices
    # For each rule:
    rule_trust: Floats

    def examine(self, vector: Floats) -> Evidence:
        # A matrix product would wake BLAS's threads, which then spin while others need the cores.
        cosines = np.vecdot(self.vectors, vector)
        votes = self.weights * kernel(cosines)[self.examples]
        margins = np.bincount(self.machines, votes, len(self.biases)) + self.biases
        nearness = np.zeros_like(self.biases)
        np.maximum.at(nearness, self.labels, cosines)
        nearest = cosines.argmax()
        return Evidence(
            margin=margins.astype(np.float32),
            typicality=np.vecdot(self.centres, vector),
            nearness=nearness,
            denial=int(self.labels[nearest]) if self.denials[nearest] else None,
        )

    def save(self, path: Path) -> None:
        with path.open("wb") as file:
            np.savez(file, **vars(self))

    @classmethod
    def load(cls, path: Path) -> "Model":
        with np.load(path, allow_pickle=False) as arrays:
            return cls(**arrays)
