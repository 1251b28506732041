"""First working classifier."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from sds.authoring.patterns import Pattern
from sds.cache import cached
from sds.events import Hypothesis
from sds.understanding.embedding import Floats, embed_examples, embedder
from sds.understanding.features import Ngrams, Vocabulary
from sds.understanding.wording import normalise, without_denials

FORMAT = 0


@dataclass(frozen=True)
class Teaching:
    """What an application says about one call-type."""

    name: str
    examples: tuple[str, ...]
    rules: tuple[Pattern, ...] = ()


class Classifier:
    def __init__(self, teachings: Sequence[Teaching], path: Path) -> None:
        self.version = path.name
        self._names = [teaching.name for teaching in teachings]
        with np.load(path / "model.npz") as saved:
            self._vocabulary = Vocabulary(saved["hashes"], saved["rarity"])
            self._weights, self._bias = saved["weights"], saved["bias"]

    def rank(self, hypotheses: Sequence[Hypothesis]) -> tuple[tuple[str, float], ...]:
        """Every call-type with the chance that it is right, best first."""
        scores = self._score(without_denials(normalise(hypotheses[0].text)))
        return tuple((self._names[i], float(scores[i])) for i in np.argsort(-scores))

    def _score(self, text: str) -> Floats:
        columns, values = self._vocabulary.weigh(Ngrams.of(text))
        margins = 0.5 * values @ self._weights[columns] + self._bias
        margins += embedder().embed(text) @ self._weights[len(self._vocabulary.hashes) :]
        odds: Floats = np.exp(6 * margins)
        return odds / (odds.sum() + np.float32(np.exp(-3.5)))


def load_classifier(teachings: Sequence[Teaching]) -> Classifier:
    inputs = [FORMAT, [[t.name, t.examples, [r.text for r in t.rules]] for t in teachings]]
    return Classifier(teachings, cached("classifiers", inputs, lambda to: _train(teachings, to)))


def _train(teachings: Sequence[Teaching], folder: Path) -> None:
    from scipy import sparse
    from sklearn.svm import LinearSVC

    labelled = [
        (normalise(text), label)
        for label, teaching in enumerate(teachings)
        for text in [*teaching.examples, *(s for r in teaching.rules for s in r.samples(8))]
    ]
    texts, labels = zip(*labelled, strict=True)
    ngrams = [Ngrams.of(text) for text in texts]
    vocabulary = Vocabulary.of(ngrams)
    columns, values = zip(*map(vocabulary.weigh, ngrams), strict=True)
    starts = np.cumsum([0, *map(len, columns)])
    rows = sparse.csr_matrix((0.5 * np.concatenate(values), np.concatenate(columns), starts))
    rows = sparse.hstack([rows, sparse.csr_matrix(np.array(list(embed_examples(texts))))]).tocsr()
    machine = LinearSVC(class_weight="balanced", random_state=0).fit(rows, labels)
    folder.mkdir()
    np.savez(
        folder / "model.npz",
        hashes=vocabulary.hashes,
        rarity=vocabulary.rarity,
        weights=machine.coef_.T.astype(np.float32),
        bias=machine.intercept_,
    )
