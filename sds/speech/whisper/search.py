"""Find the best candidates of one stretch of speech, and none of noise."""

from functools import cached_property
from heapq import nlargest
from typing import NamedTuple

from sds.speech.engines import RATE, Samples
from sds.speech.whisper import tuning
from sds.speech.whisper.beam import Beam, Decoded, Path
from sds.speech.whisper.bias import Bias
from sds.speech.whisper.confidence import Confidence
from sds.speech.whisper.decoder import Memory
from sds.speech.whisper.fusion import is_other_talk
from sds.speech.whisper.model import Model
from sds.speech.whisper.segmentation import groups
from sds.speech.whisper.tokenizer import Tokens

Weighed = list[tuple[Path, float]]
Candidates = list[tuple[str, float]]  # texts, with the logarithms of their weights


class NBest(NamedTuple):
    candidates: Candidates
    probability: float  # that one of them is right


class Search:
    def __init__(self, model: Model, bias: Bias, samples: Samples, draft: Tokens = ()) -> None:
        self._model = model
        self._bias = bias
        self._samples = samples
        self._seconds = len(samples) / RATE
        self._search(model.encode(samples), draft)

    def n_best(self) -> NBest:
        """It is empty if the sound held no words."""
        if self._needs_cutting(self.greedy):
            return self._piece_by_piece()
        weighed = self._weighed()
        if self._bias.kind != "yes-no":
            return self._listed([] if self._is_noise() else self._other_talk(weighed) or weighed)
        if answers := self._answers(weighed):
            return self._listed(answers)
        if backchannel := self._backchannel():
            return NBest([(self._text(backchannel), 0)], tuning.BACKCHANNEL)
        others = [pair for pair in weighed if self._is_other_word(pair[0])]
        return self._listed([] if self._is_noise() else others)

    def _listed(self, weighed: Weighed) -> NBest:
        if not (weighed := _contenders(weighed)):
            return NBest([], 0)
        probability = self._confidence.of_list([path for path, _ in weighed], self.greedy)
        return NBest([(self._text(path), weight) for path, weight in weighed], probability)

    def _text(self, path: Path) -> str:
        return self._model.tokenizer.text(path.tokens).strip()

    def _search(self, memory: Memory, draft: Tokens = ()) -> None:
        self._memory = memory
        self.greedy, self._paths, first_step = self._decode(self._bias.prompt, draft)
        self._confidence = Confidence(self._model, self._bias, memory, first_step)

    def _decode(
        self, prompt: Tokens, draft: Tokens = (), width: int = tuning.BEAM_WIDTH
    ) -> Decoded:
        decoding = self._model.decoding(self._memory, prompt)
        beam = Beam(self._model.tokenizer, self._bias, decoding, width)
        return beam.search(draft, lambda path: self._runs_on(path) or self._needs_cutting(path))

    def _weighed(self) -> Weighed:
        if not (self.greedy.has_ended or self._confidence.is_noise(self.greedy)):
            self._search(self._model.encode_full_window(self._samples))
        return self._bias.weights(self._paths, self.greedy) if self.greedy.has_ended else []

    def _answers(self, weighed: Weighed) -> Weighed:
        """At a yes/no question, each answer that is more likely than not, with its rivals."""
        expects, of_answer = self._bias.expects, self._confidence.of_answer
        answers = [pair for pair in weighed if expects(pair[0]) and of_answer(pair[0]) > 0.5]
        return answers and answers + [pair for pair in weighed if self._is_other_word(pair[0])]

    def _is_other_word(self, path: Path) -> bool:
        """Whether it is no expected answer, and owes more to the sound than to the search."""
        is_heard = path.is_greedy or path.first_probability >= tuning.LEAST_RIVAL
        return is_heard and not self._bias.expects(path)

    def _is_noise(self) -> bool:
        greedy = self.greedy
        tokens = greedy.length - 1  # less the end
        if tokens >= tuning.FLUENT_TOKENS and greedy.likelihood > tuning.FLUENT * tokens:
            return False
        is_guesswork = greedy.likelihood < tuning.GUESSWORK * len(greedy.words)
        return is_guesswork or self._confidence.is_noise(greedy)

    def _runs_on(self, path: Path) -> bool:
        """Whether there is more than there was time for, a vice of the short window."""
        too_many_words = len(path.words) > 1 + tuning.WORDS_PER_SECOND * self._seconds
        return too_many_words or len(path.tokens) >= 8 + tuning.TOKENS_PER_SECOND * self._seconds

    def _needs_cutting(self, path: Path) -> bool:
        """Whisper keeps its place by what it last wrote, which fails in "one one one one one"."""
        is_number = self._bias.kind == "digits" and self._bias.is_whole
        is_hard = (
            is_number and tuning.HARD_TO_COUNT.search(self._bias.digits_in(path.text)) is not None
        )
        return is_hard and len(self._groups) > 1

    @cached_property
    def _groups(self) -> list[Samples]:
        return groups(self._samples)

    def _piece_by_piece(self) -> NBest:
        joined: Candidates = [("", 0.0)]
        probability = 1.0
        for piece in self._groups:
            endings, each = Search(self._model, self._bias.for_a_piece(), piece).n_best()
            probability *= each
            longer = ((f"{text} {more}", a + b) for text, a in joined for more, b in endings)
            joined = nlargest(tuning.MOST_JOINED, longer, key=lambda candidate: candidate[1])
        cost = self._bias.length_cost
        return NBest([(text.strip(), weight - cost(text)) for text, weight in joined], probability)

    def _other_talk(self, weighed: Weighed) -> Weighed:
        """The prompt can make "a double brew" of "a double room". So odd requests go without."""
        language = self._bias.language
        if not (language and weighed):
            return []
        best, _ = max(weighed, key=lambda pair: pair[1])
        if not (best.cost and language.is_request(best.text.strip())):
            return []
        plain = self._decode((), best.tokens, width=1).greedy
        return [(plain, 0)] if plain.words != best.words and is_other_talk(plain, language) else []

    def _backchannel(self) -> Path | None:
        """Whisper writes "uh-huh" only after a cue, and that cue would blur a plain yes or no."""
        if self._seconds > tuning.LONGEST_BACKCHANNEL:
            return None
        greedy = self._decode(self._bias.cue("recognition.hum-cue"), width=1).greedy
        is_backchannel = " ".join(greedy.words) in self._bias.lexicon.texts("recognition.hums")
        return greedy if is_backchannel and greedy.likelihood > tuning.LEAST_BACKCHANNEL else None


def _contenders(weighed: Weighed) -> Weighed:
    """Those that come near the best, which is put first."""
    ranked = sorted(weighed, key=lambda pair: -pair[1])
    return [pair for pair in ranked if pair[1] >= ranked[0][1] - tuning.RIVAL_RANGE]
