"""The Ray Serve deployment. `sds.server.cluster.replica:build` is its import path."""

import asyncio
import os
import secrets
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from functools import partial
from typing import Any

import ray
from fastapi import FastAPI
from prometheus_client import Metric
from ray import serve
from ray.serve.config import RequestRouterConfig
from starlette.middleware import Middleware
from starlette.routing import Route
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from sds.errors import SdsError
from sds.publishing.history import History
from sds.server import sockets
from sds.server.app import app_for
from sds.server.cluster import metrics
from sds.server.cluster.mailbox import Handlers, Replicas
from sds.server.cluster.plan import Plan, plan_from
from sds.server.cluster.relay import TAG_LENGTH, Relay, respond
from sds.server.settings import is_loopback
from sds.server.switchboard import CARRIERS_QUESTION, LAST_WORDS, Switchboard

# Past its limit Ray would queue a caller in silence. With room to spare, they are told or sent on.
SPARE_REQUESTS = 1_000
QUIET = {"log_level": "WARNING", "enable_access_log": False}


def build(arguments: Mapping[str, Any]) -> serve.Application:
    """For `serve run` and `serve deploy`. docs/guides/scaling.md lists the arguments."""
    plan, replicas = plan_from(arguments)
    return deployment(plan, replicas)


def deployment(plan: Plan, replicas: int) -> serve.Application:
    settings = plan.settings
    return serve.deployment(
        serve.ingress()(Replica),
        name="calls",
        num_replicas=replicas,
        ray_actor_options={"num_cpus": 1},
        # An open socket counts as a request for as long as its call lasts.
        max_ongoing_requests=settings.spoken_capacity + settings.max_text_calls + SPARE_REQUESTS,
        graceful_shutdown_timeout_s=settings.grace + LAST_WORDS + CARRIERS_QUESTION,
        request_router_config=RequestRouterConfig(
            request_router_class="sds.server.cluster.routing:LeastBusy"
        ),
        logging_config=QUIET,
    ).bind(plan)


class Replica:
    def __init__(self, plan: Plan) -> None:
        os.environ["SDS_DATABASE"] = plan.database  # Ray would log a runtime_env, password and all
        _keep_to_loopback()
        application = plan.snapshot.load(History(plan.snapshot.file).store).application
        self._board = Switchboard(plan.settings, application)
        self._app = app = app_for(self._board)
        self._board.tag = tag = secrets.token_hex(TAG_LENGTH // 2)
        self._replicas = replicas = Replicas(serve.get_replica_context().app_name)
        self._answering: asyncio.Task[None] | None = None

        async def all_metrics(_: object) -> object:
            return await metrics.page(replicas)

        app.router.routes.insert(0, Route("/metrics", all_metrics))
        app.user_middleware.append(Middleware(Relay, replicas, tag))  # behind the guard
        app.add_middleware(_WithCloseCode)
        self._own_lifespan, app.router.lifespan_context = app.router.lifespan_context, self._living

    def __serve_build_asgi_app__(self) -> FastAPI:
        return self._app

    def check_health(self) -> None:
        if self._answering and self._answering.done():
            raise SdsError("This replica's mailbox has died.")

    @asynccontextmanager
    async def _living(self, app: FastAPI) -> AsyncIterator[None]:
        handlers: Handlers = {
            "respond": partial(respond, app),
            "metrics": self._metrics,
            "drain": self._board.drain,
        }
        async with self._own_lifespan(app):
            self._answering = await self._replicas.open_mailbox(self._board.tag, handlers)
            yield
            # Ray has waited for the sockets. It knows nothing of calls over HTTP.
            await self._board.drain()
        self._answering.cancel()

    async def _metrics(self) -> list[Metric]:
        return list(self._board.metrics.registry.collect())


def _keep_to_loopback() -> None:
    """Ray opens a port for each replica on every interface, even if the cluster is on loopback.

    It has no setting for this.
    """
    if is_loopback(node := ray.util.get_node_ip_address()):
        from ray.serve._private import replica

        add_port, here = replica.add_port_to_grpc_server, f"[{node}]" if ":" in node else node
        replica.add_port_to_grpc_server = lambda server, at: add_port(
            server, at.replace("[::]", here)
        )


class _WithCloseCode:
    """ASGI lets a socket be closed with no code, but Ray's proxy then fails."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def sending(message: Message) -> None:
            is_close = message["type"] == "websocket.close"
            await send({"code": sockets.NORMAL, **message} if is_close else message)

        await self._app(scope, receive, sending)
