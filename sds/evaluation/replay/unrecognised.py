"""Cluster the requests that were not understood: each cluster may be a missing call-type."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

import numpy as np

from sds.store.redactor import TOKEN
from sds.understanding.classifying.embedding import embedder
from sds.understanding.classifying.wording import normalise, what_is_asked

_MOST_KEPT = 1000  # wordings; the rarest give way
_LONGEST = 200  # characters
_WIDEST = 0.55  # the mean cosine distance within a cluster
_MOST_CLUSTERS = 20
_EXAMPLES = 6


@dataclass(frozen=True)
class Cluster:
    count: int
    examples: list[str]  # the most typical first


@dataclass
class Unrecognised:
    _counts: Counter[str] = field(default_factory=Counter)

    def add(self, text: str) -> None:
        words = TOKEN.sub("...", text)[:_LONGEST]
        if normalise(words) and what_is_asked(normalise(TOKEN.sub("20", text))):
            self._counts[words] += 1

    def merge(self, other: "Unrecognised") -> None:
        self._counts.update(other._counts)
        if len(self._counts) > 20 * _MOST_KEPT:
            self._counts = Counter(dict(self._counts.most_common(10 * _MOST_KEPT)))

    def clusters(self) -> list[Cluster]:
        """The largest first. What was said once, and is like nothing else, is left out."""
        texts = [text for text, _ in self._counts.most_common(_MOST_KEPT)]
        if self._counts.total() < 2:
            return []
        vectors = embedder().embed_all([normalise(text) for text in texts])
        members = defaultdict(list)
        for row, cluster in enumerate(_cluster(vectors)):
            members[cluster].append(row)
        clusters = []
        for rows in members.values():
            typicality = vectors[rows] @ vectors[rows].mean(axis=0)
            ranked = [texts[rows[place]] for place in np.argsort(-typicality, kind="stable")]
            clusters.append(Cluster(sum(self._counts[text] for text in ranked), ranked[:_EXAMPLES]))
        clusters.sort(key=lambda cluster: -cluster.count)
        return [cluster for cluster in clusters[:_MOST_CLUSTERS] if cluster.count > 1]


def _cluster(vectors: np.typing.NDArray[np.float32]) -> list[int]:
    if len(vectors) == 1:
        return [0]

    from scipy.cluster.hierarchy import fcluster, linkage  # far quicker to import than sklearn's

    return list(fcluster(linkage(vectors, "average", "cosine"), _WIDEST, "distance"))
