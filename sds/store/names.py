"""Calls and learned versions go by the application's name, so a new name leaves them behind."""

import sys
from collections.abc import Sequence

from sds.authoring.diagnostics import printable
from sds.authoring.model import Application
from sds.store.log import CallLog
from sds.support.last_used import LastUsed

_MOST_NAMED = 8


def tell_if_renamed(application: Application, log: CallLog) -> None:
    """Once, if this file's last call was logged under another name."""
    last = LastUsed(application.file, "name")
    if (old := last.read()) and old != application.name and old in log.applications():
        note = (
            f"{application.file}: note: '{old}' is now named '{application.name}'. Its calls, "
            f"labels and learned versions stay with '{old}'. Put that name back to use them."
        )
        print(printable(note), file=sys.stderr)
    last.write(application.name)


def no_calls_to(name: str, log: str, others: Sequence[str]) -> str:
    listed = ", ".join(f"'{each}'" for each in others[:_MOST_NAMED])
    more = f" and {len(others) - _MOST_NAMED:,} more" * (len(others) > _MOST_NAMED)
    advice = f" It has calls to {listed}{more}. Calls go by the name in <application>."
    return printable(f"{log} has no calls to '{name}'." + advice * bool(others))
