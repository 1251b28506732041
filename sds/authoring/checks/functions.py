"""Check the Python files that services name. They are compiled, and never run."""

import re
import symtable

from sds.authoring.diagnostics import Problems, Source, did_you_mean
from sds.authoring.model import Application
from sds.authoring.model.services import Service


def check_functions(application: Application, problems: Problems) -> None:
    for service in application.services.values():
        if service.kind == "python" and service.script:
            try:
                _check(service, service.script.text, str(service.script.file), problems)
            except SyntaxError as error:
                where = Source(str(service.script.file), error.lineno or 0)
                problems.error(where, f"Python cannot compile this: {error.msg}")
            except (RecursionError, MemoryError):
                problems.error(Source(str(service.script.file), 0), "this is nested too deeply")


def _check(service: Service, code: str, file: str, problems: Problems) -> None:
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
