"""Find broken SQL: run each `setup` script in memory, and prepare the queries against it."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path

from sds.authoring.diagnostics import Problems, Source
from sds.authoring.model import Application
from sds.authoring.model.services import SQL_PARAMETER, Script, Service
from sds.services.setup_scripts import setups, tokens

_MOST_STEPS = 20_000_000  # of SQLite's machine in one statement, which is about a second
_STOPPED_BY_US = (sqlite3.SQLITE_AUTH, sqlite3.SQLITE_INTERRUPT)


def check_sql(application: Application, problems: Problems) -> None:
    for setup, services in setups(application):
        file = str(setup.script.file)
        with problems.catching(Source(file, 0)):
            fitting = _rehearse(setup.script, services, problems)
            if (warning := setup.warning()) and (kept := setup.kept()):
                problems.warn(Source(file, 0), warning)
                _try_on(kept, fitting, problems)


def check_scripts(application: Application, problems: Problems) -> None:
    """Only that each one runs."""
    for setup, _ in setups(application):
        with problems.catching(Source(str(setup.script.file), 0)):
            _rehearse(setup.script, [], problems)


def _rehearse(script: Script, services: Sequence[Service], problems: Problems) -> list[Service]:
    """Returns the services that fit it."""
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as database:
        database.set_authorizer(_no_files)
        database.set_progress_handler(lambda: True, _MOST_STEPS)
        for line, statement in _statements(script.text):
            if not _runs(database, statement, Source(str(script.file), line), problems):
                return []
        return [each for each in services if _runs(database, _plan(each), each.source, problems)]


def _try_on(kept: Path, services: Sequence[Service], problems: Problems) -> None:
    """A table or a column that the script has gained is not in the database that calls use."""
    with closing(sqlite3.connect(f"{kept.absolute().as_uri()}?mode=ro", uri=True)) as database:
        for service in services:
            try:
                database.execute(_plan(service))
            except sqlite3.Error as error:
                advice = "Change that database as you did its script, or run `sds reset`"
                problems.error(service.source, f"SQL fails in {kept}: {error}. {advice}")


def _plan(service: Service) -> str:
    """A statement that prepares its SQL, and does not run it."""
    return "explain " + SQL_PARAMETER.sub(lambda m: "null" if m["argument"] else m[0], service.body)


def _runs(database: sqlite3.Connection, statement: str, source: Source, problems: Problems) -> bool:
    try:
        database.execute(statement)
    except sqlite3.Error as error:
        if getattr(error, "sqlite_errorcode", None) in _STOPPED_BY_US:
            problems.warn(source, "SQL that opens a file or runs for long is not checked")
        else:
            problems.error(source, f"SQL fails: {error}")
        return False
    return True


def _no_files(action: int, *_: str | None) -> int:
    """ATTACH and VACUUM INTO both ask for this."""
    return sqlite3.SQLITE_DENY if action == sqlite3.SQLITE_ATTACH else sqlite3.SQLITE_OK


def _statements(script: str) -> Iterator[tuple[int, str]]:
    """Each with the line that it starts on."""
    line, start, is_open = 1, 0, False
    for token in tokens(script):
        if not is_open:
            line += script.count("\n", start, token.start())
            start, is_open = token.start(), True
        # A trigger has semicolons within it.
        if token[0] == ";" and sqlite3.complete_statement(text := script[start : token.end()]):
            yield line, text
            is_open = False
    if is_open:
        yield line, script[start:]
