"""The `Wire` of every transport. It joins the event loop to the thread that holds the call."""

import asyncio
import time
from collections.abc import Sequence

import numpy as np
from pydantic import BaseModel
from starlette.websockets import WebSocketDisconnect

from sds.channels.wire import Signal
from sds.events import Disconnect, Keys
from sds.server import limits
from sds.server.spoken.codecs import PHONE_RATE, AudioPacket
from sds.server.spoken.jitter_buffer import JitterBuffer
from sds.server.spoken.pacer import Pacer
from sds.server.spoken.transport import Transport
from sds.speech.audio import resample, silence
from sds.speech.engines import RATE, Samples

# What sending raises if the client has gone or does not read, or its WebSocket is closed.
GONE = (OSError, TimeoutError, WebSocketDisconnect, RuntimeError)
_PHONE_FRAME = PHONE_RATE // 50
_AS_GOOD_AS_HEARD = 0.01  # seconds


class NetworkWire:
    def __init__(self, transport: Transport) -> None:
        self.jitter_buffer, self.pacer = JitterBuffer(), Pacer(transport)
        self.violation: limits.Violation | None = None
        self._transport = transport
        self._soon = asyncio.get_running_loop().call_soon_threadsafe
        self._sounding_until = self._playing_until = 0.0

    # For the call's thread.

    def receive(self, wait: bool) -> Sequence[Signal]:
        return self.jitter_buffer.receive(wait)

    def play(self, samples: Samples) -> None:
        """Silence at the end is sent only if more follows it, so it never delays a reply."""
        if self.jitter_buffer.is_closed:
            return
        rate, start = self._transport.pacing.rate, max(self._sounding_until, time.monotonic())
        pause = silence(max(self._playing_until - start, 0))
        words = np.trim_zeros(samples, "b")
        sound = resample(np.concatenate([pause, words]), RATE, rate)
        if rate == PHONE_RATE:  # exchanges deal in whole frames of 20 ms
            sound = np.pad(sound, (0, -len(sound) % _PHONE_FRAME))
        self._sounding_until = start + len(sound) / rate
        self._playing_until = self._sounding_until + (len(samples) - len(words)) / RATE
        self._soon(self.pacer.play, sound)

    def stop(self) -> None:
        if self._sounding_until - time.monotonic() > _AS_GOOD_AS_HEARD:
            self._soon(self.pacer.stop)
        self._sounding_until = self._playing_until = 0.0

    def unplayed(self) -> float:
        return (
            0.0
            if self.jitter_buffer.is_closed
            else max(self._playing_until - time.monotonic(), 0.0)
        )

    def tell(self, event: BaseModel) -> None:
        self._soon(self.pacer.tell, event)

    # For the event loop.

    async def carry(self) -> None:
        """Until the pacer is finished, or the client goes, stalls or breaks a rule."""
        both = asyncio.create_task(self._read()), asyncio.create_task(self.pacer.run())
        try:
            done, _ = await asyncio.wait(both, return_when=asyncio.FIRST_COMPLETED)
            await asyncio.gather(*done)
        except limits.Violation as violation:
            self.violation = violation
        except GONE:
            pass
        finally:
            self.jitter_buffer.close()
            for task in both:
                task.cancel()
            await asyncio.wait(both)

    async def _read(self) -> None:
        messages, audio = limits.message_limit(), limits.audio_limit()
        while not isinstance(incoming := await self._transport.read(), Disconnect):
            messages.spend()
            if isinstance(incoming, AudioPacket):
                audio.spend(incoming.seconds)
                self.jitter_buffer.hear(incoming)
            elif isinstance(incoming, Keys):
                self.jitter_buffer.press(incoming)
