"""Rank an application's call-types for what a caller said."""

import copy
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from sds.authoring.model.patterns import words
from sds.events import NOT_UNDERSTOOD, Hypothesis
from sds.support.cache import cached
from sds.understanding.classifying.adaptation import Adaptation
from sds.understanding.classifying.calibration import confidences
from sds.understanding.classifying.embedding import EMBEDDING, Floats, embedder
from sds.understanding.classifying.examples import TrainingExamples
from sds.understanding.classifying.features import features
from sds.understanding.classifying.lessons import Phrase
from sds.understanding.classifying.model import Model
from sds.understanding.classifying.neighbours import edition
from sds.understanding.classifying.wording import normalise, what_is_asked

FORMAT = 7  # raise it with any change to wording, features, training or the saved arrays

_MAX_HYPOTHESES = 5

Scores = NDArray[np.float64]
Embeddings = Mapping[str, Floats]


class Classifier:
    def __init__(self, training: Sequence[TrainingExamples], model: Model, version: str) -> None:
        self.version = version
        self.adaptation: Adaptation | None = None
        self._model = model
        self._embedder = embedder()
        self._ahead: Embeddings = {}
        self._names = [taught.name for taught in training]
        self._out_of_scope = np.array(self._names) == NOT_UNDERSTOOD
        self._rules = [
            (label, rule) for label, taught in enumerate(training) for rule in taught.rules
        ]

    def rank(self, hypotheses: Sequence[Hypothesis]) -> tuple[tuple[str, float], ...]:
        """Every call-type with the chance that it is right, best first.

        Each hypothesis counts in proportion to the recogniser's belief in it.
        """
        heard = hypotheses[:_MAX_HYPOTHESES] or [Hypothesis("")]
        beliefs = [max(hypothesis.score, 1e-9) for hypothesis in heard]
        embeddings = self._embeddings(hypothesis.text for hypothesis in heard)
        each = [self._score(hypothesis.text, embeddings) for hypothesis in heard]
        scores = np.average(each, axis=0, weights=beliefs)
        order = np.argsort(-scores, kind="stable")
        return tuple((self._names[label], float(scores[label])) for label in order)

    def read_ahead(self, utterances: Iterable[str]) -> None:
        """Embed in one batch, which is quicker, what is soon to be ranked. Forgets the last lot."""
        self._ahead = self._embeddings(utterances)

    def confidences(self, phrase: str, embedding: Floats) -> dict[str, float]:
        """Of each call-type, for a lesson's phrase."""
        scores, _ = self._read(phrase, phrase, {phrase: embedding})
        return dict(zip(self._names, scores.tolist(), strict=True))

    def fit(self, phrases: Sequence[Phrase], embeddings: Sequence[Floats]) -> Adaptation | None:
        """What these phrases add to the application's own examples, if anything."""
        from sds.understanding.classifying.adapting import adapt

        return adapt(self._model, self._names, phrases, embeddings)

    def adapted(self, adaptation: Adaptation | None, number: int) -> "Classifier":
        """The classifier of a learned version. It shares this one's memory."""
        adapted = copy.copy(self)
        adapted.adaptation, adapted.version = adaptation, f"{self.version}+{number}"
        return adapted

    def _embeddings(self, utterances: Iterable[str]) -> Embeddings:
        texts = [normalise(utterance) for utterance in utterances]
        distinct = [text for text in dict.fromkeys([*texts, *map(what_is_asked, texts)]) if text]
        known = {text: self._ahead[text] for text in distinct if text in self._ahead}
        new = [text for text in distinct if text not in known]
        return known | dict(zip(new, self._embedder.embed_all(new), strict=True))

    def _score(self, utterance: str, embeddings: Embeddings) -> Scores:
        text = normalise(utterance)
        whole, label = self._read(text, utterance, embeddings)
        asked = what_is_asked(text)
        if asked == text:
            return whole
        scores, _ = self._read(asked, asked, embeddings)
        if label is not None:
            # This denial was taught as a request: "I don't want to talk to a machine".
            scores *= 1 - whole[label]
            scores[label] += whole[label]
        return scores

    def _read(self, text: str, for_rules: str, embeddings: Embeddings) -> tuple[Scores, int | None]:
        """The scores for normalised text taken at face value, and its evidence's `denial`."""
        if not text:
            return self._out_of_scope.astype(np.float64), None
        vector = features(text, embeddings[text])
        evidence, sizes = self._model.examine(vector), self._model.sizes
        if self.adaptation:
            evidence, sizes = self.adaptation.revise(evidence, vector), self.adaptation.sizes
        ruled = np.zeros_like(evidence.margin)
        heard = words(for_rules)  # a rule may name the numbers and greetings that `text` has lost
        for (label, rule), trust in zip(self._rules, self._model.rule_trust, strict=True):
            if rule.found_in(heard):
                ruled[label] = max(ruled[label], trust)
        return confidences(evidence, sizes, ruled, self._out_of_scope), evidence.denial


def load_classifier(training: Sequence[TrainingExamples]) -> Classifier:
    """The classifier for these call-types, built now unless the cache has it."""

    def build(path: Path) -> None:
        from sds.understanding.classifying.training import train

        train(training).save(path)

    inputs = [
        [
            each.name,
            each.examples,
            [rule.text for rule in each.rules],
            sorted(each.borrowed),
            each.vague,
        ]
        for each in training
    ]
    path = cached("classifiers", [FORMAT, EMBEDDING, edition(), inputs], build)
    return Classifier(training, Model.load(path), version=path.name)
