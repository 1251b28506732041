"""A call over the WebSocket API of `sds serve`, which the peers' servers imitate."""

import json
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import numpy as np
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import ClientConnection, connect

from benchmarks.reply_time.caller import Line
from sds.speech.engines import Samples


def to_pcm(samples: Samples) -> bytes:
    return (samples * 32767).astype("<i2").tobytes()


class RemoteLine(Line):
    def __init__(self, connection: ClientConnection) -> None:
        super().__init__()
        self._connection = connection
        self.said: str | None = None  # the last reply's words, if the server tells them

    def send(self, frame: Samples) -> None:
        with suppress(ConnectionClosed):  # a caller who is hung up on gets no reply
            self._connection.send(to_pcm(frame))

    def tell(self, **message: object) -> None:
        self._connection.send(json.dumps(message))

    def receive(self) -> None:
        with suppress(ConnectionClosed):
            for message in self._connection:
                if isinstance(message, bytes):
                    self.playout.play(np.frombuffer(message, "<i2").astype(np.float32) / 32768)
                else:
                    self._note(json.loads(message))

    def _note(self, event: dict[str, str]) -> None:
        if event["type"] == "clear":
            self.playout.stop()
        elif event["type"] == "turn" and event["heard"]:
            self.said = event.get("say")
            self.heard(event["heard"])


@contextmanager
def dial(url: str) -> Iterator[RemoteLine]:
    """The line, once the server has sent a first message to show that it is ready."""
    with connect(url, compression=None, proxy=None, open_timeout=60, max_size=None) as connection:
        connection.recv()
        line = RemoteLine(connection)
        threading.Thread(target=line.receive, daemon=True).start()
        yield line
