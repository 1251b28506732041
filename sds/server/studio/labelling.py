"""The turns that most need a label, in the order in which `sds calls label` offers them."""

from itertools import chain, islice
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request

from sds.learning.labelling import Candidate, candidates, outdated
from sds.server.studio.searching import filter_of
from sds.server.switchboard import Switchboard

MOST_TURNS = 2_000


def routes(board: Switchboard) -> APIRouter:
    router = APIRouter()

    @router.get("/queue")
    def queue(
        request: Request, count: Annotated[int, Query(ge=1, le=MOST_TURNS)] = 20
    ) -> list[dict[str, Any]]:
        draft = board.draft
        which = filter_of(request.query_params, draft.application, besides="count")
        again = outdated(board.log, which, lambda name: draft.as_written)
        return list(map(_shown, islice(chain(again, candidates(board.log, which)), count)))

    return router


def _shown(candidate: Candidate) -> dict[str, Any]:
    call, turn = candidate.call, candidate.turn
    return {
        "call": call.call.id,
        "is_over": call.outcome is not None,
        "number": turn.number,
        "prompt": candidate.prompt,
        "heard": turn.heard,
        "say": turn.say,
        "ranking": candidate.ranking,
        "is_outdated": turn.number in call.labels,
    }
