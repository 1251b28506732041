"""sds graph: draw an application's dialogs."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from sds.cli.options import App, Json
from sds.errors import SdsError


class GraphFormat(StrEnum):
    SVG = "svg"
    MERMAID = "mermaid"


_ENDINGS = {
    ".svg": "svg",
    ".mmd": "mermaid",
    ".mermaid": "mermaid",
    ".md": "markdown",
    ".json": "json",
}


def graph(
    app: App,
    dialog: Annotated[
        str | None, typer.Option(metavar="NAME", help="Only this dialog, which may be built in.")
    ] = None,
    form: Annotated[
        GraphFormat | None,
        typer.Option("--format", help="By default, as the file ends, or mermaid."),
    ] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="The file to write.", dir_okay=False)
    ] = None,
    as_json: Json = False,
) -> None:
    """Draw the call-types and dialogs, as Mermaid or SVG."""
    if form and as_json:
        raise typer.BadParameter("choose one of --format and --json.")
    chosen = "json" if as_json else form or (_format_of(output) if output else "mermaid")

    from sds.authoring.diagnostics import did_you_mean
    from sds.authoring.drawing import WRITERS
    from sds.authoring.drawing.diagram import application_panels, dialog_panel
    from sds.authoring.loader import load_draft

    draft = load_draft(app)
    if dialog is not None and dialog not in draft.networks:
        advice = did_you_mean(dialog, draft.networks)
        raise typer.BadParameter(f"unknown dialog '{dialog}'{advice}", param_hint="--dialog")
    panels = [dialog_panel(draft.networks[dialog])] if dialog else application_panels(draft)
    drawing = WRITERS[chosen](panels).encode()
    if output is None:
        typer.echo(drawing, nl=False)
        return
    try:
        output.write_bytes(drawing)
    except OSError as error:
        raise SdsError(f"Cannot write {output}: {error.strerror}.") from error


def _format_of(output: Path) -> str:
    if output.suffix.lower() not in _ENDINGS:
        endings = ", ".join(_ENDINGS)
        raise typer.BadParameter(f"end the file with one of {endings}, or give --format.")
    return _ENDINGS[output.suffix.lower()]
