"""sds doctor: check what a spoken call needs, and say what to do about whatever is missing."""

from collections.abc import Callable
from typing import Annotated

import typer

from sds.cli.options import App, Asr, Json, Voice
from sds.cli.output import print_json
from sds.errors import SdsError


def doctor(
    app: App,
    fetch: Annotated[
        bool, typer.Option("--fetch", help="Download and build everything, for use offline.")
    ] = False,
    asr: Asr = None,
    voice: Voice = None,
    as_json: Json = False,
) -> None:
    """Check the devices, the models, the voice and the call log."""
    from sds.cli.doctor.checkup import Checkup
    from sds.support import downloads

    checkup = Checkup(app, asr, voice, render_all=fetch)
    with downloads.permitted(fetch):
        passed = {name: _report(name, check, as_json) for name, check in checkup.checks().items()}
    # A machine that is only being stocked, such as a server, needs no microphone.
    if not all(ok for name, ok in passed.items() if not (fetch and name == "devices")):
        raise typer.Exit(1)


def _report(name: str, check: Callable[[], str], as_json: bool) -> bool:
    try:
        ok, detail = True, check()
    except SdsError as error:
        ok, detail = False, str(error)
    if as_json:
        print_json({"check": name, "ok": ok, "detail": detail})
    else:
        print(f"{'ok' if ok else 'FAIL':<5} {name:<16}{detail}", flush=True)
    return ok
