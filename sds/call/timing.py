"""Keep the time that each of a call's replies took."""

from sds.store.records import ReplyTimes


class ReplyTimer:
    def __init__(self) -> None:
        self.is_spoken = False  # the channel does the timing, on any thread
        self._seconds: list[float | None] = []
        self._is_awaited = False

    def begin_turn(self, number: int, awaits_reply: bool) -> None:
        self._seconds[number:] = [None]  # a turn that failed unlogged gives up its number
        self._is_awaited = awaits_reply

    def record(self, seconds: float) -> None:
        """Only the first sound after the caller's turn counts."""
        if self._is_awaited:
            self._seconds[-1], self._is_awaited = round(seconds, 3), False

    @property
    def times(self) -> ReplyTimes:
        return ReplyTimes(tuple(self._seconds), self.is_spoken)
