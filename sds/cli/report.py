"""sds report: how the line is doing."""

import atexit
import gc
import json
import sys
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from sds.cli.options import App, Json
from sds.cli.output import aligned, print_json

if TYPE_CHECKING:
    from sds.reporting.figures import Report
    from sds.reporting.wording import Cell, Table


def report(
    app: App,
    since: Annotated[
        str | None,
        typer.Option(metavar="WHEN", help="A date, a time, or an age such as 30d. By default, 7d."),
    ] = None,
    until: Annotated[
        str | None, typer.Option(metavar="WHEN", help="A time, an age, or the end of a date.")
    ] = None,
    html: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write it as one page, with plots.")
    ] = None,
    studio: Annotated[
        str, typer.Option(metavar="URL", help="The studio in which the page's figures open.")
    ] = "http://127.0.0.1:8000",
    as_json: Json = False,
) -> None:
    """Show how the line is doing, against the period before."""
    import msgspec

    from sds.authoring.loader import load_application
    from sds.evaluation.private_files import private_file, refuse_unless_report
    from sds.reporting.compiling import compile_report
    from sds.reporting.period import Period
    from sds.store.log import CallLog

    atexit.register(gc.freeze)  # or the last collection would take a tenth of the time
    application = load_application(app)
    with closing(CallLog()) as log:
        made = compile_report(log, application, Period.asked_for(log, application, since, until))
        if not made.last_call and (others := log.applications()):
            from sds.store.names import no_calls_to

            print(no_calls_to(application.name, log.database.name, others), file=sys.stderr)
    if html:
        from sds.reporting.page import MARK, whole_page

        page = whole_page(made, studio)
        refuse_unless_report(html, MARK, "Give the report another name.")
        with private_file(html) as file:
            file.write(page)
        print(f"Wrote {html}.", file=sys.stderr)
    if as_json:
        print_json(json.loads(msgspec.json.encode(made)))  # in ASCII, for any terminal
    else:
        _print(made, in_full=not html)


def _print(made: "Report", in_full: bool) -> None:
    from sds.authoring.diagnostics import printable
    from sds.reporting import wording

    print(printable(f"{made.application}, {wording.span(made.period)}"))
    print(wording.verdict(made))
    if warning := wording.warning(made):
        print(warning.text)
    if in_full:
        for table in wording.tables(made):
            _print_table(table)
    if in_full and made.calls.calls:
        print("\n--html FILE writes a page with plots, in which each figure opens its calls.")


def _print_table(table: "Table") -> None:
    from sds.authoring.diagnostics import printable

    print()
    if not table.rows:
        print(f"{table.title}\n  {table.if_empty}")
        return
    rows = [(table.title, *table.headings)]
    rows += [(f"  {_clipped(row.label)}", *map(_words, row.cells)) for row in table.rows]
    heading, *lines = aligned(rows)
    print(heading)
    for row, line in zip(table.rows, lines, strict=True):
        print(line)
        details = [each.text for each in row.details if each.page == "calls"]
        details += [f"call {row.call_id[:8]}"] if row.call_id else []
        for words in details if table.name == "unserved" else filter(None, [", ".join(details)]):
            print(printable(f"      {words}"))


def _clipped(label: str, most: int = 48) -> str:
    return label if len(label) <= most else label[: most - 3] + "..."


def _words(cell: "Cell") -> str:
    notes = filter(None, [cell.note, f"was {cell.was.text}" if cell.was else ""])
    return f"{cell.figure.text} ({', '.join(notes)})".removesuffix(" ()")
