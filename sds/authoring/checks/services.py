"""Check the files and variables that services need. Nothing is run or connected to."""

import os
import re
import symtable
from collections.abc import Iterator

from sds.authoring.diagnostics import Problems, Source, did_you_mean
from sds.authoring.model import Application
from sds.authoring.model.services import PLACEHOLDER, Service

_SQLITE_FILE = re.compile(r"sqlite(?:\+\w+)?:///(?!:memory:|file:)([^?{]+)(?:\?.*)?")


def check_surroundings(application: Application, problems: Problems) -> None:
    """Warn of what this computer lacks."""
    for service in application.services.values():
        with problems.catching(service.source):
            for lack in _lacks(service):
                problems.warn(service.source, lack)


def _lacks(service: Service) -> Iterator[str]:
    settings = service.settings
    written = " ".join([*settings.values(), *service.headers.values(), service.body])
    for match in PLACEHOLDER.finditer(written):
        if (name := match["secret"]) and name not in os.environ:
            yield f"the environment variable {name} is not set"

    database = _SQLITE_FILE.fullmatch(settings.get("database", ""))
    if database and "setup" not in settings and not (service.folder / database[1]).is_file():
        yield f"there is no database {service.folder / database[1]}, and no 'setup' to make one"

    module = settings.get("python", "").rpartition(":")[0]
    if module.endswith(".py") and not (service.folder / module).is_file():
        yield f"there is no file {service.folder / module}"


def check_functions(application: Application, problems: Problems) -> None:
    """Compile the Python files that services name."""
    for service in application.services.values():
        if service.kind == "python" and service.script:
            try:
                _compile(service, service.script.text, str(service.script.file), problems)
            except SyntaxError as error:
                where = Source(str(service.script.file), error.lineno or 0)
                problems.error(where, f"Python cannot compile this: {error.msg}")
            except (RecursionError, MemoryError):
                problems.error(Source(str(service.script.file), 0), "this is nested too deeply")


def _compile(service: Service, code: str, file: str, problems: Problems) -> None:
    if "\0" in code:  # for which each version of Python has another error, with no line
        line = code.count("\n", 0, code.index("\0")) + 1
        raise SyntaxError("it holds a NUL character", (file, line, 0, ""))
    compile(code, file, "exec", dont_inherit=True)
    symbols = symtable.symtable(code, file, "exec").get_symbols()
    names = [symbol.get_name() for symbol in symbols if symbol.is_local()]
    function = service.settings["python"].rpartition(":")[2]
    # Only a warning, since a file can make names as it runs.
    if function not in names and not re.search(r"\bimport\s*\*", code):
        advice = did_you_mean(function, names)
        problems.warn(service.source, f"{file} does not seem to define '{function}'{advice}")
