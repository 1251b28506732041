"""sds new: start a small application that works."""

import html
import os
from pathlib import Path
from typing import Annotated

import typer

from sds.errors import SdsError

_STARTER = Path(__file__).with_name("starter")


def new(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The folder to make it in.")],
) -> None:
    """Start an application with two call-types and a test. It is named after its folder."""
    from sds.authoring.diagnostics import printable
    from sds.authoring.xsd import FILE_NAME, installed_schema

    name = printable(folder.resolve().name).strip(", ") or "application"
    files = {
        folder / path.relative_to(_STARTER): path.read_text(encoding="utf-8")
        for path in sorted(_STARTER.rglob("*.*"))
    }
    app = folder / "app.xml"
    files[app] = files[app].replace('name="starter"', f'name="{html.escape(name)}"')
    files[folder / FILE_NAME] = installed_schema()
    _write(files)

    typed = _as_typed(folder)
    print(f"Made {app}. Edit it, then try:\n")
    for command in ("talk {} --text", "talk {}", "check {}", "test {}", "graph {} -o graph.svg"):
        print(f"    sds {command.format(typed)}")


def _write(files: dict[Path, str]) -> None:
    if taken := [path for path in files if os.path.lexists(path)]:
        raise SdsError(f"{taken[0]} already exists, so nothing was written. Choose a new folder.")
    try:
        for path in files:
            path.parent.mkdir(parents=True, exist_ok=True)
        for path, text in files.items():
            with path.open("x", encoding="utf-8") as file:
                file.write(text)
    except OSError as error:
        raise SdsError(f"Cannot make {error.filename}: {error.strerror}.") from error


def _as_typed(folder: Path) -> str:
    import shlex
    import subprocess

    return subprocess.list2cmdline([folder]) if os.name == "nt" else shlex.quote(str(folder))
