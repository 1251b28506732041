"""sds test: run an application's test conversations, or send random callers through it."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from sds.cli.options import App, Asr, Json, Voice
from sds.errors import SdsError
from sds.support.progress import with_progress

if TYPE_CHECKING:
    from sds.call import Pipeline
    from sds.cli.test.report import Report
    from sds.testing.runner import InputMode, Runner

DEFAULT_CALLS = 1000


def test(
    app: App,
    files: Annotated[
        list[Path] | None, typer.Argument(help="Test conversations. By default, APP's tests/*.txt.")
    ] = None,
    speech: Annotated[
        bool, typer.Option("--speech", help="Speak each caller's line, and recognise it.")
    ] = False,
    explore: Annotated[
        bool, typer.Option("--explore", help="Send random callers to find crashes and traps.")
    ] = False,
    calls: Annotated[
        int | None, typer.Option(min=1, help=f"How many to send; {DEFAULT_CALLS} by default.")
    ] = None,
    seed: Annotated[int | None, typer.Option(help="Another number gives other callers.")] = None,
    as_json: Json = False,
    asr: Asr = None,
    voice: Voice = None,
) -> None:
    """Run test conversations, and report the arcs that they never take."""
    if speech and explore:
        raise typer.BadParameter("choose one of --speech and --explore.")
    if (asr or voice) and not speech:
        raise typer.BadParameter("--asr and --voice go with --speech.")
    if (calls, seed) != (None, None) and not explore:
        raise typer.BadParameter("--calls and --seed go with --explore.")

    from sds.agent import Agent
    from sds.authoring.loader import load_application
    from sds.cli.test.report import JsonReport, TextReport
    from sds.testing.parser import conversation_files
    from sds.testing.runner import Runner, as_typed, through_speech

    application = load_application(app)
    files = conversation_files(application, files or ())
    report = JsonReport() if as_json else TextReport()
    if explore:
        pipeline = Agent(application).pipeline
        passed = _explore(pipeline, files, calls or DEFAULT_CALLS, seed or 0, report)
    elif files:
        pipeline = Agent(application, asr=asr).pipeline
        input_mode = through_speech(pipeline, voice) if speech else as_typed
        passed = _run(Runner(pipeline), input_mode, files, report)
    else:
        raise SdsError(
            f"There are no test conversations. Write one as a .txt file in "
            f"{application.file.parent / 'tests'}, or try --explore."
        )
    if not passed:
        raise typer.Exit(1)


def _run(runner: "Runner", input_mode: "InputMode", files: list[Path], report: "Report") -> bool:
    from sds.testing.coverage import Coverage
    from sds.testing.parser import InvalidConversation, read_conversation

    application = runner.application
    coverage, passed = Coverage(application), 0
    for file in files:
        try:
            result = runner.run(read_conversation(file, application), input_mode)
        except InvalidConversation as error:
            report.unreadable(file, error)
            continue
        report.result(file, result)
        passed += not result.failure
        for turn in result.turns:
            coverage.add(turn.trace)
    report.tested(passed, len(files) - passed, coverage)
    return passed == len(files)


def _explore(
    pipeline: "Pipeline", files: list[Path], calls: int, seed: int, report: "Report"
) -> bool:
    from sds.testing.explorer import Explorer
    from sds.testing.parser import read_conversation

    tests = [read_conversation(file, pipeline.application) for file in files]
    explorer = Explorer(pipeline, tests, seed)
    explorer.explore(calls, lambda each: with_progress(each, "Calling"))
    report.explored(explorer, calls, seed)
    return not explorer.findings
