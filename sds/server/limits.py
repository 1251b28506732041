"""What one client may do. docs/guides/serving.md states these."""

import time

LARGEST_MESSAGE = 65_536  # bytes in a request's body or a WebSocket message
MESSAGES_A_SECOND, MESSAGES_AT_ONCE = 200, 2_000
AUDIO_A_SECOND, AUDIO_AT_ONCE = 1.25, 30.0  # seconds
PATIENCE = 5.0  # seconds for a client to say who it is, send a body or accept a message


class Violation(Exception):
    """A client broke the protocol or a limit. The message never quotes what was sent."""


class TokenBucket:
    def __init__(self, a_second: float, at_once: float, complaint: str) -> None:
        self._a_second, self._at_once, self._complaint = a_second, at_once, complaint
        self._left, self._counted = at_once, time.monotonic()

    def spend(self, amount: float = 1) -> None:
        now = time.monotonic()
        earned = (now - self._counted) * self._a_second
        self._left, self._counted = min(self._left + earned, self._at_once) - amount, now
        if self._left < 0:
            raise Violation(self._complaint)


def message_limit() -> TokenBucket:
    complaint = f"More than {MESSAGES_A_SECOND} messages a second."
    return TokenBucket(MESSAGES_A_SECOND, MESSAGES_AT_ONCE, complaint)


def audio_limit() -> TokenBucket:
    return TokenBucket(AUDIO_A_SECOND, AUDIO_AT_ONCE, "Audio is coming faster than it is spoken.")
