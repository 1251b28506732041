"""Make the ASGI application."""

import os
import socket
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from importlib.metadata import version

from fastapi import APIRouter, FastAPI, HTTPException, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, PlainTextResponse
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from sds.call.context import BadContext
from sds.errors import SdsError
from sds.publishing.files import locate
from sds.publishing.history import History
from sds.server import http_api, studio, websocket_api
from sds.server.asterisk import Asterisk
from sds.server.guard import Guard
from sds.server.live import LiveVersion
from sds.server.messages import BusyEvent, complaint
from sds.server.monitoring import LogProbe
from sds.server.settings import Settings
from sds.server.studio.reloader import Reloader
from sds.server.switchboard import Busy, Switchboard
from sds.server.tickets import Tickets
from sds.server.twilio import webhooks
from sds.server.watching import watching


def create_app(settings: Settings, *, with_studio: bool = True) -> FastAPI:
    """Returns once the models are warm. Any route added to it is behind the guard.

    Callers get the published version. `app.state.board` is its Switchboard.
    """
    history = History(locate(settings.app))
    publication = history.live_or_first()
    board = Switchboard(settings, history.load(publication).application)
    live = LiveVersion(board, history, publication)
    return app_for(board, live, Reloader(board, live) if with_studio else None)


def app_for(
    board: Switchboard, live: LiveVersion | None = None, reloader: Reloader | None = None
) -> FastAPI:
    """By itself, the board keeps the version that it was made with."""
    settings, asterisk = board.settings, Asterisk(board)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        async with AsyncExitStack() as stack:
            stack.push_async_callback(board.close)
            if settings.audiosocket_port is not None:
                listener = listen(settings.host, settings.audiosocket_port)
                app.state.audiosocket_port = listener.getsockname()[1]
                await stack.enter_async_context(asterisk.listening(listener))
            if reloader:
                stack.callback(reloader.close)
            if live:
                await stack.enter_async_context(watching(live.files, (reloader or live).catch_up))
            yield

    # FastAPI's pages of documentation would load their scripts from another site.
    app = FastAPI(
        title="sds", version=version("sds"), docs_url=None, redoc_url=None, lifespan=lifespan
    )
    app.state.board, app.state.live, app.state.asterisk = board, live, asterisk
    app.add_middleware(Guard, settings=settings)
    for routes in (http_api.routes, websocket_api.routes, _operation):
        app.include_router(routes(board))
    app.include_router(Tickets(board).routes())
    if reloader:
        app.include_router(studio.routes(board, reloader))
    if settings.twilio_token:
        app.include_router(webhooks.routes(board))
    if settings.audiosocket_port is not None:
        app.include_router(asterisk.routes())

    @app.exception_handler(Busy)
    async def busy(_: Request, error: Busy) -> Response:
        event = BusyEvent(detail=str(error), transfer=board.hand_over("busy"))
        return JSONResponse(event.model_dump(mode="json"), 503, {"retry-after": "5"})

    @app.exception_handler(BadContext)
    async def unfit(_: Request, error: BadContext) -> Response:
        return JSONResponse({"detail": str(error)}, 422)

    @app.exception_handler(RequestValidationError)
    async def invalid(_: Request, error: RequestValidationError) -> Response:
        if isinstance(error.body, bytes):  # as FastAPI leaves a body of any other type
            advice = "Send the body as JSON, with the header Content-Type: application/json."
            return JSONResponse({"detail": advice}, 422)
        return JSONResponse({"detail": complaint(error.errors())}, 422)

    return app


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=2_048)
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such address"
        raise SdsError(f"Cannot listen on {host}, port {port}: {cause}. Choose another.") from error
    # Connections inherit this. Without it, a reply's first packet can wait 40 ms for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _operation(board: Switchboard) -> APIRouter:
    router = APIRouter(tags=["Operation"], default_response_class=PlainTextResponse)
    log = LogProbe(board.log)

    @router.get("/healthz")
    async def health() -> str:
        """The server is running."""
        return "ok"

    @router.get("/readyz", responses={503: {"description": "It is stopping, or cannot log calls."}})
    async def readiness() -> str:
        """The models are warm, calls can be logged, and new ones are welcome."""
        if board.is_draining:
            raise HTTPException(503, "The server is stopping.")
        if not await log.is_writable():
            raise HTTPException(503, "The call log cannot be written to.")
        return "ok"

    @router.get("/metrics")
    async def metrics() -> Response:
        """For Prometheus."""
        return Response(generate_latest(board.metrics.registry), media_type=CONTENT_TYPE_LATEST)

    return router
