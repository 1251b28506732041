"""The call log, in SQLite. Whatever it is given has already passed the redactor."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, create_engine, inspect
from sqlalchemy.exc import DBAPIError

from sds import paths
from sds.errors import SdsError
from sds.store.records import CallRecord, Turn
from sds.store.tables import FORMAT_VERSION, VERSION_TABLE, calls, turns, writes


class CallLog:
    def __init__(self, path: Path | None = None) -> None:
        self.path = path or paths.home() / "calls.db"
        self._engine = create_engine(
            URL.create("sqlite", database=str(self.path)), connect_args={"timeout": 10}
        )
        try:
            # What callers say is for this user's eyes only.
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            self.path.touch(mode=0o600)
            if self._version() != FORMAT_VERSION:
                self._migrate()
        except OSError as error:
            raise self._error(error.strerror) from error

    def add_call(self, call: CallRecord) -> None:
        with self._transaction() as connection:
            connection.execute(calls.insert(), asdict(call))

    def add_turn(self, call_id: str, turn: Turn) -> None:
        row = {
            "call_id": call_id,
            "number": turn.number,
            "time": turn.time.isoformat(),
            "question": turn.answering.question if turn.answering else None,
            "expectation": asdict(turn.answering.expectation) if turn.answering else None,
            "input": turn.input,
            "hypotheses": [asdict(hypothesis) for hypothesis in turn.hypotheses],
            "interpretation": asdict(turn.interpretation) if turn.interpretation else None,
            "arcs": [asdict(note) for note in turn.trace],
            "services": [asdict(service) for service in turn.services],
            "say": turn.say,
        }
        with self._transaction() as connection:
            connection.execute(turns.insert(), row)
            if turn.outcome:
                ending = {"outcome": turn.outcome, "route": turn.route}
                connection.execute(calls.update().where(calls.c.id == call_id), ending)

    def begin_write(self, call_id: str, key: str, service: str, arguments: Any) -> None:
        """Until it is ended, a write stands as unknown, which is the truth after a crash."""
        row = {"key": key, "call_id": call_id, "service": service, "arguments": arguments}
        with self._transaction(durable=True) as connection:
            connection.execute(writes.insert(), row | {"status": "unknown"})

    def end_write(self, key: str, status: str) -> None:
        with self._transaction() as connection:
            connection.execute(writes.update().where(writes.c.key == key), {"status": status})

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def _transaction(self, durable: bool = False) -> Iterator[Connection]:
        try:
            with self._engine.begin() as connection:
                # NORMAL survives a crash of the program without a wait for the disk in each reply.
                connection.exec_driver_sql(
                    f"pragma synchronous = {'full' if durable else 'normal'}"
                )
                yield connection
        except DBAPIError as error:
            raise self._error(error.orig) from error

    def _version(self) -> str | None:
        with self._transaction() as connection:
            if not inspect(connection).has_table(VERSION_TABLE):
                return None
            return connection.exec_driver_sql(f"select * from {VERSION_TABLE}").scalar()

    def _migrate(self) -> None:
        from alembic import command
        from alembic.config import Config
        from alembic.util import CommandError
        from filelock import FileLock

        with FileLock(self.path.with_suffix(".lock")), self._transaction() as connection:
            connection.exec_driver_sql("pragma journal_mode = wal")
            # Python's driver would commit each change of a table by itself.
            connection.exec_driver_sql("begin")
            config = Config(attributes={"connection": connection})
            config.set_main_option("script_location", "sds.store:migrations")
            try:
                command.upgrade(config, FORMAT_VERSION)
            except CommandError as error:
                message = f"{self.path} was written by a later version of sds. Upgrade to use it."
                raise SdsError(message) from error

    def _error(self, cause: object) -> SdsError:
        return SdsError(
            f"Cannot use the call log {self.path}: {cause}. "
            "Set SDS_HOME to a folder with space that you can write to."
        )
