"""A call that is taken a typed turn at a time, over HTTP or a WebSocket."""

import asyncio
import time
from collections.abc import Callable

from sds.authoring.model.services import Service
from sds.call import Call, report
from sds.events import Keys
from sds.server.messages import Opening, TurnEvent, last_turn
from sds.server.switchboard import Busy, Switchboard
from sds.services.backend import Arguments
from sds.services.live import Attempt, LiveAttempt

QUICK_SERVICE = 0.02  # seconds


class CallOver(Exception):
    """The call has ended."""


class TurnFailed(Exception):
    """The server could not take the turn, and has ended the call."""


class TextCall:
    """Holds a seat from when it is made until it is `over`, however that comes about."""

    def __init__(self, board: Switchboard, channel: str, opening: Opening) -> None:
        """Raises BadContext or Busy."""
        self._context = board.checked(opening.context, channel)
        self._seat = board.admit("text", channel, self.hang_up)
        self._board, self._agent, self._caller = board, self._seat.agent, opening.caller
        self._loop = asyncio.get_running_loop()
        self.over: asyncio.Future[None] = self._loop.create_future()
        self.in_turn = asyncio.Lock()
        self._has_the_floor = False
        self._idle: asyncio.TimerHandle | None = None
        self._ending: asyncio.Task[None] | None = None

    async def start(self) -> TurnEvent:
        try:
            return await self._take(self._start)
        except TurnFailed as failure:
            if self._seat.call:
                raise
            # As when the database has gone. Unlike an error, this says where to send the caller.
            raise Busy("The server cannot start a call now. Its log says why.") from failure

    async def respond(self, said: Keys | str) -> TurnEvent:
        came = time.monotonic()
        return await self._take(lambda: self._call.respond(said, time.monotonic() - came))

    def hang_up(self) -> None:
        """Returns at once. A turn in progress is finished and logged first."""
        self._ending = self._ending or asyncio.create_task(self._end())

    @property
    def _call(self) -> Call:
        assert self._seat.call, "the call has started"
        return self._seat.call

    def _start(self) -> None:
        self._seat.call = call = self._agent.call(
            caller=self._caller,
            channel=self._seat.channel,
            services=self._invoke,
            **vars(self._context),
        )
        call.id = call.id[len(self._board.tag) :] + self._board.tag
        call.start()

    async def _take(self, turn: Callable[[], object]) -> TurnEvent:
        # If the request is cancelled its thread goes on, and must still have the call to itself.
        return await asyncio.shield(self._take_whole(turn))

    async def _take_whole(self, turn: Callable[[], object]) -> TurnEvent:
        began = time.monotonic()
        async with self.in_turn:
            if self._ending:
                raise CallOver
            self._stop_waiting()
            if not await self._work(turn):
                self.hang_up()
                raise TurnFailed("The server could not take that turn. Its log says why.")
            event = last_turn(self._call, self._agent.application)
            event.reply = " ".join(each.text for each in self._call.speech if each.text)
            event.reply_seconds = time.monotonic() - began
            self._idle = self._loop.call_later(self._board.settings.longest_idle, self.hang_up)
            self._seat.idle_since = time.monotonic()
        if event.number:
            self._board.metrics.reply_seconds.labels(self._seat.channel).observe(
                event.reply_seconds
            )
        if event.outcome:
            self.hang_up()
            await self.over
        return event

    async def _work(self, work: Callable[[], object]) -> bool:
        with self._board.metrics.queue.labels("text").track_inprogress():
            await self._board.text_turns.acquire()
            self._has_the_floor = True
            try:
                await self._board.on_thread(work)
            except Exception as error:
                report(error)
                return False
            finally:
                self._give_way()
        return True

    def _give_way(self) -> None:
        if self._has_the_floor:
            self._has_the_floor = False
            self._board.text_turns.release()

    def _invoke(self, service: Service, arguments: Arguments, key: str) -> Attempt:
        """Other calls take their turns while this one waits for a slow service."""
        attempt = LiveAttempt(service, arguments, key)
        if not attempt.is_over(within=QUICK_SERVICE):
            self._loop.call_soon_threadsafe(self._give_way)
        return attempt

    async def _end(self) -> None:
        async with self.in_turn:
            self._stop_waiting()
            if self._seat.call and not self._call.is_over:
                await self._work(self._call.hang_up)
        self._board.release(self._seat)
        if not self.over.done():
            self.over.set_result(None)

    def _stop_waiting(self) -> None:
        self._seat.idle_since = None
        if self._idle:
            self._idle.cancel()
