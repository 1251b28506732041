"""Find broken SQL: run each `setup` script in memory, and prepare the queries against it."""

import re
import sqlite3
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path

from sds.authoring.diagnostics import Problems, Source
from sds.authoring.model import Application
from sds.authoring.model.services import SQL_PARAMETER, Script, Service
from sds.services.setup import Setup, tokens

_SQLITE_FILE = re.compile(r"sqlite(?:\+\w+)?:///(?!:memory:)([^?]+)")
_MOST_STEPS = 20_000_000  # of SQLite's machine in one statement, which is about a second
_STOPPED_BY_US = (sqlite3.SQLITE_AUTH, sqlite3.SQLITE_INTERRUPT)


def check_sql(application: Application, problems: Problems) -> None:
    users: defaultdict[tuple[Script, Path], list[Service]] = defaultdict(list)
    for service in application.services.values():
        url = _SQLITE_FILE.match(service.settings.get("database", ""))
        # A database that is there already is used as it is, whatever the script says.
        if url and service.script and not (service.folder / url[1]).exists():
            users[service.script, Path(url[1])].append(service)
    for (script, database), services in users.items():
        with problems.catching(Source(str(script.file), 0)):
            _rehearse(Setup(script, database.name), services, problems)


def _rehearse(setup: Setup, services: Sequence[Service], problems: Problems) -> None:
    if warning := setup.warning():
        problems.warn(Source(str(setup.file), 0), warning)
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as database:
        database.set_authorizer(_no_files)
        database.set_progress_handler(lambda: True, _MOST_STEPS)
        for line, statement in _statements(setup.script):
            if not _runs(database, statement, Source(str(setup.file), line), problems):
                return
        for service in services:
            query = SQL_PARAMETER.sub(lambda m: "null" if m["argument"] else m[0], service.body)
            _runs(database, f"explain {query}", service.source, problems)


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
