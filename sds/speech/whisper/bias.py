"""What Hints mean to Whisper: a prompt, and vocabularies to favour."""

import re
from collections import defaultdict
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from sds.events import Hints
from sds.speech.whisper.model import Model
from sds.speech.whisper.transcript import CONTENDERS, Reading, spelling


@dataclass(frozen=True)
class Tuning:
    """How to listen for one kind of answer."""

    bonus: float  # the logarithm of the odds given to a text made only of expected words
    application_bonus: float = 2  # the same for the application's words
    least_chance: float = 0.0  # that an answer's first word must have, without those odds
    doubtful: float = 0.4  # a first word with less chance may be the prompt's echo in noise
    uses_phrases: bool = True
    exact: bool = False  # a word heard twice would change the answer
    cue: str = ""  # ends the prompt


TUNINGS = {
    "open": Tuning(bonus=3),
    "value": Tuning(bonus=4, application_bonus=3, exact=True),
    # A false yes does the most harm. Sample answers in the prompt turn other words into one; a
    # question does not. "No" is the word more often missed, and the safer one to suggest.
    "yes-no": Tuning(
        bonus=2.5, least_chance=0.25, doubtful=0.25, uses_phrases=False, cue="No. Yes or no?"
    ),
    # Whisper skips "oh" unless it has seen it, and hears a lone digit best after a list of them.
    "digits": Tuning(
        bonus=6,
        application_bonus=5,
        exact=True,
        cue="Two six oh oh eight. Zero, one, two, three, four, five, six, seven, eight, nine.",
    ),
}
LONGEST_PHRASES = 48  # tokens of the prompt


class Vocabulary:
    def __init__(self, model: Model, words: frozenset[str]) -> None:
        self._model = model
        self._words = frozenset(map(spelling, words)) - {""}

    def holds(self, text: str) -> bool:
        """Whether every word of the text is here. Figures always are."""
        return all(
            spelling(word) in self._words
            or self._words.issuperset(re.findall(r"(?<!\w)[^\W\d]+(?:'\w+)?", word))
            for word in text.lower().split()
        )

    def stand_in(self, stray: str, chances: NDArray[np.float32]) -> list[int] | None:
        """The tokens of the likeliest word to put in place of one that is not here."""
        openers = np.fromiter(self._by_first_token, int)
        for opener in openers[np.argsort(-chances[openers])[:CONTENDERS]]:
            spelt = self._by_first_token[opener]
            # A first token vouches for a word of one token; a longer word must also look alike.
            alike = get_close_matches(spelling(stray), spelt, n=1)
            if choices := alike or [word for word in spelt if len(spelt[word]) == 1]:
                return spelt[choices[0]]
        return None

    @cached_property
    def _by_first_token(self) -> dict[int, dict[str, list[int]]]:
        table: dict[int, dict[str, list[int]]] = defaultdict(dict)
        for word in sorted(self._words):
            for form in (word, word.capitalize()):
                tokens = self._model.tokens(f" {form}")
                table[tokens[0]][word] = tokens
        return table


# Most questions share their words, and a few thousand take a while to look up.
_vocabulary = lru_cache(maxsize=32)(Vocabulary)


class Bias:
    def __init__(self, model: Model, hints: Hints) -> None:
        self.tuning = tuning = TUNINGS[hints.kind]
        self._expected = _vocabulary(model, hints.words)
        self.prompt = _as_previous_text(model, hints.phrases if tuning.uses_phrases else ())
        self.prompt += model.tokens(f" {tuning.cue}".rstrip())
        # Vocabularies and their bonuses, the narrowest first.
        self.favoured = [(self._expected, tuning.bonus)] if hints.words else []
        if hints.other_words:
            everything = _vocabulary(model, hints.words | hints.other_words)
            self.favoured.append((everything, tuning.application_bonus))

    def bonus(self, text: str) -> float:
        """What a text gains by keeping to the expected words, or at least the application's."""
        return next((bonus for words, bonus in self.favoured if words.holds(text)), 0.0)

    def admits(self, reading: Reading, freely_decoded: bool) -> bool:
        """False for an answer that the prompt or the search suggested more than the caller did."""
        unprompted = freely_decoded and not self._expected.holds(reading.text)
        return unprompted or reading.first_chance >= self.tuning.least_chance

    def knows(self, word: str) -> bool:
        return word.isalpha() and any(words.holds(word) for words, _ in self.favoured)


def _as_previous_text(model: Model, phrases: tuple[str, ...]) -> list[int]:
    """As many phrases as fit, written as if the caller had just said them."""
    prompt: list[int] = []
    for phrase in filter(None, map(str.strip, phrases)):
        stop = "." if phrase[-1].isalnum() else ""
        tokens = model.tokens(f" {phrase[0].upper()}{phrase[1:]}{stop}")
        if len(prompt) + len(tokens) <= LONGEST_PHRASES:
            prompt += tokens
    return prompt
