"""The page's Publish and Undo. Each names what its author saw, and does nothing if that is gone."""

from typing import Annotated, Any

from fastapi import APIRouter, Body

from sds.errors import SdsError
from sds.publishing import gate
from sds.server.live import LiveVersion
from sds.server.studio.reloader import shown


def routes(live: LiveVersion) -> APIRouter:
    router = APIRouter()

    def now_live() -> int:
        live.catch_up()
        if live.error:
            raise SdsError(live.error)
        return live.publication.number

    @router.post("/publish")
    def publish(revision: Annotated[str, Body(embed=True)]) -> dict[str, Any]:
        try:
            approval = gate.approve(live.history.file)
        except gate.Refused as refusal:
            return {"version": None, **shown(refusal.problems)}
        if approval.snapshot.revision != revision:
            raise SdsError("The draft has changed since you chose to publish it. Look at it again.")
        live.history.add(approval.snapshot)
        return {"version": now_live(), "tests": approval.tests}

    @router.post("/undo")
    def undo(version: Annotated[int, Body(embed=True)]) -> dict[str, int]:
        live.history.undo(version)
        return {"version": now_live()}

    return router
