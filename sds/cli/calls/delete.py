"""sds calls delete."""

import sys
from contextlib import redirect_stdout
from typing import Annotated

import typer

from sds.cli.calls.selection import Ids, Selection, parse_moment, selecting
from sds.cli.calls.writes import print_writes
from sds.cli.data import counted
from sds.cli.options import Json, is_agreed, print_json
from sds.errors import SdsError


@selecting
def delete(
    selection: Selection,
    ids: Ids = None,
    older_than: Annotated[
        str | None, typer.Option(metavar="AGE", help="Such as 12h, 90d or 6w; or a date.")
    ] = None,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")] = False,
    as_json: Json = False,
) -> None:
    """Delete calls for good, with their labels and all else that came of them."""
    from sqlalchemy import and_

    from sds.store.filters import CallFilter

    old_enough = CallFilter(before=parse_moment(older_than, "--older-than"))
    conditions = [*selection.among(ids).which.conditions, *old_enough.conditions]
    if not conditions:
        raise typer.BadParameter("say which calls: give their ids, --older-than or a filter.")
    log = selection.log
    doomed = log.count(*conditions)
    if in_doubt := selection.writes_to_check(*conditions):
        with redirect_stdout(sys.stderr):  # since this is the last chance to see them
            print_writes(in_doubt)
    if (
        doomed
        and not yes
        and not is_agreed(
            f"Delete {doomed:,} of {counted(log.count(), 'call')}? It cannot be undone."
        )
    ):
        raise SdsError("Nothing was deleted. To delete without being asked, add --yes.")
    deleted = log.delete(and_(*conditions)) if doomed else 0
    if as_json:
        print_json({"deleted": deleted})
    else:
        print(f"Deleted {counted(deleted, 'call')}.")
    selection.erase_remnants()
