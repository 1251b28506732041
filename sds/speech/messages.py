"""Take down a voice message: cut it at its pauses, and recognise each clip as it ends."""

import numpy as np

from sds.events import (
    Clip,
    EndedBy,
    Hints,
    Hypothesis,
    MessageLimits,
    Recording,
    Silence,
    Utterance,
)
from sds.speech.engines import Recogniser, Samples
from sds.speech.recording import voiced_frames
from sds.speech.vad import EVIDENCE, FRAMES_AFTER, FRAMES_BEFORE, frames_in

# Each is how long a clip has become, and the pause that then ends it. Short clips lose less to a
# bleep, and a recogniser hears only so much at once.
_CUTS = tuple(
    (frames_in(length), frames_in(pause)) for length, pause in ((0, 0.5), (10, 0.2), (25, 0))
)


class MessageRecorder:
    """There is no clock here: time is counted in frames."""

    def __init__(self, recogniser: Recogniser, hints: Hints, limits: MessageLimits) -> None:
        self._recogniser, self._hints = recogniser, hints
        self._longest, self._final_pause = frames_in(limits.longest), frames_in(limits.silence)
        self._clips: list[Clip] = []
        self._frames: list[Samples] = []  # since the last clip
        self._voiced = 0  # among those
        self._length = self._pause = 0

    def add(self, frame: Samples, is_voiced: bool) -> None:
        if is_voiced and not self._voiced:
            self._cut(keep=FRAMES_BEFORE)
        self._frames.append(frame)
        self._length += 1
        self._voiced += is_voiced
        self._pause = 0 if is_voiced else self._pause + 1
        is_due = (len(self._frames) >= length and self._pause >= pause for length, pause in _CUTS)
        if self._voiced and any(is_due):
            self._cut()

    @property
    def has_begun(self) -> bool:
        return self._voiced >= EVIDENCE or any(clip.hypotheses for clip in self._clips)

    def ending(self, timeout: float) -> EndedBy | None:
        """Why it is over, if it is. The caller has `timeout` seconds in which to begin."""
        if self._length >= self._longest:
            return "limit"
        patience = self._final_pause if self.has_begun else frames_in(timeout)
        return "silence" if self._pause >= patience else None

    def finish(self, ended_by: EndedBy) -> Utterance | Silence:
        self._cut()
        worded = [at for at, clip in enumerate(self._clips) if clip.hypotheses]
        if not worded:
            return Silence()
        text = " ".join(self._clips[at].hypotheses[0].text for at in worded)
        clips = tuple(self._clips[worded[0] : worded[-1] + 1])
        return Utterance((Hypothesis(text),), recording=Recording(clips, ended_by))

    def _cut(self, keep: int = 0) -> None:
        end = max(len(self._frames) - keep, 0)
        frames, self._frames = self._frames[:end], self._frames[end:]
        hypotheses: tuple[Hypothesis, ...] = ()
        if self._voiced >= EVIDENCE:  # a recogniser invents words for noise
            recognition = self._recogniser.start(self._hints)
            recognition.feed(np.concatenate(frames[: end - max(self._pause - FRAMES_AFTER, 0)]))
            hypotheses = recognition.hypotheses()
        if frames:
            self._clips.append(Clip(np.concatenate(frames), hypotheses))
        self._voiced = 0


def message_in(
    samples: Samples, recogniser: Recogniser, hints: Hints, limits: MessageLimits
) -> Utterance | Silence:
    """A whole file is one message, whatever its pauses."""
    recorder = MessageRecorder(recogniser, hints, limits)
    for frame, is_voiced in voiced_frames(samples):
        recorder.add(frame, is_voiced)
        if recorder.ending(limits.longest) == "limit":
            return recorder.finish("limit")
    return recorder.finish("silence")
