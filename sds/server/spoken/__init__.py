"""Hold a spoken call over any protocol.

A `transport` speaks the protocol. The `wire` joins it to turn-taking, through a `jitter_buffer` for
what comes in and a `pacer` for what goes out.
"""

import asyncio
from collections.abc import Callable
from functools import partial

from sds.call import Call, report
from sds.channels.spoken import SpokenChannel
from sds.channels.spoken.keypad import remind
from sds.events import CallContext, Connect
from sds.server.messages import TimingEvent, last_turn
from sds.server.spoken.jitter_buffer import CutShort
from sds.server.spoken.transport import Transport
from sds.server.spoken.wire import NetworkWire
from sds.server.switchboard import Seat, Switchboard


async def hold(
    board: Switchboard,
    transport: Transport,
    connect: Connect,
    on_call: Callable[[Call], None] = lambda call: None,
) -> None:
    """Until the last words are heard. Raises Busy at once, or Violation once the call is logged.

    `on_call` sees the call before it starts.
    """
    wire = NetworkWire(transport)
    seat = board.admit("spoken", transport.channel, wire.jitter_buffer.cut_short)
    carrying = asyncio.create_task(wire.carry())
    try:
        await board.on_thread(lambda: _converse(board, seat, wire, connect, on_call))
        wire.pacer.finish()
        await carrying
    finally:
        carrying.cancel()
        board.release(seat)
    if wire.violation:
        raise wire.violation


def _converse(
    board: Switchboard,
    seat: Seat,
    wire: NetworkWire,
    connect: Connect,
    on_call: Callable[[Call], None],
) -> None:
    def on_reply(seconds: float) -> None:
        log_time(seconds)
        board.metrics.reply_seconds.labels(seat.channel).observe(seconds)
        wire.tell(TimingEvent(reply_seconds=seconds))

    agent = seat.agent
    assert board.speaker, "a server without a voice has no seats for spoken calls"
    try:
        context = vars(connect.context or CallContext())
        seat.call = call = agent.call(caller=connect.caller, channel=seat.channel, **context)
        log_time = call.time_by_sound()
        on_call(call)
        with (
            call,
            SpokenChannel(
                wire,
                call.recogniser,
                board.speaker,
                reminder=partial(remind, agent),
                on_reply=on_reply,
                searching=board.metrics.queue.labels("spoken").track_inprogress,
            ) as channel,
        ):
            call.run(channel, lambda _: wire.tell(last_turn(call, agent.application)))
    except CutShort:
        pass
    except Exception as error:
        report(error)
