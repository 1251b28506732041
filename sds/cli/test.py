"""sds test: run an application's test conversations."""

from pathlib import Path
from typing import Annotated

import typer

from sds.cli.options import App, Json
from sds.errors import SdsError


def test(
    app: App = "bank",
    files: Annotated[
        list[Path] | None, typer.Argument(help="Test conversations. By default, APP's tests/*.txt.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Run test conversations, and report the arcs that they never take."""
    from sds.authoring.loader import load_application
    from sds.evaluation.coverage import Coverage
    from sds.evaluation.parser import InvalidConversation, conversation_files, read_conversation
    from sds.evaluation.runner import Runner

    application = load_application(app)
    files = conversation_files(application, files or ())
    if not files:
        raise SdsError(f"There are no test conversations in {application.file.parent / 'tests'}.")
    runner, coverage, failed = Runner(application), Coverage(application), 0
    for file in files:
        try:
            result = runner.run(read_conversation(file, application))
        except InvalidConversation as error:
            failed += 1
            print(f"FAIL {file}\n{error}")
            continue
        print("FAIL" if result.failure else "pass", file)
        for turn in result.turns:
            coverage.add(turn.trace)
            if result.failure:
                print(f"    caller: {turn.heard}\n    system: {turn.say}")
        if failure := result.failure:
            failed += 1
            print(f"{failure.source}: {failure.message}")
            if failure.expected is not None:
                print(f"  expected: {failure.expected}\n  actual:   {failure.actual}")
    print(f"{len(files) - failed} passed, {failed} failed; arcs {coverage.taken}/{coverage.total}")
    for source, arc in coverage.missed:
        print(f"  {source}: {arc}")
    if failed:
        raise typer.Exit(1)
