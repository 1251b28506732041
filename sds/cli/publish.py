"""sds publish: give callers the application's files as they are now, or take that back."""

from typing import TYPE_CHECKING, Annotated

import typer

from sds.cli.options import App, Json
from sds.cli.output import print_json

if TYPE_CHECKING:
    from sds.publishing.history import History, Publication

_TAKES_EFFECT = "New calls get it within seconds; on Ray, once you start `sds serve` again."


def publish(
    app: App,
    undo: Annotated[
        bool, typer.Option("--undo", help="Go back to the version that was live before.")
    ] = False,
    list_: Annotated[
        bool, typer.Option("--list", help="List the versions, and the files that have changed.")
    ] = False,
    as_json: Json = False,
) -> None:
    """Check and test the draft, and then give it to the callers of `sds serve`."""
    if undo and list_:
        raise typer.BadParameter("choose one of --undo and --list.")

    from sds.publishing.files import locate
    from sds.publishing.history import History

    history = History(locate(app))
    if list_:
        _list(history, as_json)
    elif undo:
        _undo(history, as_json)
    else:
        _publish(history, as_json)


def _publish(history: "History", as_json: bool) -> None:
    from sds.publishing import gate
    from sds.support import paths

    try:
        approval = gate.approve(history.file)
    except gate.Refused as refusal:
        for problem in refusal.problems if as_json else ():
            where = {"file": problem.source.file, "line": problem.source.line or None}
            print_json(where | {"message": problem.message})
        raise
    before, live = history.live(), history.add(approval.snapshot)
    if as_json:
        print_json(_record(live) | {"tests": approval.tests})
        return
    tests = f"Tests passed: {approval.tests}." if approval.tests else "It has no tests."
    print(f"The draft has no errors. {tests}")
    if live == before:
        print(f"It is the same as version {live.number}, which is live already.")
    elif before:
        print(f"Published version {live.number}. {_TAKES_EFFECT}")
    else:  # which would surprise someone whose server runs as another user
        print(f"Published version 1. No server whose data folder is {paths.home()} has run it yet.")


def _undo(history: "History", as_json: bool) -> None:
    live = history.undo()
    if as_json:
        print_json(_record(live))
    else:
        print(f"Version {live.number} is live again, and your files are untouched. {_TAKES_EFFECT}")


def _list(history: "History", as_json: bool) -> None:
    live = history.live()
    unpublished = history.snapshot(live).changes_on_disk() if live else []
    if as_json:
        for each in history.all():
            changes = unpublished if each == live else None
            print_json(_record(each) | {"is_live": each == live, "unpublished": changes})
    elif live:
        for each in history.all():
            print(f"{each.number:>4}  {each.when}{'  live' * (each == live)}")
        changed = f"Not published: the changes to {', '.join(unpublished)}."
        print(changed if unpublished else "The draft is the same as the live version.")
    else:
        print("Nothing is published yet.")


def _record(publication: "Publication") -> dict[str, object]:
    return {"version": publication.number, "published": publication.published}
