"""The messages of a Media Stream."""

import asyncio
from base64 import b64encode
from collections import defaultdict
from contextlib import suppress

import msgspec
from fastapi import WebSocket
from pydantic import BaseModel

from sds.events import Disconnect
from sds.server import limits, sockets
from sds.server.limits import Violation
from sds.server.spoken.codecs import PHONE_RATE, AudioPacket, from_mu_law, to_mu_law
from sds.server.spoken.transport import Incoming, Pacing, dtmf_key
from sds.server.spoken.wire import GONE
from sds.speech.engines import Samples

LAST_MARK = 1.0  # seconds to wait for word that the last words were played


class _Format(msgspec.Struct, rename="camel"):
    encoding: str = "audio/x-mulaw"
    sample_rate: int = PHONE_RATE


class _Start(msgspec.Struct, rename="camel"):
    stream_sid: str
    custom_parameters: dict[str, str] = {}
    media_format: _Format = msgspec.field(default_factory=_Format)


class _Media(msgspec.Struct):
    payload: bytes  # msgspec reads base64
    track: str = "inbound"


class _Key(msgspec.Struct):
    digit: str


class Message(msgspec.Struct):
    event: str
    start: _Start | None = None
    media: _Media | None = None
    dtmf: _Key | None = None

    @property
    def meaning(self) -> Incoming:
        if self.media and self.media.track == "inbound":
            return AudioPacket(from_mu_law(self.media.payload), PHONE_RATE)
        if self.dtmf:
            return dtmf_key(self.dtmf.digit)
        return Disconnect() if self.event == "stop" else None


def parse(message: str | bytes) -> Message:
    try:
        return msgspec.json.decode(message, type=Message)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise Violation("That is not a Media Streams message.") from None


class TwilioTransport:
    channel = "twilio"
    pacing = Pacing(PHONE_RATE, packet=0.2, lead=1.0)

    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket
        self._stream = ""

    async def open(self) -> defaultdict[str, str]:
        """Wait for the stream to start, and give its parameters, each with its parts joined."""
        async with asyncio.timeout(limits.PATIENCE):
            start = (await self._next()).start or (await self._next()).start
        if not start or start.media_format != _Format():
            raise Violation("A stream must start by announcing mu-law at 8 kHz.")
        self._stream = start.stream_sid
        parameters = defaultdict[str, str](str)
        for name, part in sorted(start.custom_parameters.items()):
            parameters[name.rstrip("_")] += part
        return parameters

    async def read(self) -> Incoming:
        return (await self._next()).meaning

    async def send(self, samples: Samples) -> None:
        await self._send("media", media={"payload": b64encode(to_mu_law(samples)).decode()})

    async def clear(self) -> None:
        await self._send("clear")

    async def tell(self, event: BaseModel) -> None:
        """Twilio allows no messages but its own."""

    async def finish(self) -> None:
        """Closing drops the audio that Twilio still holds, so first ask when that has played."""
        with suppress(Violation, *GONE):
            async with asyncio.timeout(LAST_MARK):
                await self._send("mark", mark={"name": "end"})
                while (await self._next()).event not in ("mark", "stop"):
                    pass

    async def _next(self) -> Message:
        message = await sockets.read_message(self._socket)
        return Message("stop") if message is None else parse(message)

    async def _send(self, event: str, **fields: object) -> None:
        await self._socket.send_json({"event": event, "streamSid": self._stream, **fields})
