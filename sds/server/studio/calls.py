"""The call log, as the page reads it, labels it and saves tests from it.

It holds only what has passed the redactor.
"""

import os
import pathlib
import re
from collections.abc import Sequence
from functools import partial
from itertools import islice, zip_longest
from typing import Annotated, Any

from fastapi import APIRouter, Body, Path, Query, Request
from sqlalchemy import select

from sds.agent import Agent
from sds.authoring.model import Application
from sds.errors import SdsError
from sds.learning.labelling import named, spoken_turn
from sds.server.settings import Settings
from sds.server.studio.reloader import Reloader
from sds.server.studio.searching import PLAIN, filter_of, match_in
from sds.server.switchboard import Switchboard
from sds.store.endings import call_ending
from sds.store.records import LoggedCall, Turn
from sds.store.tables import calls
from sds.support import paths
from sds.testing.from_log import CallConverter, LoggedTest

PAGE = 50

_TEST_NAME = re.compile(r"\w[\w-]{0,59}")
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\w", re.IGNORECASE)
Id = Annotated[str, Path(pattern=PLAIN)]


def routes(board: Switchboard, reloader: Reloader) -> APIRouter:
    router, log = APIRouter(prefix="/calls"), board.log

    def find_ours(call_id: str) -> LoggedCall:
        call = log.find(call_id)
        if call.call.application != reloader.application.name:
            raise SdsError(f"That call was to another application, {call.call.application}.")
        return call

    @router.get("")
    def list_calls(
        request: Request, after: Annotated[str | None, Query(pattern=PLAIN)] = None
    ) -> dict[str, Any]:
        """The newest first. `after` is the id of the last call on the page before."""
        which = filter_of(request.query_params, reloader.application, besides="after")
        conditions = which.conditions
        total = log.count(*conditions)
        if after:
            last = calls.alias()
            serial = select(last.c.serial).where(last.c.id == after).scalar_subquery()
            conditions.append(calls.c.serial < serial)
        found = list(islice(log.read(*conditions, newest_first=True), PAGE + 1))
        rows = [_summary(call) | {"match": match_in(call, which)} for call in found[:PAGE]]
        return {"calls": rows, "total": total, "has_more": len(found) > PAGE}

    @router.get("/{call_id}")
    def show_call(call_id: Id) -> dict[str, Any]:
        call = log.find(call_id)
        turns = [_turn(call, *pair) for pair in zip_longest(call.turns, call.turns[1:])]
        for turn, seconds in zip(turns, call.reply_times.seconds, strict=False):
            turn["reply_seconds"] = seconds
        is_timed_out = _is_timed_out(call, board.settings)
        return _summary(call) | {"turns": turns, "is_timed_out": is_timed_out}

    @router.put("/{call_id}/turns/{number}/label")
    def label(
        call_id: Id, number: int, call_type: Annotated[str | None, Body(embed=True)] = None
    ) -> dict[str, str | None]:
        call = find_ours(call_id)
        spoken_turn(call, number)
        name = named(call_type, reloader.application.call_types) if call_type else None
        log.label(call.call.id, number, name, reloader.application.call_types)
        return {"label": name}

    @router.get("/{call_id}/test")
    def as_test(call_id: Id) -> LoggedTest:
        # Until it is over, a later turn may yet show that an earlier one held a secret.
        if not (call := find_ours(call_id)).outcome:
            raise SdsError("This call has not ended, so it makes no test yet.")
        return CallConverter(Agent(reloader.application).pipeline).test_of(call)

    @router.post("/{call_id}/test", status_code=201)
    def save(call_id: Id, name: Annotated[str, Body(embed=True)]) -> dict[str, str]:
        return {"file": str(save_test(reloader.application, name, as_test(call_id).text))}

    return router


def _summary(call: LoggedCall) -> dict[str, Any]:
    return vars(call.call) | {
        "outcome": call.outcome,
        "ending": call_ending(call.turns).how,
        "route": call.route,
        "first_words": call.first_words,
        "length": call.length,
        "labels": len(call.labels),
    }


def _turn(call: LoggedCall, turn: Turn, following: Turn | None) -> dict[str, Any]:
    shown = ("number", "input", "heard", "call_type", "score", "say", "attributes")
    about = (
        "kind",
        "confidences",
        "choice_score",
        "trace",
        "services",
        "outcome",
        "route",
        "fault",
    )
    return {name: getattr(turn, name) for name in (*shown, *about)} | {
        "ranking": _ranking(turn),
        "endings": turn.endings,
        "asking": following.answering.question if following and following.answering else None,
        "label": call.labels.get(turn.number),
    }


def _ranking(turn: Turn) -> Sequence[tuple[str, float | None]]:
    """A key has a call-type, though the classifier has ranked none."""
    if not (turn.interpretation and turn.call_type):
        return ()
    return turn.interpretation.ranking or [(turn.call_type, turn.score)]


def _is_timed_out(call: LoggedCall, settings: Settings) -> bool:
    """To the dialog, and so in the log, a line that the server closed is one that was hung up."""
    if len(call.turns) < 2 or (last := call.turns[-1]).input != "disconnect":
        return False
    idle, whole = ((last.time - call.turns[at].time).total_seconds() for at in (-2, 0))
    is_served = call.call.channel not in (None, "local")
    # The call's own deadline was set just before its first turn.
    return is_served and (idle >= settings.longest_idle or whole + 1 >= settings.longest_call)


def is_bundled(application: Application) -> bool:
    return application.file.resolve().is_relative_to(paths.bundled("dialogs").resolve())


def save_test(application: Application, name: str, text: str) -> pathlib.Path:
    """Always as a new file, which like the log is for its owner's eyes only."""
    if is_bundled(application):
        raise SdsError(f"{application.name} is part of sds itself. Download the test instead.")
    name = name.strip().removesuffix(".txt")
    if not _TEST_NAME.fullmatch(name) or _WINDOWS_DEVICE.fullmatch(name):
        raise SdsError("Give a name such as lost-card: up to 60 letters, digits, - and _.")
    path = application.file.parent / "tests" / f"{name}.txt"
    if os.path.lexists(path):
        raise SdsError(f"{path} exists. Give another name.")
    try:
        path.parent.mkdir(exist_ok=True)
        private = partial(os.open, mode=0o600)
        with open(path, "x", encoding="utf-8", newline="", opener=private) as file:
            file.write(text)
    except OSError as error:
        raise SdsError(f"Cannot write {path}: {error.strerror}. Download it instead.") from error
    return path
