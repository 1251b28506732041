"""sds calls delete and sds calls scrub: take calls, or the secrets in them, out of the log."""

import sys
from contextlib import redirect_stdout
from functools import cache
from typing import TYPE_CHECKING, Annotated

import typer

from sds.cli.calls.selection import Ids, Selection, parse_moment, selecting
from sds.cli.calls.writes import print_writes
from sds.cli.options import Json
from sds.cli.output import counted, is_agreed, print_json
from sds.errors import SdsError

if TYPE_CHECKING:
    from sds.authoring.model import Application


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


@selecting
def scrub(selection: Selection, as_json: Json = False) -> None:
    """Hide the secrets that an earlier release left in the log. It is safe to run again."""
    from sds.authoring.diagnostics import printable
    from sds.store import scrubbing

    @cache
    def find(name: str) -> "Application | None":
        if not (application := selection.application(name)):
            note = (
                f"note: to scrub the sensitive attributes of '{name}' too, give --app its folder."
            )
            print(printable(note), file=sys.stderr)
        return application

    changed = sum(1 for _ in scrubbing.scrub(selection.log, selection.which.conditions, find))
    if as_json:
        print_json({"scrubbed": changed})
    else:
        print(f"Hid secrets in {changed:,} of {counted(selection.count(), 'call')}.")
    selection.erase_remnants()
