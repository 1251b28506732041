"""Mix a model of each source, with the weights that best predict held-out text."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from sds.ngram.ngrams import ORDER, Grams, KneserNey, Lexicon, Numbers
from sds.ngram.sources import Corpus
from sds.ngram.text import Sentence

FOLDS = 5
_ROUNDS = 50
# Each source is credited with so many held-out words, and such a share of them, beforehand.
# Callers say more kinds of thing than any held-out text does, so no source may lose its voice.
_PRIOR_WORDS, _PRIOR_SHARE = 2, 0.02


@dataclass(frozen=True)
class Trial:
    """How the sources fared on some text: a row for each, and a column for each word or end."""

    chances: Numbers
    known: NDArray[np.bool_]
    sentences: int

    @classmethod
    def of(cls, models: Sequence[KneserNey], trigrams: Grams, sentences: int) -> Self:
        chances = np.array([model.chances(trigrams) for model in models])
        return cls(chances, np.array([model.knows(trigrams) for model in models]), sentences)

    @classmethod
    def joined(cls, trials: Sequence[Self]) -> Self:
        return cls(
            np.hstack([trial.chances for trial in trials]),
            np.hstack([trial.known for trial in trials]),
            sum(trial.sentences for trial in trials),
        )

    @property
    def known_to_any(self) -> NDArray[np.bool_]:
        return np.asarray(self.known.any(axis=0))

    @property
    def known_chances(self) -> Numbers:
        """Without the words that no source has, which say nothing about which is best."""
        return self.chances[:, self.known_to_any]


class Mixture:
    """Without held-out text, that of the first source is cross-validated."""

    def __init__(self, sources: Sequence[Corpus], held_out: Sequence[Sentence] = ()) -> None:
        self.sources = sources
        self.lexicon = Lexicon(each for source in sources for each in source.all_sentences)
        parts = [self.lexicon.trigrams(source.all_sentences) for source in sources]
        self.trigrams = np.unique(np.concatenate(parts))
        self._models = [KneserNey(part, self.lexicon) for part in parts]
        self.held_out = self.trial(held_out) if held_out else Trial.joined([*self._folds()])
        self.weights = _best_weights(self.held_out.known_chances)

    def chances(self, grams: Grams, order: int = ORDER) -> Numbers:
        return np.average([model.chances(grams, order) for model in self._models], 0, self.weights)

    def trial(self, sentences: Sequence[Sentence]) -> Trial:
        return Trial.of(self._models, self.lexicon.trigrams(sentences), len(sentences))

    def _folds(self) -> Iterator[Trial]:
        source, others = self.sources[0], self._models[1:]
        for fold in range(FOLDS):
            tested = source.sentences[fold::FOLDS]
            left_out = set(tested)
            taught = (each for each in source.all_sentences if each not in left_out)
            model = KneserNey(self.lexicon.trigrams(taught), self.lexicon)
            yield Trial.of([model, *others], self.lexicon.trigrams(tested), len(tested))


def _best_weights(chances: Numbers) -> Numbers:
    """By expectation maximisation: each source earns its share of the credit for each word."""
    sources, words = chances.shape
    weights = np.full(sources, 1 / sources)
    for _ in range(_ROUNDS):
        credit = weights * (chances @ (1 / (weights @ chances)))
        credit += _PRIOR_WORDS + _PRIOR_SHARE * words
        weights = credit / credit.sum()
    return weights
