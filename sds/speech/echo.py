"""Keep a half-duplex line from hearing its own prompt."""

from collections import deque

import numpy as np

from sds.speech.audio import level
from sds.speech.engines import Samples
from sds.speech.turns import frames_in

ECHO_TIME = 0.25  # seconds for which a prompt can still be heard after it ends
REMEMBERED = frames_in(2.0)
CLEARLY_LOUDER = 1.4  # 3 dB


class EchoGuard:
    """Shuts out what is heard during a prompt, and its echo just after.

    Staying deaf for all of ECHO_TIME would lose a quick "no". So it opens early for any sound
    clearly louder than the microphone found the prompt, which with headphones is any word at all.
    """

    def __init__(self, prompt_end: float) -> None:
        self._prompt_end = prompt_end
        self._prompt_levels: deque[float] = deque([0.0], maxlen=REMEMBERED)
        self._is_open = False

    def admit(self, frame: Samples, time: float) -> Samples | None:
        """What to hear of a frame that ended at this time: itself, silence, or nothing."""
        if time <= self._prompt_end:
            self._prompt_levels.append(level(frame))
            return None
        self._is_open = (
            self._is_open
            or time > self._prompt_end + ECHO_TIME
            or level(frame) > CLEARLY_LOUDER * max(self._prompt_levels)
        )
        return frame if self._is_open else np.zeros_like(frame)
