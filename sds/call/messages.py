"""Keep a call's voice messages, and give them out without their secrets.

The dialog manager and the log know a message's audio only by a token. The sound stays here, in
memory, until a service or the caller's ear needs it.
"""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from sds.attributes.base import Setting
from sds.events import Clip, Expectation, Interpretation, Message, MessageTaken, Sentence, Utterance
from sds.store.message_redactor import MessageRedactor
from sds.store.redactor import Redactor

# Typed calls do without the audio libraries, which are slow to import.
if TYPE_CHECKING:
    from sds.speech.engines import Samples


@dataclass(frozen=True)
class _Kept:
    clips: tuple[Clip, ...]  # none if it was typed
    redactor: MessageRedactor
    transcript: str  # as the dialog was given it

    def sound(self) -> "Samples":
        """A clip goes whole, since a recogniser does not tell where in it a word lies."""
        import numpy as np

        from sds.speech.audio import BLEEP

        redacted, sounds = list(self.redactor.clips()), []
        is_risky = self.redactor.risk or any(each.has_secret for each in redacted)
        for clip, (words, has_secret) in zip(self.clips, redacted, strict=True):
            is_unchecked = is_risky and not words  # what was not recognised may be anything
            sounds.append(BLEEP if has_secret else clip.sound * (not is_unchecked))
        return np.concatenate(sounds)


class Messages:
    def __init__(self, redactor: Redactor) -> None:
        self._redactor = redactor
        self._kept: dict[str, _Kept] = {}

    def take(self, said: Utterance, expectation: Expectation, setting: Setting) -> Interpretation:
        clips = said.recording.clips if said.recording else ()
        guesses = [clip.hypotheses for clip in clips] or [said.hypotheses]
        every = [*said.hypotheses, *(guess for each in guesses for guess in each)]
        risk = self._redactor.risk(every, expectation, setting)
        self._redactor.follow(Interpretation(said.hypotheses[0].text), expectation, risk, setting)
        redactor = MessageRedactor(self._redactor, guesses, risk, setting)
        token = f"[audio-{''.join(secrets.choice('bcdfghjklmnpqrstvwxz') for _ in range(8))}]"
        self._kept[token] = kept = _Kept(clips, redactor, redactor.transcript)
        taken = MessageTaken()
        if said.recording:
            from sds.speech.engines import RATE

            seconds = sum(len(clip.sound) for clip in clips) / RATE
            taken = MessageTaken(token, round(seconds, 1), said.recording.ended_by)
        return Interpretation(kept.transcript, message=taken)

    def to_play(self, sentence: Sentence) -> Sentence:
        """The same, but with its sound if it is a message."""
        if kept := self._kept.get(sentence.recording or ""):
            return replace(sentence, recording=None, fixed=False, sound=kept.sound())
        return sentence

    def to_send(self, data: Any) -> Any:
        """A service's arguments, with WAV audio for each token. Hindsight may have hidden more."""
        if not self._kept:
            return data
        if isinstance(data, Mapping):
            fields = {name: self.to_send(item) for name, item in data.items()}
            return Message(fields) if isinstance(data, Message) else fields
        if isinstance(data, list):
            return [self.to_send(item) for item in data]
        if isinstance(data, str) and data in self._kept:
            from sds.speech.audio import as_wav

            return as_wav(self._kept[data].sound())
        for kept in self._kept.values() if isinstance(data, str) else ():
            if kept.transcript in data:
                data = data.replace(kept.transcript, kept.redactor.transcript)
        return data
