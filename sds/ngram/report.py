"""Describe each source of a language model, and how well it predicts some text."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from sds.languages.base import language_of
from sds.ngram.mixture import Evaluation, Mixture
from sds.ngram.model import LanguageModel
from sds.ngram.sources import Corpus
from sds.ngram.text import Sentence, filled_pauses, normalise

MIXTURE = "mixture"


@dataclass(frozen=True)
class Figures:
    source: str
    sentences: int
    words: int
    vocabulary: int
    weight: float
    perplexity: float | None  # over the words that any source has, so that the rows compare
    oov_rate: float | None
    pronouns: float
    filled_pauses: float


def describe(
    mixture: Mixture, model: LanguageModel, test: Sequence[Sentence] = ()
) -> list[Figures]:
    """A row for each source and one for all, on the test text or else on the held-out text."""
    evaluation = mixture.evaluate(test) if test else mixture.held_out
    rows = [
        _figures(source.name, [source], float(weight), probabilities, _oov_rate(evaluation, known))
        for source, weight, probabilities, known in zip(
            mixture.sources,
            mixture.weights,
            evaluation.known_probabilities,
            evaluation.known,
            strict=True,
        )
    ]
    # The finished model has learned from every example, so only other text can test it.
    probabilities = (
        [probability for sentence in test for probability in model.known_probabilities(sentence)]
        if test
        else mixture.weights @ evaluation.known_probabilities
    )
    oov_rate = _oov_rate(evaluation, evaluation.known_to_any)
    return [*rows, _figures(MIXTURE, mixture.sources, 1.0, probabilities, oov_rate)]


def _figures(
    name: str,
    sources: Sequence[Corpus],
    weight: float,
    probabilities: ArrayLike,
    oov_rate: float | None,
) -> Figures:
    texts = [text for source in sources for text in (*source.texts, *source.samples)]
    locale = sources[0].locale
    words = [word for text in texts for word in normalise(text, locale)]
    pauses = sum(filled_pauses(text, locale) for text in texts)
    pronouns = language_of(locale).lexicon.words("talk.pronouns")
    spoken = len(words) + pauses
    logs = np.log(np.asarray(probabilities, np.float64))
    return Figures(
        source=name,
        sentences=len(texts),
        words=spoken,
        vocabulary=len(set(words)),
        weight=weight,
        perplexity=float(np.exp(-logs.mean())) if logs.size else None,
        oov_rate=oov_rate,
        pronouns=sum(word.partition("'")[0] in pronouns for word in words) / spoken,
        filled_pauses=pauses / spoken,
    )


def _oov_rate(evaluation: Evaluation, known: NDArray[np.bool_]) -> float | None:
    """Of the words alone. A source with no text does not even know a sentence's end."""
    words = len(known) - evaluation.sentences
    return min(int(np.sum(~known)) / words, 1.0) if words else None
