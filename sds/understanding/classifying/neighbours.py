"""What else callers ask for: the library's call-types, as neighbours of an application's own.

Two examples of a lost card cannot show that a declined card is another matter. The library can.
"""

import hashlib
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from sds.support import paths
from sds.support.cache import cached
from sds.understanding import library
from sds.understanding.classifying.embedding import EMBEDDING, Floats, embed_examples
from sds.understanding.classifying.features import FEATURES, features, unit
from sds.understanding.classifying.wording import normalise

_EXAMPLES = 6  # of each, which place it as well as all of them do


def _files() -> list[Path]:
    """Not the user's own library, so that an application is the same model on any machine."""
    files = sorted(paths.bundled("library").glob("*.xml"))
    return [file for file in files if file.stem != library.GENERIC]


def edition() -> list[str]:
    """Changes when the neighbours do."""
    return [hashlib.sha256(file.read_bytes()).hexdigest() for file in _files()]


def library_centres() -> Floats:
    """The features of a typical utterance of each reusable call-type."""

    def build(path: Path) -> None:
        groups = [
            [normalise(text) for text in each.examples[:: len(each.examples) // _EXAMPLES]]
            for each in library.call_types(file.stem for file in _files())
        ]
        embeddings = embed_examples(text for group in groups for text in group)
        sums = [np.sum([features(text, next(embeddings)) for text in g], axis=0) for g in groups]
        with path.open("wb") as file:
            np.save(file, [unit(total) for total in sums])

    centres: Floats = np.load(cached("neighbours", [EMBEDDING, FEATURES, edition()], build))
    return centres


def distinct(neighbours: Floats, examples: Floats) -> NDArray[np.bool_]:
    """Which are another matter than these examples. The nearest to any is the same, renamed."""
    is_distinct = np.ones(len(neighbours), dtype=bool)
    is_distinct[(np.vstack([examples, examples.sum(axis=0)]) @ neighbours.T).argmax(axis=1)] = False
    return is_distinct
