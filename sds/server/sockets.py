"""Reading and closing a WebSocket, within the limits."""

import asyncio
from contextlib import suppress

from fastapi import WebSocket
from pydantic import BaseModel

from sds.server import limits
from sds.server.spoken.wire import GONE

NORMAL, GOING_AWAY, POLICY, FAULT, TRY_LATER = 1000, 1001, 1008, 1011, 1013


async def read_message(socket: WebSocket) -> str | bytes | None:
    """None once the client has gone."""
    await asyncio.sleep(0)  # or a client with a backlog would keep the loop to itself
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        return None
    data: str | bytes = message["bytes"] if message.get("text") is None else message["text"]
    if len(data) > limits.LARGEST_MESSAGE:
        raise limits.Violation(f"A message is longer than {limits.LARGEST_MESSAGE} bytes.")
    return data


async def send_event(socket: WebSocket, event: BaseModel) -> None:
    async with asyncio.timeout(limits.PATIENCE):
        await socket.send_text(event.model_dump_json())


async def close(socket: WebSocket, code: int = NORMAL, last: BaseModel | None = None) -> None:
    with suppress(*GONE):
        if last:
            await send_event(socket, last)
        async with asyncio.timeout(limits.PATIENCE):
            await socket.close(code)
