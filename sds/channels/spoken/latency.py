"""Time each reply, from the caller's last sound to its first."""

import time
from collections.abc import Callable


class LatencyTimer:
    def __init__(self, on_reply: Callable[[float], None]) -> None:
        self._on_reply = on_reply
        self._started: float | None = None

    def start(self, seconds_ago: float = 0) -> None:
        self._started = time.monotonic() - seconds_ago

    def cancel(self) -> None:
        self._started = None

    def stop(self) -> None:
        started, self._started = self._started, None
        if started is not None:
            self._on_reply(time.monotonic() - started)
