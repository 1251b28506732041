"""sds calls scrub."""

import sys
from functools import cache
from typing import TYPE_CHECKING

from sds.cli.calls.selection import Selection, selecting
from sds.cli.data import counted
from sds.cli.options import Json, print_json

if TYPE_CHECKING:
    from sds.authoring.model import Application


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
