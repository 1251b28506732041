"""The messages of Asterisk's AudioSocket: a kind, a length and a payload."""

import asyncio
import struct
from enum import IntEnum
from functools import cache
from uuid import UUID

import soxr
from pydantic import BaseModel

from sds.events import Disconnect
from sds.server import limits
from sds.server.limits import Violation
from sds.server.spoken.codecs import PHONE_RATE, AudioPacket, from_pcm, to_pcm
from sds.server.spoken.transport import Incoming, Pacing, dtmf_key
from sds.speech.engines import RATE, Samples

_HEADER = struct.Struct(">BH")


class MessageType(IntEnum):
    HANG_UP = 0x00
    ID = 0x01
    KEY = 0x03
    AUDIO = 0x10
    ERROR = 0xFF


# The kinds from AUDIO on are all sound, each at its own rate.
_RATES = dict(
    enumerate(
        (8_000, 12_000, 16_000, 24_000, 32_000, 44_100, 48_000, 96_000, 192_000), MessageType.AUDIO
    )
)


def parse(kind: int, payload: bytes) -> Incoming:
    if kind in _RATES:
        return AudioPacket(from_pcm(payload), _RATES[kind])
    match kind:
        case MessageType.KEY:
            return dtmf_key(payload.decode("latin-1"))
        case MessageType.HANG_UP | MessageType.ERROR:
            return Disconnect()
    return None


class AudioSocketTransport:
    channel = "audiosocket"
    # Asterisk passes audio on as it comes, and gives up on a socket that is quiet for 2 s.
    pacing = Pacing(PHONE_RATE, packet=0.02, lead=0.04, keep_alive=0.5)

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader, self._writer = reader, writer
        self._resampler = cache(lambda rate: soxr.ResampleStream(rate, RATE, 1, quality="LQ"))

    async def open(self) -> UUID:
        """Wait for the id that the dial plan gave the call."""
        async with asyncio.timeout(limits.PATIENCE):
            kind, payload = await self._next()
        if kind != MessageType.ID or len(payload) != 16:
            raise Violation("A call must start with its UUID.")
        return UUID(bytes=payload)

    async def read(self) -> Incoming:
        incoming = parse(*await self._next())
        if isinstance(incoming, AudioPacket) and incoming.rate not in (PHONE_RATE, RATE):
            samples = self._resampler(incoming.rate).resample_chunk(incoming.samples)
            return AudioPacket(samples.clip(-1, 1), RATE)
        return incoming

    async def send(self, samples: Samples) -> None:
        self._write(MessageType.AUDIO, to_pcm(samples))
        await self._writer.drain()

    async def clear(self) -> None:
        """Asterisk holds nothing."""

    async def tell(self, event: BaseModel) -> None:
        """The protocol has no events."""

    async def hang_up(self) -> None:
        """Closing with audio unread would reset the connection, and lose the hang-up."""
        self._write(MessageType.HANG_UP)
        self._writer.write_eof()
        async with asyncio.timeout(1):
            while await self._reader.read(limits.LARGEST_MESSAGE):
                await asyncio.sleep(0)

    async def _next(self) -> tuple[int, bytes]:
        await asyncio.sleep(0)  # or a peer with a backlog would keep the loop to itself
        try:
            kind, length = _HEADER.unpack(await self._reader.readexactly(_HEADER.size))
            return kind, await self._reader.readexactly(length)
        except asyncio.IncompleteReadError:
            return MessageType.HANG_UP, b""

    def _write(self, kind: MessageType, payload: bytes = b"") -> None:
        self._writer.write(_HEADER.pack(kind, len(payload)) + payload)
