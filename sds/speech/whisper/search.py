"""Find the best readings of one stretch of speech, and none of noise."""

from functools import cached_property
from heapq import nlargest

from sds.speech.engines import RATE, Samples
from sds.speech.whisper.beam import RIVAL, Beam
from sds.speech.whisper.bias import HARD_TO_COUNT, Bias
from sds.speech.whisper.mending import is_other_talk
from sds.speech.whisper.model import Model
from sds.speech.whisper.path import Path
from sds.speech.whisper.pauses import groups
from sds.speech.whisper.tokens import Tokens

Weighed = list[tuple[Path, float]]
Readings = list[tuple[str, float]]  # texts, with the logarithms of their weights

WIDTH = 5  # of the beam
TOKENS_PER_SECOND = 8  # more than anyone says; a loop stops here
WORDS_PER_SECOND = 5
GUESSWORK = -2.5  # a log likelihood per word, below which Whisper is making words up

SURE = 0.75  # a first word with this chance is never noise
NOISY = 0.2  # the least chance of noise that counts against a less likely one

MOST_JOINED = 25  # readings kept while the groups of a number are joined

LEAST_HUM = -1.4  # a log likelihood; with that cue, any grunt is a faint "uh-huh"
LONGEST_HUM = 1.8  # seconds, with the margins


class Search:
    def __init__(self, model: Model, bias: Bias, samples: Samples, draft: Tokens = ()) -> None:
        self._model = model
        self._bias = bias
        self._samples = samples
        self._seconds = len(samples) / RATE
        self._sound = model.listen(samples)
        self.free, self._paths = self._decode(bias.prompt, draft)

    def readings(self) -> Readings:
        """There are none if the sound held no words."""
        if self._needs_cutting(self.free):
            return self._piece_by_piece()
        weighed = self._weighed()
        if self._bias.kind == "yes-no" and not any(self._bias.expects(each) for each, _ in weighed):
            weighed = self._hum() or weighed
        weighed = self._other_talk(weighed) or weighed
        least = max((weight for _, weight in weighed), default=0) - RIVAL
        text = self._model.alphabet.text
        return [(text(path.tokens).strip(), weight) for path, weight in weighed if weight >= least]

    def _decode(
        self, prompt: Tokens, draft: Tokens = (), width: int = WIDTH
    ) -> tuple[Path, list[Path]]:
        decoding = self._model.decoding(self._sound, prompt)
        beam = Beam(self._model.alphabet, self._bias, decoding, width)
        return beam.search(draft, lambda path: self._runs_on(path) or self._needs_cutting(path))

    def _weighed(self) -> Weighed:
        if self._is_noise():
            return []
        if not self.free.has_ended:
            self._sound = self._model.listen_fully(self._samples)
            self.free, self._paths = self._decode(self._bias.prompt)
        free = self.free
        if not free.has_ended or free.likelihood < GUESSWORK * len(free.words):
            return []
        return self._bias.weights(self._paths, free)

    def _is_noise(self) -> bool:
        """Whether the first word is more the prompt's echo than anything in the sound."""
        chance = self.free.first_chance
        return chance < SURE and self._model.chance_of_noise(self._sound) > max(NOISY, 0.8 * chance)

    def _runs_on(self, path: Path) -> bool:
        """Whether there is more than there was time for, a vice of the short window."""
        too_many_words = len(path.words) > 1 + WORDS_PER_SECOND * self._seconds
        return too_many_words or len(path.tokens) >= 8 + TOKENS_PER_SECOND * self._seconds

    def _needs_cutting(self, path: Path) -> bool:
        """Whisper keeps its place by what it last wrote, which fails in "one one one one one"."""
        is_number = self._bias.kind == "digits" and self._bias.is_whole
        is_hard = is_number and HARD_TO_COUNT.search(self._bias.digits_in(path.spelt)) is not None
        return is_hard and len(self._groups) > 1

    @cached_property
    def _groups(self) -> list[Samples]:
        return groups(self._samples)

    def _piece_by_piece(self) -> Readings:
        joined: Readings = [("", 0.0)]
        for piece in self._groups:
            endings = Search(self._model, self._bias.for_a_piece(), piece).readings()
            longer = ((f"{text} {more}", a + b) for text, a in joined for more, b in endings)
            joined = nlargest(MOST_JOINED, longer, key=lambda reading: reading[1])
        return [(text.strip(), weight - self._bias.length_cost(text)) for text, weight in joined]

    def _other_talk(self, weighed: Weighed) -> Weighed:
        """The prompt can make "a double brew" of "a double room". So odd requests go without."""
        language = self._bias.language
        if not (language and weighed):
            return []
        best, _ = max(weighed, key=lambda pair: pair[1])
        if not (best.cost and language.is_request(best.spelt.strip())):
            return []
        plain, _ = self._decode((), best.tokens, width=1)
        return [(plain, 0)] if plain.words != best.words and is_other_talk(plain, language) else []

    def _hum(self) -> Weighed:
        """Whisper writes "uh-huh" only after a cue, and that cue would blur a plain yes or no."""
        if self._seconds > LONGEST_HUM:
            return []
        free, _ = self._decode(self._bias.cue("recognition.hum-cue"), width=1)
        is_hum = " ".join(free.words) in self._bias.lexicon.texts("recognition.hums")
        return [(free, 0)] if is_hum and free.likelihood > LEAST_HUM else []
