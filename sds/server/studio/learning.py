"""`sds learn`, and its versions."""

from functools import partial
from pathlib import Path
from typing import Annotated, Any

import msgspec
from fastapi import APIRouter, Body

from sds import learning
from sds.agent import load
from sds.learning.learned import Track
from sds.learning.versions import Version
from sds.server.studio.jobs import Job, State
from sds.server.switchboard import Switchboard


def routes(board: Switchboard) -> APIRouter:
    job = Job()
    router = APIRouter(lifespan=job.lifespan)

    @router.get("/learn")
    def progress() -> State:
        return job.state

    @router.post("/learn")
    def start(afresh: Annotated[bool, Body(embed=True)] = False) -> State:
        return job.start(partial(_learn, board.draft.application.file, afresh))

    @router.get("/learned")
    def versions() -> list[Version]:
        """As they stand for callers, and not for the draft."""
        return learning.standing(board.agent)

    @router.put("/learned/live")
    def use(version: Annotated[int, Body(embed=True)]) -> Version:
        return learning.roll_back(board.agent, version)

    return router


def _learn(file: Path, afresh: bool, track: Track) -> Any:
    return msgspec.to_builtins(learning.learn(load(file), afresh=afresh, track=track))
