"""sds reset: start afresh the databases that an application's `setup` scripts made."""

from typing import Annotated

import typer

from sds.cli.options import Json, RequiredApp
from sds.cli.output import is_agreed, print_json
from sds.errors import SdsError


def reset(
    app: RequiredApp,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")] = False,
    as_json: Json = False,
) -> None:
    """Discard what calls wrote to the databases that setup scripts made."""
    from sds.authoring.diagnostics import InvalidApplication, Problems, printable
    from sds.authoring.loader import load_application
    from sds.services.setup_scripts import setups
    from sds.services.sql_checks import check_scripts

    application = load_application(app)
    check_scripts(application, problems := Problems())
    if problems.errors:  # or there would be nothing to start afresh from
        raise InvalidApplication(problems.errors)
    made = [setup for setup, _ in setups(application)]
    doomed = [str(path) for setup in made for path in setup.written()]
    listed = "".join(f"  {printable(path)}\n" for path in doomed)
    question = f"Calls have written to:\n{listed}Discard all that? It cannot be undone."
    if doomed and not yes and not is_agreed(question):
        raise SdsError("Nothing was reset. To reset without being asked, add --yes.")
    for setup in made if doomed else ():
        setup.reset()
    if as_json:
        print_json({"discarded": doomed})
    elif doomed:
        print(f"Discarded:\n{listed}The next call starts afresh.")
    else:
        print("There is nothing to reset: no call has written to a database of a setup script.")
