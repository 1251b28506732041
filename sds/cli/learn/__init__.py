"""sds learn: learn from logged calls; list, compare and roll back the versions that this makes."""

import sys
from dataclasses import asdict
from functools import partial
from typing import Annotated

import typer

from sds.cli.options import App, Json
from sds.cli.output import print_json
from sds.support.progress import with_progress


def learn(
    app: App,
    list_: Annotated[bool, typer.Option("--list", help="List the versions.")] = False,
    compare: Annotated[
        tuple[int, int] | None,
        typer.Option(metavar="OLD NEW", help="Show how two versions differ."),
    ] = None,
    rollback: Annotated[
        bool, typer.Option("--rollback", help="Go back to the version that was live before.")
    ] = False,
    use: Annotated[
        int | None,
        typer.Option(metavar="N", help="Make this version live again. 0 has learned nothing."),
    ] = None,
    afresh: Annotated[
        bool, typer.Option("--afresh", help="Learn also what rolled-back versions had learned.")
    ] = False,
    as_json: Json = False,
) -> None:
    """Learn from callers' answers in the calls logged since the last run."""
    if sum((list_, compare is not None, rollback, use is not None, afresh)) > 1:
        raise typer.BadParameter("choose one of --list, --compare, --rollback, --use and --afresh.")

    from sds import learning
    from sds.agent import load
    from sds.cli.learn import report as show
    from sds.store.names import no_calls_to

    agent = load(app)
    name = agent.application.name
    if list_:
        show.versions(learning.standing(agent), as_json)
    elif rollback or use is not None:
        version = learning.roll_back(agent, use)
        if as_json:
            print_json(asdict(version))
        else:
            print(f"Version {version.number} is live, for new calls.")
    elif compare:
        show.comparison(learning.compare(agent, *compare), as_json)
    else:
        report = learning.learn(
            agent, afresh=afresh, track=partial(with_progress, description="Learning")
        )
        show.learning(report, name, as_json)
        if not report.calls and name not in (names := agent.log.applications()):
            print(no_calls_to(name, agent.log.database.name, names), file=sys.stderr)
        if report.version and report.version.state == "refused":
            raise typer.Exit(1)
