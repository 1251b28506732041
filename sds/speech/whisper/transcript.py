"""One pass of the decoder, read as words and their likelihoods."""

import math
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from sds.speech.whisper.model import Model

CONTENDERS = 8  # tokens looked at in each step; the rest have next to no chance
_LEAST = 1e-30  # keeps the logarithm of a chance finite


def spelling(text: str) -> str:
    """The text without case, or the spaces and punctuation around it."""
    return re.sub(r"^\W+|\W+$", "", text.lower())


@dataclass(frozen=True)
class Word:
    text: str  # as decoded, with the space before it and any punctuation after
    steps: range


@dataclass(frozen=True)
class Reading:
    text: str
    log_likelihood: float  # of the words, however they are capitalised and punctuated
    first_chance: float  # of the first token


class Transcript:
    def __init__(self, model: Model, tokens: list[int], logits: list[NDArray[np.float32]]) -> None:
        self._model = model
        self.tokens = tokens
        self.text = model.text(tokens).strip()
        self.chances = [_softmax(step) for step in logits]  # of every token, at each step

    @cached_property
    def words(self) -> list[Word]:
        starts = [
            step
            for step, token in enumerate(self.tokens)
            if step == 0 or self._model.text([token]).startswith(" ")
        ]
        return [
            Word(self._model.text(self.tokens[start:end]), range(start, end))
            for start, end in pairwise([*starts, len(self.tokens)])
        ]

    @cached_property
    def reading(self) -> Reading:
        return _reading(self.text, self._step_likelihoods)

    def near_misses(self, is_word: Callable[[str], bool]) -> Iterator[Reading]:
        """This reading with one word changed for a rival. These cost no decoding."""
        texts = [word.text for word in self.words]
        for at, word in enumerate(self.words):
            spelt, step = spelling(word.text), word.steps.start
            rivals = self.contenders(step)
            # What follows the first token of a longer word says nothing about a rival.
            if rivals.pop(spelt, None):
                for rival in filter(is_word, rivals):
                    changed = word.text.lower().replace(spelt, rival, 1)
                    likelihoods = self._step_likelihoods.copy()
                    likelihoods[step] = math.log(rivals[rival])
                    yield _reading("".join([*texts[:at], changed, *texts[at + 1 :]]), likelihoods)

    def ceiling(self, step: int, token: int) -> float:
        """About the most that the log likelihood could be, with another token at this step."""
        chance = self.contenders(step, token).get(spelling(self._model.text([token])), _LEAST)
        return sum(self._step_likelihoods[:step]) + math.log(chance)

    def contenders(self, step: int, *others: int) -> dict[str, float]:
        """The likeliest spellings at a step, and the chance of each, given that a word goes on."""
        chances = self.chances[step]
        likeliest = np.argpartition(chances, -CONTENDERS)[-CONTENDERS:].tolist()
        pooled: dict[str, float] = defaultdict(float)
        for token in {self.tokens[step], *others, *likeliest}:
            pooled[spelling(self._model.text([token]))] += float(chances[token])
        punctuation = pooled.pop("", 0.0)
        total = max(1 - punctuation, sum(pooled.values()), _LEAST)
        return {spelt: max(chance / total, _LEAST) for spelt, chance in pooled.items()}

    @cached_property
    def _step_likelihoods(self) -> list[float]:
        spellings = [spelling(self._model.text([token])) for token in self.tokens]
        return [
            math.log(self.contenders(step)[spelt]) if spelt else 0.0
            for step, spelt in enumerate(spellings)
        ]


def _reading(text: str, step_likelihoods: list[float]) -> Reading:
    return Reading(text.strip(), sum(step_likelihoods), math.exp(sum(step_likelihoods[:1])))


def _softmax(logits: NDArray[np.float32]) -> NDArray[np.float32]:
    weights: NDArray[np.float32] = np.exp(logits - logits.max())
    weights /= weights.sum()
    return weights
