"""Find the best readings of one stretch of speech.

The decoder always runs freely first, so anything can be heard. Only if it strays from the favoured
words, and one of those was a near miss, does it run again with that word put in.
"""

from sds.speech.engines import RATE, Samples
from sds.speech.whisper.bias import Bias, Vocabulary
from sds.speech.whisper.model import Model
from sds.speech.whisper.transcript import Reading, Transcript, spelling

MOST_CORRECTIONS = 3  # each costs a pass of the decoder
TOKENS_PER_SECOND = 8  # more than anyone says; a loop stops here
WORDS_PER_SECOND = 5
GUESSWORK = -2.5  # a log likelihood per word, below which Whisper is making words up
BRIEF = 2  # seconds; shorter speech is the likeliest to be heard twice
NO_SPEECH = 0.73  # high, since real words on the short window often score 0.6


class Search:
    def __init__(self, model: Model, bias: Bias, samples: Samples) -> None:
        self._model = model
        self._bias = bias
        self._samples = samples
        self._seconds = len(samples) / RATE
        self._limit = 8 + round(TOKENS_PER_SECOND * self._seconds)
        self._states = model.encode(samples, careful=bias.tuning.exact or self._seconds < BRIEF)

    def readings(self) -> list[tuple[str, float]]:
        """Texts with the logarithms of their weights; none if the sound held no words."""
        free = self._decode([])
        if self._runs_on(free) or _says_it_twice(free):
            self._states = self._model.encode_fully(self._samples)
            free = self._decode([])
        if self._loops(free) or _is_guesswork(free) or self._is_noise(free):
            return []
        decoded = [free, self._nearest_favoured(free)]
        best = max(decoded, key=lambda each: self._weight(each.reading))
        readings = [*(each.reading for each in decoded), *best.near_misses(self._bias.knows)]
        return [
            (reading.text, self._weight(reading))
            for reading in readings
            if self._bias.admits(reading, freely_decoded=reading is free.reading)
        ]

    def _decode(self, opening: list[int]) -> Transcript:
        decoded = self._model.decode(self._states, self._bias.prompt, opening, self._limit)
        return Transcript(self._model, *decoded)

    def _loops(self, transcript: Transcript) -> bool:
        return len(transcript.tokens) >= self._limit

    def _runs_on(self, transcript: Transcript) -> bool:
        """Whether there are more words than there was time for, a vice of the short window."""
        too_many = len(transcript.words) > 1 + WORDS_PER_SECOND * self._seconds
        return too_many or self._loops(transcript)

    def _is_noise(self, transcript: Transcript) -> bool:
        doubtful = transcript.reading.first_chance < self._bias.tuning.doubtful
        return doubtful and self._model.chance_of_no_speech(self._states) > NO_SPEECH

    def _weight(self, reading: Reading) -> float:
        return reading.log_likelihood + self._bias.bonus(reading.text)

    def _nearest_favoured(self, free: Transcript) -> Transcript:
        for vocabulary, bonus in self._bias.favoured:
            if steered := self._steer(free, vocabulary, self._weight(free.reading) - bonus):
                return steered
        return free

    def _steer(self, free: Transcript, vocabulary: Vocabulary, floor: float) -> Transcript | None:
        """A reading that keeps to the vocabulary, unless its likelihood would be under `floor`."""
        current = free
        for corrections_left in range(MOST_CORRECTIONS, 0, -1):
            strays = [word for word in current.words if not vocabulary.holds(word.text)]
            if not strays or len(strays) > corrections_left:
                break
            step = strays[0].steps.start
            word = vocabulary.stand_in(strays[0].text, current.chances[step])
            if not word or current.ceiling(step, word[0]) < floor:
                break
            current = self._decode(current.tokens[:step] + word)
        if current is not free and self._runs_on(current):
            return None
        return current if vocabulary.holds(current.text) else None


def _says_it_twice(transcript: Transcript) -> bool:
    """Callers do say "one two one two", but the short window does so more often."""
    words = [spelling(word.text) for word in transcript.words]
    return bool(words) and words == 2 * words[: len(words) // 2]


def _is_guesswork(transcript: Transcript) -> bool:
    if not spelling(transcript.text):
        return True
    return transcript.reading.log_likelihood / len(transcript.words) < GUESSWORK
