"""Mix a model of each source, with the weights that best predict held-out text."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from sds.ngram.kneser_ney import ORDER, Grams, KneserNey, Numbers, Vocabulary
from sds.ngram.sources import Corpus
from sds.ngram.text import Sentence

FOLDS = 5
_ROUNDS = 50
# Each source is credited with so many held-out words, and such a share of them, beforehand.
# Callers say more kinds of thing than any held-out text does, so no source may lose its voice.
_PRIOR_WORDS, _PRIOR_SHARE = 2, 0.02


@dataclass(frozen=True)
class Evaluation:
    """How the sources fared on some text: a row for each, and a column for each word or end."""

    probabilities: Numbers
    known: NDArray[np.bool_]
    sentences: int

    @classmethod
    def of(cls, models: Sequence[KneserNey], trigrams: Grams, sentences: int) -> Self:
        probabilities = np.array([model.probabilities(trigrams) for model in models])
        return cls(probabilities, np.array([model.knows(trigrams) for model in models]), sentences)

    @classmethod
    def joined(cls, evaluations: Sequence[Self]) -> Self:
        return cls(
            np.hstack([evaluation.probabilities for evaluation in evaluations]),
            np.hstack([evaluation.known for evaluation in evaluations]),
            sum(evaluation.sentences for evaluation in evaluations),
        )

    @property
    def known_to_any(self) -> NDArray[np.bool_]:
        return np.asarray(self.known.any(axis=0))

    @property
    def known_probabilities(self) -> Numbers:
        """Without the words that no source has, which say nothing about which is best."""
        return self.probabilities[:, self.known_to_any]


class Mixture:
    """Without held-out text, that of the first source is cross-validated."""

    def __init__(self, sources: Sequence[Corpus], held_out: Sequence[Sentence] = ()) -> None:
        self.sources = sources
        self.vocabulary = Vocabulary(each for source in sources for each in source.all_sentences)
        parts = [self.vocabulary.trigrams(source.all_sentences) for source in sources]
        self.trigrams = np.unique(np.concatenate(parts))
        self._models = [KneserNey(part, self.vocabulary) for part in parts]
        self.held_out = self.evaluate(held_out) if held_out else Evaluation.joined([*self._folds()])
        self.weights = _best_weights(self.held_out.known_probabilities)

    def probabilities(self, grams: Grams, order: int = ORDER) -> Numbers:
        return np.average(
            [model.probabilities(grams, order) for model in self._models], 0, self.weights
        )

    def evaluate(self, sentences: Sequence[Sentence]) -> Evaluation:
        return Evaluation.of(self._models, self.vocabulary.trigrams(sentences), len(sentences))

    def _folds(self) -> Iterator[Evaluation]:
        source, others = self.sources[0], self._models[1:]
        for fold in range(FOLDS):
            tested = source.sentences[fold::FOLDS]
            left_out = set(tested)
            taught = (each for each in source.all_sentences if each not in left_out)
            model = KneserNey(self.vocabulary.trigrams(taught), self.vocabulary)
            yield Evaluation.of([model, *others], self.vocabulary.trigrams(tested), len(tested))


def _best_weights(probabilities: Numbers) -> Numbers:
    """By expectation maximisation: each source earns its share of the credit for each word."""
    sources, words = probabilities.shape
    weights = np.full(sources, 1 / sources)
    for _ in range(_ROUNDS):
        credit = weights * (probabilities @ (1 / (weights @ probabilities)))
        credit += _PRIOR_WORDS + _PRIOR_SHARE * words
        weights = credit / credit.sum()
    return weights
