"""sds calls label."""

from functools import cache
from itertools import chain
from typing import TYPE_CHECKING, Annotated

import typer

from sds.cli.calls.selection import Selection, selecting
from sds.cli.options import Json
from sds.cli.output import counted, print_json

if TYPE_CHECKING:
    from sds.understanding.classifying.classifier import Classifier


@selecting
def label(
    selection: Selection,
    id_: Annotated[str | None, typer.Argument(metavar="ID", help="Only this call.")] = None,
    turn: Annotated[
        str | None, typer.Argument(metavar="TURN", help="As numbered by `sds calls show`.")
    ] = None,
    name: Annotated[
        str | None, typer.Argument(metavar="CALL-TYPE", help="That turn's label.")
    ] = None,
    clear: Annotated[bool, typer.Option("--clear", help="Take that turn's label off.")] = False,
    as_json: Json = False,
) -> None:
    """Say what callers meant: from the keyboard, the most informative turns first, or one turn."""
    from sds.authoring.diagnostics import printable
    from sds.cli.calls.labeller import Labeller
    from sds.learning.labelling import candidates, named, outdated, ranked_call_types, spoken_turn

    number = int(turn) if turn and turn.isdecimal() and len(turn) < 10 else None
    if (name is not None) + clear != (turn is not None) or (turn is not None and number is None):
        raise typer.BadParameter(
            "for one turn, give ID TURN CALL-TYPE, or ID TURN --clear. "
            "TURN is a number, which `sds calls show ID` gives."
        )
    log = selection.log

    @cache
    def call_types(application: str) -> set[str]:
        if selection.given:
            return set(selection.given.call_types)
        found = selection.application(application)
        return ranked_call_types(log, application).union(found.call_types if found else ())

    @cache
    def as_written(application: str) -> "Classifier | None":
        from sds.agent import Agent

        found = selection.application(application)
        return Agent(found).as_written if found else None

    if id_ is None or number is None:
        which = selection.among([] if id_ is None else [id_]).which
        offered = chain(outdated(log, which, as_written), candidates(log, which))
        labelled = Labeller(log, call_types).run(offered)
        record: dict[str, object] = {"labelled": labelled}
        message = f"Labelled {counted(labelled, 'turn')}."
    else:
        call = log.find(id_)
        heard = spoken_turn(call, number).heard
        among = call_types(call.call.application)
        name = None if name is None else named(name, among)
        log.label(call.call.id, number, name, among)
        record = {"call": call.call.id, "turn": number, "text": heard, "label": name}
        message = f'"{heard}" is labelled {name}.' if name else f'"{heard}" has no label.'
    if as_json:
        print_json(record)
    else:
        print(printable(message))
