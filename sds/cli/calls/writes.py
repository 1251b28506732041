"""sds calls writes and sds calls settle: the writes of which nobody knows the end."""

import json
from collections.abc import Sequence
from contextlib import closing
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from sds.cli.calls.selection import SHORT_ID, Selection, selecting
from sds.cli.options import Json
from sds.cli.output import counted, print_json, print_table, to_the_minute
from sds.errors import SdsError

if TYPE_CHECKING:
    from sds.store.records import Write


class WriteOutcome(StrEnum):
    DONE = "done"
    NOT_DONE = "not-done"


@selecting
def writes(selection: Selection, as_json: Json = False) -> None:
    """List the writes to check: each was sent, and may or may not have happened."""
    in_doubt = selection.writes_to_check()
    if as_json:
        for write in in_doubt:
            print_json(vars(write))
    elif in_doubt:
        print_writes(in_doubt)
    else:
        print("There is no write to check.")


def settle(
    key: Annotated[str, typer.Argument(help="The start of the write's key.")],
    verdict: Annotated[WriteOutcome, typer.Argument(help="What the back end's own records say.")],
) -> None:
    """Record how a write really ended. Nothing is sent."""
    from sds.store import tables
    from sds.store.log import IN_DOUBT, CallLog

    with closing(CallLog()) as log:
        found = log.writes(IN_DOUBT, tables.writes.c.key.startswith(key.lower(), autoescape=True))
        if len(found) != 1 or not key:
            how_many = "Several writes to check have" if found else "No write to check has"
            raise SdsError(f"{how_many} a key that starts with {key!r}. See `sds calls writes`.")
        log.end_write(found[0].key, "ok" if verdict is WriteOutcome.DONE else "error")
    print(f"Settled {found[0].key} as {verdict}.")


def print_writes(in_doubt: Sequence["Write"]) -> None:
    print(f"{counted(len(in_doubt), 'write')} to check, with the status unknown:")
    rows = [
        (
            write.key,
            write.call_id[:SHORT_ID],
            to_the_minute(write.started),
            write.caller or "-",
            write.service,
            json.dumps(write.arguments),
        )
        for write in in_doubt
    ]
    print_table([("Key", "Call", "Started", "Caller", "Service", "Arguments"), *rows])
    print("Look for each in its back end, then run `sds calls settle KEY done` or `not-done`.")
