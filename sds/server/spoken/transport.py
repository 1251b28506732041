"""What each protocol must do to carry a spoken call."""

from dataclasses import dataclass
from typing import Protocol

from pydantic import BaseModel

from sds.events import Disconnect, Keys
from sds.server.spoken.codecs import AudioPacket
from sds.speech.engines import Samples

# None stands for a message that means nothing to a call.
Incoming = AudioPacket | Keys | Disconnect | None


@dataclass(frozen=True)
class Pacing:
    """How a transport wants its audio. Times are in seconds."""

    rate: int
    packet: float
    lead: float  # how far ahead of the caller's ear to send
    keep_alive: float | None = None  # the longest that it may go without a packet


class Transport(Protocol):
    channel: str
    pacing: Pacing

    async def read(self) -> Incoming:
        """The next message. Raises Violation."""

    async def send(self, samples: Samples) -> None: ...

    async def clear(self) -> None:
        """Have the other end drop the audio that it holds."""

    async def tell(self, event: BaseModel) -> None:
        """Pass on an event, if the protocol has a place for it."""


def dtmf_key(key: str) -> Keys | None:
    """A telephone can also send A to D, which no dialog asks for."""
    return Keys(key) if len(key) == 1 and key in "0123456789*#" else None
