"""Barge-in: decide what may cut a prompt short."""

from sds.channels.spoken.playback import Playback
from sds.events import NO, NOT_UNDERSTOOD, YES, Expectation, Interpretation, Role, Sentence
from sds.languages.base import UNSURE
from sds.speech.vad import frames_in

# Seconds by which an answer may come before the end of its question, and of a value in it.
QUESTION_OVERLAP = 0.5
VALUE_OVERLAP = 0.15

# After these, the room is too noisy, or its echo too late, to listen over the prompt.
MOST_FALSE_BARGE_INS = 2
ECHO_TIME = frames_in(0.3)
_FEW_WORDS = 2


class Prompt:
    """What is being said while the caller is listened to."""

    def __init__(self, playback: Playback, expectation: Expectation, last: "Prompt | None") -> None:
        self.playback = playback
        self.frames_since_end = 0
        self._expectation = expectation
        self._false_barge_ins = 0
        self._question_was_heard = self._values_were_heard = True
        # After "hang on", a yes must not agree to a question that was cut short and not repeated.
        self._owed: list[Sentence] = []
        if last and last._expectation == expectation and (unheard := last._unheard()):
            texts = (sentence.text for sentence in playback.sentences)
            self._owed = [] if any(text.endswith(unheard[-1].text) for text in texts) else unheard

    def tick(self) -> None:
        self.frames_since_end = self.frames_since_end + 1 if self.playback.is_finished else 0

    @property
    def blocks_keys(self) -> bool:
        sentences = enumerate(self.playback.sentences)
        return any(self.playback.left_of(at) > 0 for at, s in sentences if not s.interruptible)

    @property
    def blocks_voice(self) -> bool:
        gave_up = (
            self._false_barge_ins >= MOST_FALSE_BARGE_INS and self.frames_since_end < ECHO_TIME
        )
        return gave_up or self.blocks_keys

    @property
    def has_asked(self) -> bool:
        return all(self.playback.left_of(at) <= QUESTION_OVERLAP for at in self._asking())

    def mark_onset(self) -> None:
        """The caller begins now."""
        left, sentences = self.playback.left_of, self.playback.sentences
        self._question_was_heard = self.has_asked
        self._values_were_heard = all(
            left(at) <= VALUE_OVERLAP for at in self._asking() if not sentences[at].fixed
        )

    def is_false_barge_in(self, heard: Interpretation) -> bool:
        """Whether an answer came too soon to agree to anything, and asks for nothing else."""
        if heard.values or heard.requests or heard.choice is not None:
            return False
        if heard.call_type == YES and (self._owed or not self._values_were_heard):
            return True
        if self._question_was_heard or heard.keyed:
            return False
        if heard.call_type == NOT_UNDERSTOOD or (heard.call_type == NO and heard.score < UNSURE):
            return len(heard.text.split()) <= _FEW_WORDS
        return heard.call_type == YES or heard.role is Role.ASIDE

    def resume(self) -> None:
        self._false_barge_ins += not (self.playback.is_playing or self.playback.is_finished)
        if self._owed:
            self.playback.add(self._owed)
            self._owed = []
        self.playback.play()

    def _asking(self) -> list[int]:
        """Which sentences a yes agrees to: the question and the values, but no advice."""
        numbered = list(enumerate(self.playback.sentences))
        asking = [at for at, each in numbered if not each.fixed or each.text.endswith("?")]
        return asking or [at for at, _ in numbered]

    def _unheard(self) -> list[Sentence]:
        is_owed = self._expectation.yes_no and not self.has_asked
        return self._owed or (self.playback.sentences if is_owed else [])
