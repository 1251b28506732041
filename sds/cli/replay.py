"""sds replay: score logged dialogs, and find what an edit would change."""

import sys
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from sds.cli import data
from sds.cli.options import App, Asr, Json
from sds.cli.output import print_json
from sds.support.progress import with_progress

_GATE = "Exit with 1 if"
_LOGS = (".jsonl", ".ndjson", ".json", ".csv", ".tsv", ".db", ".sqlite", ".sqlite3")


def _per_cent(limit: float | None) -> float | None:
    if limit is not None and not 0 <= limit <= 100:
        raise typer.BadParameter("a limit is from 0 to 100.")
    return limit


def _limit(metavar: str, help_: str) -> object:
    return typer.Option(metavar=metavar, help=help_, callback=_per_cent, rich_help_panel=_GATE)


def _writable(path: Path | None) -> Path | None:
    if path and not path.parent.is_dir():
        raise typer.BadParameter(f"there is no folder {path.parent}.")
    return path


def _output(name: str, help_: str) -> object:
    return typer.Option(name, metavar="FILE", help=help_, dir_okay=False, callback=_writable)


def replay(
    app: App,
    log: Annotated[
        str | None,
        typer.Argument(
            metavar="[LOG]",
            help="An export (.jsonl), a CSV or TSV with a row per turn, or a call log's database. "
            "By default, your call log.",
        ),
    ] = None,
    against: Annotated[
        str | None, typer.Option(metavar="APP", help="An earlier version to compare with.")
    ] = None,
    html: Annotated[Path | None, _output("--html", "Write the whole report as one page.")] = None,
    csv: Annotated[Path | None, _output("--csv", "Write a row for each dialog.")] = None,
    as_json: Json = False,
    max_drop: Annotated[
        float | None, _limit("POINTS", "Strict route success falls by more than this.")
    ] = None,
    max_worse: Annotated[
        float | None, _limit("PERCENT", "More of the calls than this get worse.")
    ] = None,
    max_diverged: Annotated[
        float | None, _limit("PERCENT", "More of the calls than this take another course.")
    ] = None,
    mapping: data.Map = None,
    uncovered: Annotated[
        bool, typer.Option("--uncovered", help="Count labels that APP lacks as not covered.")
    ] = False,
    prompts: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Which of APP's questions a table's prompts ask."),
    ] = None,
    dialog_column: Annotated[
        str | None, typer.Option(metavar="NAME", help="The column that names each dialog.")
    ] = None,
    text_column: data.TextColumn = None,
    label_column: data.LabelColumn = None,
    asr: Asr = None,
    understand: Annotated[
        bool, typer.Option("--understand", help="Understand every turn again, with today's model.")
    ] = False,
    workers: Annotated[
        int | None, typer.Option(min=1, help="Processes. By default, one for each core if needed.")
    ] = None,
    ray: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Run those processes on this Ray cluster.")
    ] = None,
) -> None:
    """Score how dialogs would be routed, and find what an edit would change."""
    if max_drop is not None and not against:
        raise typer.BadParameter("it needs --against.", param_hint="--max-drop")
    if Path(app).suffix.lower() in _LOGS and not Path(app).is_dir():
        raise typer.BadParameter(f"the application comes first: sds replay {log or 'APP'} {app}")
    files = [Path(each).resolve() for each in (log, mapping, prompts, html, csv) if each]
    if len(set(files)) < len(files):
        raise typer.BadParameter("one file is named twice, and would be overwritten.")

    from sds.cli.replay_report import describe
    from sds.evaluation import replay as engine
    from sds.evaluation.replay.on_ray import on_ray
    from sds.evaluation.replay.page import check_page_path
    from sds.evaluation.replay.report import check_sheet_path
    from sds.evaluation.replay.running import damage

    # Now, and not only after a replay that may be long.
    if html:
        check_page_path(html)
    if csv:
        check_sheet_path(csv)
    report = engine.replay(
        app,
        log,
        against=against,
        mapping=mapping,
        uncovered=uncovered,
        prompts=prompts,
        columns={"dialog": dialog_column, "text": text_column, "label": label_column},
        asr=asr,
        understand=understand,
        workers=workers,
        spread=None if ray is None else on_ray(ray, workers),
        track=partial(with_progress, description="Replaying"),
    )
    for problem in report.damaged:
        print(damage(problem), file=sys.stderr)
    breaches = engine.Limits(max_drop, max_worse, max_diverged).breaches(report)
    print_json(report.as_json() | {"breaches": breaches}) if as_json else describe(report)
    if html:
        engine.write_page(report, html, breaches)
    if csv:
        engine.write_sheet(report, csv)
    for written in filter(None, (html, csv)):
        print(f"Wrote {written}.", file=sys.stderr)
    for breach in breaches:
        print(f"Failed: {breach}.", file=sys.stderr)
    if breaches:
        raise typer.Exit(1)
