"""What lessons add to a classifier, as plain arrays of bounded size."""

import io
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from sds.understanding.classifying.embedding import Floats
from sds.understanding.classifying.features import kernel
from sds.understanding.classifying.model import Evidence, Indices

FORMAT = 1  # raise it with any change to the fitting or the saved arrays

NO_LABEL = -1


@dataclass(frozen=True)
class Adaptation:
    """It corrects the machines' margins near its landmarks, and adds examples to call-types."""

    # For each landmark:
    vectors: Floats
    labels: Indices  # NO_LABEL if it is not sure enough to be an example
    denials: NDArray[np.bool_]
    # For each call-type:
    weights: Floats  # of each landmark
    centres: Floats
    sizes: Indices
    # One number:
    noise: Floats  # the share of callers' answers that seem to be wrong

    def revise(self, evidence: Evidence, vector: Floats) -> Evidence:
        cosines = np.vecdot(self.vectors, vector)
        nearness = np.append(evidence.nearness, np.float32(0))  # the last is for NO_LABEL
        np.maximum.at(nearness, self.labels, cosines)
        nearest = np.where(self.labels == NO_LABEL, -1, cosines).argmax()
        label = self.labels[nearest]
        is_nearer = label != NO_LABEL and cosines[nearest] > evidence.nearness.max()
        if is_nearer:
            evidence = replace(evidence, denial=int(label) if self.denials[nearest] else None)
        return replace(
            evidence,
            margin=evidence.margin + np.vecdot(self.weights, kernel(cosines)),
            typicality=np.vecdot(self.centres, vector),
            nearness=nearness[:-1],
        )

    def to_bytes(self) -> bytes:
        file = io.BytesIO()
        np.savez(file, **vars(self))
        return file.getvalue()

    @classmethod
    def from_bytes(cls, saved: bytes) -> "Adaptation":
        with np.load(io.BytesIO(saved), allow_pickle=False) as arrays:
            return cls(**arrays)
