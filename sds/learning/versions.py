"""An application's learned versions. One is live, and version 0 is the application as written."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Literal
from zlib import crc32

import msgspec
from sqlalchemy import Connection, Row, func, select

from sds.errors import SdsError
from sds.store.database import Database
from sds.store.tables import models, versions

_MODELS_KEPT = 3
_REFUSED = "refused "  # starts the key of a row that holds a refusal in place of a model


@dataclass(frozen=True)
class Version:
    number: int = 0
    parent: int = 0
    made: str = ""
    state: Literal["live", "retired", "refused"] = "live"
    batches: tuple[int, ...] = ()  # of the lessons that it is made from
    lessons: int = 0
    reasons: tuple[str, ...] = ()  # why it was refused


@dataclass(frozen=True)
class Refusal:
    """Of a version that was fitted again."""

    instead: int  # the version that serves
    reasons: tuple[str, ...]


class Versions:
    def __init__(self, database: Database, application: str) -> None:
        self._database = database
        self._application = application
        self._own = versions.c.application == application
        self._own_models = models.c.application == application
        self._live = select(versions).where(self._own, versions.c.state == "live")

    def live(self) -> Version:
        with self._database.transaction() as connection:
            row = connection.execute(self._live).first()
        return _version(row) if row else Version()

    def all(self) -> list[Version]:
        """In order of number, from 0."""
        with self._database.transaction() as connection:
            rows = connection.execute(select(versions).where(self._own).order_by(versions.c.number))
            learned = [_version(row) for row in rows]
        is_superseded = any(each.state == "live" for each in learned)
        return [Version(state="retired" if is_superseded else "live"), *learned]

    def get(self, number: int) -> Version:
        if 0 <= number < len(known := self.all()):
            return known[number]
        raise SdsError(
            f"'{self._application}' has no version {number}; its last is {len(known) - 1}. "
            "`sds learn APP --list` shows them."
        )

    def add(self, version: Version) -> None:
        """If it is live, it replaces the last in one step, which no crash can leave half done."""
        with self._database.transaction(durable=True) as connection:
            if version.state == "live":
                self._retire(connection)
            connection.execute(
                versions.insert(), vars(version) | {"application": self._application}
            )

    def use(self, number: int) -> None:
        with self._database.transaction(durable=True) as connection:
            self._retire(connection)
            this = versions.update().where(self._own, versions.c.number == number)
            connection.execute(this, {"state": "live"})

    def recount(self, lessons: dict[int, int]) -> None:
        """After calls were deleted: the lessons left to each version. Every model is erased."""
        with self._database.transaction(durable=True) as connection:
            connection.execute(models.delete().where(self._own_models))
            for number, count in lessons.items():
                this = versions.update().where(self._own, versions.c.number == number)
                connection.execute(this, {"lessons": count})
        self._database.forget_deleted()

    def model(self, key: str) -> bytes | None:
        query = select(models.c.arrays).where(self._own_models, models.c.key == key)
        with self._database.transaction() as connection:
            arrays: bytes | None = connection.scalar(query)
        return arrays

    def keep_model(self, key: str, arrays: bytes) -> None:
        row = {"application": self._application, "key": key, "serial": time.time_ns()}
        alike = self._own_models & (models.c.key.startswith(_REFUSED) == key.startswith(_REFUSED))
        newest = select(models.c.key).where(alike).order_by(models.c.serial.desc())
        old = models.c.key.not_in(newest.limit(_MODELS_KEPT - 1)) | (models.c.key == key)
        with self._database.transaction() as connection:
            connection.execute(models.delete().where(alike, old))
            connection.execute(models.insert(), row | {"arrays": arrays})

    def refusal(self, key: str) -> Refusal | None:
        saved = self.model(_REFUSED + key)
        return msgspec.json.decode(saved, type=Refusal) if saved else None

    def keep_refusal(self, key: str, refusal: Refusal) -> None:
        self.keep_model(_REFUSED + key, msgspec.json.encode(refusal))

    @contextmanager
    def alone(self) -> Iterator[None]:
        """One process at a time may change the versions, on whichever machine it is."""
        from filelock import FileLock, Timeout

        busy = SdsError(f"Another `sds learn` is at work on '{self._application}'. Wait for it.")
        name = crc32(self._application.encode())
        if path := self._database.path:
            try:
                lock = FileLock(path.with_suffix(f".{name}.lock")).acquire(blocking=False)
            except Timeout:
                raise busy from None
            with lock:
                yield
            return
        with self._database.transaction() as connection:
            if not connection.scalar(select(func.pg_try_advisory_xact_lock(name))):
                raise busy
            yield

    def _retire(self, connection: Connection) -> None:
        live = versions.update().where(self._own, versions.c.state == "live")
        connection.execute(live, {"state": "retired"})


def _version(row: Row[Any]) -> Version:
    return msgspec.convert(row, Version, from_attributes=True)
