"""Carry a call's context through a carrier, which can read it but cannot make or change it.

A ticket is signed, so any server with the same token takes it. It names its call's id, and so is
spent once that call is in the log.
"""

import hmac
import secrets
import time
import uuid
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import dataclass, replace

import msgspec
from fastapi import APIRouter
from pydantic import BaseModel, Field

from sds.call.context import BadContext, checked
from sds.errors import SdsError
from sds.events import AnsweredBy, CallContext, Connect
from sds.server.handover import Handovers
from sds.server.messages import Opening
from sds.server.switchboard import Switchboard
from sds.store.redactor import Redactor

LIFE = 24 * 3_600  # seconds
LONGEST = 3_000  # characters, which leaves room in the 4,000 of an address given to Twilio

_OWN_KEY = secrets.token_hex()  # for a server with no token, which only this machine can reach


@dataclass(frozen=True)
class Ticket:
    call: str
    caller: str | None
    context: CallContext
    expires: int

    def connect(self, caller: str | None, answered_by: AnsweredBy | None) -> Connect:
        """Given what the carrier says of the call."""
        return Connect(self.caller or caller, replace(self.context, answered_by=answered_by))


class Issued(BaseModel):
    call: str = Field(description="The id that the call will have in the log.")
    ticket: str
    twilio_url: str | None = Field(description="The `Url` for Twilio's Calls API.")


class Tickets:
    def __init__(self, board: Switchboard) -> None:
        self._board = board
        self._key = (board.settings.token or _OWN_KEY).encode()

    def routes(self) -> APIRouter:
        router, settings = APIRouter(tags=["Telephone calls"]), self._board.settings

        @router.post("/api/tickets", status_code=201)
        async def issue(opening: Opening) -> Issued:
            """Get what lets one telephone call start with this dialog and these variables."""
            call = uuid.uuid4().hex
            ticket = self._write(call, opening)
            url = f"{(settings.public_url or '').rstrip('/')}/twilio/voice?ticket={ticket}"
            return Issued(call=call, ticket=ticket, twilio_url=settings.twilio_token and url)

        return router

    async def redeem(self, written: str) -> Ticket:
        """Raises SdsError, also if the log cannot tell whether it has been used."""
        content, _, signature = written.partition(".")
        if not hmac.compare_digest(signature.encode(), self._signature(content).encode()):
            raise SdsError("The ticket was not issued with this server's token.")
        ticket = msgspec.json.decode(urlsafe_b64decode(f"{content}=="), type=Ticket)
        if time.time() > ticket.expires:
            raise SdsError(f"The ticket for call {ticket.call} has expired.")
        if await Handovers(self._board).logged(ticket.call):
            raise SdsError(f"The ticket for call {ticket.call} has been used.")
        return ticket

    def _write(self, call: str, opening: Opening) -> str:
        application = self._board.agent.application
        context = checked(opening.context, application)
        public = Redactor(application).result(context.variables)
        for name in (name for name in context.variables if public[name] != context.variables[name]):
            advice = "pass an id, and let the dialog look it up"
            raise BadContext(f"'{name}' holds a secret, which a carrier would log; {advice}")
        ticket = Ticket(call, opening.caller, context, round(time.time()) + LIFE)
        content = urlsafe_b64encode(msgspec.json.encode(ticket)).decode().rstrip("=")
        if len(written := f"{content}.{self._signature(content)}") > LONGEST:
            raise BadContext("a ticket has room for about 2,000 characters of variables")
        return written

    def _signature(self, content: str) -> str:
        return hmac.new(self._key, f"ticket {content}".encode(), "sha256").hexdigest()
