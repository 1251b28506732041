"""Keep one call's turns, and the log in step with them. A log that fails stops no call."""

import logging
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from sds.errors import SdsError
from sds.store.records import CallRecord, ReplyTimes, Turn
from sds.store.redactor import Redactor

if TYPE_CHECKING:
    from sds.store.log import CallLog

logger = logging.getLogger("sds.log")


class Journal:
    """A database cannot be trusted to forget. So a number that a later turn may show to be a
    secret is logged as a token, and in the clear only once the call is over."""

    def __init__(self, log: "CallLog | None", redactor: Redactor) -> None:
        self.turns: list[Turn] = []
        self._log = log
        self._redactor = redactor
        self._call_id = ""
        self._logged: dict[int, Turn] = {}
        self._unlogged: dict[int, Turn] = {}
        self._writes: dict[str, Any] = {}  # the arguments of each, as they are logged
        self._unlogged_endings: dict[str, str] = {}
        self._times = ReplyTimes()
        self._is_failing = False

    def open(self, record: CallRecord) -> bool:
        """False if the call cannot be logged."""
        self._call_id = record.id
        with self._reporting():
            if self._log:
                self._log.add_call(record)
        if self._is_failing:
            self._log = None
        return not self._is_failing

    def add(self, turn: Turn, times: ReplyTimes) -> None:
        self.turns.append(turn)
        self._times = times
        if in_hindsight := self._redactor.has_learned_more():
            self.turns[:] = map(self._redactor.revised, self.turns)
        if not self._log:
            return
        wary = None if turn.outcome else self._redactor.wary()
        for each in self.turns if in_hindsight or turn.outcome else self.turns[-1:]:
            fit_to_log = wary.revised(each) if wary else each
            self._unlogged.pop(each.number, None)
            if fit_to_log != self._logged.get(each.number):
                self._unlogged[each.number] = fit_to_log
        # A database that has gone takes long to say so, which the caller should not wait for.
        if turn.outcome or not self._is_failing:
            with self._reporting():
                self._catch_up(self._log)

    def close(self, times: ReplyTimes) -> None:
        """The time of a spoken call's last reply comes after its last turn."""
        if self._log and self.turns and times != self._times and not self._is_failing:
            self._times = times
            with self._reporting():
                self._log.set_reply_times(self._call_id, times)

    def begin_write(self, key: str, service: str, arguments: Mapping[str, Any]) -> bool:
        """False if it could not be logged, and so must not be sent."""
        if log := self._log:
            with self._reporting():
                log.begin_write(self._call_id, key, service, arguments)
                self._writes[key] = arguments
        return not self._is_failing

    def end_write(self, key: str, status: str) -> None:
        if key in self._writes:
            self._unlogged_endings[key] = status
            with self._reporting():
                self._end_writes()

    def _catch_up(self, log: "CallLog") -> None:
        self._end_writes()
        new = [turn for number, turn in self._unlogged.items() if number not in self._logged]
        revised = [turn for number, turn in self._unlogged.items() if number in self._logged]
        new.sort(key=lambda turn: turn.number)
        log.add_turns(self._call_id, new, revised, whole=self.turns, times=self._times)
        self._logged |= self._unlogged
        self._unlogged = {}
        writes = {key: self._redactor.data(each) for key, each in self._writes.items()}
        if writes != self._writes:
            log.revise_writes(writes)
            self._writes = writes
        if revised and not self.turns[-1].outcome:
            log.database.forget_deleted()

    def _end_writes(self) -> None:
        for key, status in list(self._unlogged_endings.items()):
            assert self._log
            self._log.end_write(key, status)
            del self._unlogged_endings[key]

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        was_failing, self._is_failing = self._is_failing, False
        try:
            yield
        except SdsError as error:
            self._is_failing = True
            if not was_failing:
                logger.error("%s", error)
