"""What else callers ask for: the library's call-types, as neighbours of an application's own.

Two examples of a lost card cannot show that a declined card is another matter. The library can.
"""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from sds.support import paths
from sds.understanding.classifying.embedding import Floats, embed_examples
from sds.understanding.classifying.features import features, unit
from sds.understanding.classifying.wording import normalise
from sds.understanding.library import Reusable

# Not the user's own library, so that an application is the same model on any machine.
CENTRES = paths.bundled("library") / "centres.npz"


@dataclass(frozen=True)
class Neighbours:
    """Each array has a row for every call-type."""

    names: NDArray[np.str_]
    topics: NDArray[np.str_]
    vague: NDArray[np.bool_]
    centres: Floats  # the features of a typical utterance

    @classmethod
    def of(cls, call_types: Sequence[Reusable]) -> "Neighbours":
        def centre(examples: Sequence[str]) -> Floats:
            texts = [normalise(example) for example in examples]
            return unit(np.sum(list(map(features, texts, embed_examples(texts))), axis=0))

        return cls(
            names=np.array([each.name for each in call_types]),
            topics=np.array([each.topic for each in call_types]),
            vague=np.array([each.node.flag("vague") for each in call_types]),
            centres=np.array([centre(each.examples) for each in call_types]),
        )

    def save(self, path: Path) -> None:
        halved = replace(self, centres=self.centres.astype(np.float16))
        np.savez_compressed(path, **vars(halved))


@cache
def library_neighbours() -> Neighbours:
    """As scripts/tuning/centres.py wrote them, so that no first run has to read the library."""
    with np.load(CENTRES, allow_pickle=False) as arrays:
        return Neighbours(**{**arrays, "centres": arrays["centres"].astype(np.float32)})


def edition() -> str:
    """Changes when the neighbours do."""
    return hashlib.sha256(CENTRES.read_bytes()).hexdigest()


def distinct(neighbours: Floats, examples: Floats) -> NDArray[np.bool_]:
    """Which are another matter than these examples. The nearest to any is the same, renamed."""
    is_distinct = np.ones(len(neighbours), dtype=bool)
    is_distinct[(np.vstack([examples, examples.sum(axis=0)]) @ neighbours.T).argmax(axis=1)] = False
    return is_distinct
