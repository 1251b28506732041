"""Text calls over plain HTTP."""

from fastapi import APIRouter, HTTPException

from sds.server.messages import BusyEvent, Opening, Said, TurnEvent
from sds.server.switchboard import Switchboard
from sds.server.text_calls import CallOver, TextCall, TurnFailed

_GONE = "No such call is in progress. It may have ended, or been idle for too long."


def routes(board: Switchboard) -> APIRouter:
    router = APIRouter(prefix="/api/calls", tags=["Text calls"])
    calls: dict[str, TextCall] = {}

    def find(call_id: str) -> TextCall:
        if call_id not in calls:
            raise HTTPException(404, _GONE)
        return calls[call_id]

    @router.post("", status_code=201, responses={503: {"model": BusyEvent}})
    async def start_call(opening: Opening | None = None) -> TurnEvent:
        """Start a call, and get its id and the greeting."""
        call = TextCall(board, "http", opening or Opening())
        try:
            greeting = await call.start()
        except (TurnFailed, CallOver) as error:
            raise HTTPException(500, str(error) or _GONE) from error
        calls[call_id := greeting.call] = call
        call.over.add_done_callback(lambda _: calls.pop(call_id))
        return greeting

    @router.post(
        "/{call_id}/turns",
        responses={404: {"description": _GONE}, 409: {"description": "A turn is in progress."}},
    )
    async def take_turn(call_id: str, said: Said) -> TurnEvent:
        """Give the caller's turn, and get the reply. The call is over once it has an `outcome`."""
        call = find(call_id)
        if call.in_turn.locked():
            raise HTTPException(409, "Wait for the reply to the last turn.")
        try:
            return await call.respond(said.input)
        except CallOver as error:
            raise HTTPException(404, _GONE) from error
        except TurnFailed as error:
            raise HTTPException(500, str(error)) from error

    @router.delete("/{call_id}", status_code=204, responses={404: {"description": _GONE}})
    async def hang_up(call_id: str) -> None:
        call = find(call_id)
        call.hang_up()
        await call.over

    return router
