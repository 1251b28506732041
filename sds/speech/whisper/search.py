"""Find the best candidates of one stretch of speech, and none of noise."""

from functools import cached_property
from heapq import nlargest

from sds.speech.engines import RATE, Samples
from sds.speech.whisper import tuning
from sds.speech.whisper.beam import Beam, Path
from sds.speech.whisper.bias import Bias
from sds.speech.whisper.fusion import is_other_talk
from sds.speech.whisper.model import Model
from sds.speech.whisper.segmentation import groups
from sds.speech.whisper.tokenizer import Tokens

Weighed = list[tuple[Path, float]]
Candidates = list[tuple[str, float]]  # texts, with the logarithms of their weights


class Search:
    def __init__(self, model: Model, bias: Bias, samples: Samples, draft: Tokens = ()) -> None:
        self._model = model
        self._bias = bias
        self._samples = samples
        self._seconds = len(samples) / RATE
        self._memory = model.encode(samples)
        self.greedy, self._paths = self._decode(bias.prompt, draft)

    def candidates(self) -> Candidates:
        """There are none if the sound held no words."""
        if self._needs_cutting(self.greedy):
            return self._piece_by_piece()
        weighed = self._weighed()
        if self._bias.kind == "yes-no" and not any(self._bias.expects(each) for each, _ in weighed):
            weighed = self._backchannel() or weighed
        weighed = self._other_talk(weighed) or weighed
        least = max((weight for _, weight in weighed), default=0) - tuning.RIVAL_RANGE
        text = self._model.tokenizer.text
        return [(text(path.tokens).strip(), weight) for path, weight in weighed if weight >= least]

    def _decode(
        self, prompt: Tokens, draft: Tokens = (), width: int = tuning.BEAM_WIDTH
    ) -> tuple[Path, list[Path]]:
        decoding = self._model.decoding(self._memory, prompt)
        beam = Beam(self._model.tokenizer, self._bias, decoding, width)
        return beam.search(draft, lambda path: self._runs_on(path) or self._needs_cutting(path))

    def _weighed(self) -> Weighed:
        if self._is_noise():
            return []
        if not self.greedy.has_ended:
            self._memory = self._model.encode_full_window(self._samples)
            self.greedy, self._paths = self._decode(self._bias.prompt)
        greedy = self.greedy
        if not greedy.has_ended or greedy.likelihood < tuning.GUESSWORK * len(greedy.words):
            return []
        return self._bias.weights(self._paths, greedy)

    def _is_noise(self) -> bool:
        """Whether the first word is more the prompt's echo than anything in the sound."""
        probability = self.greedy.first_probability
        return probability < tuning.NEVER_NOISE and self._model.no_speech_probability(
            self._memory
        ) > max(tuning.NO_SPEECH, 0.8 * probability)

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

    def _piece_by_piece(self) -> Candidates:
        joined: Candidates = [("", 0.0)]
        for piece in self._groups:
            endings = Search(self._model, self._bias.for_a_piece(), piece).candidates()
            longer = ((f"{text} {more}", a + b) for text, a in joined for more, b in endings)
            joined = nlargest(tuning.MOST_JOINED, longer, key=lambda candidate: candidate[1])
        return [(text.strip(), weight - self._bias.length_cost(text)) for text, weight in joined]

    def _other_talk(self, weighed: Weighed) -> Weighed:
        """The prompt can make "a double brew" of "a double room". So odd requests go without."""
        language = self._bias.language
        if not (language and weighed):
            return []
        best, _ = max(weighed, key=lambda pair: pair[1])
        if not (best.cost and language.is_request(best.text.strip())):
            return []
        plain, _ = self._decode((), best.tokens, width=1)
        return [(plain, 0)] if plain.words != best.words and is_other_talk(plain, language) else []

    def _backchannel(self) -> Weighed:
        """Whisper writes "uh-huh" only after a cue, and that cue would blur a plain yes or no."""
        if self._seconds > tuning.LONGEST_BACKCHANNEL:
            return []
        greedy, _ = self._decode(self._bias.cue("recognition.hum-cue"), width=1)
        is_backchannel = " ".join(greedy.words) in self._bias.lexicon.texts("recognition.hums")
        return (
            [(greedy, 0)] if is_backchannel and greedy.likelihood > tuning.LEAST_BACKCHANNEL else []
        )
