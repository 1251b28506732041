"""SQL services. Values reach the database only as bound parameters."""

import re
from functools import cache
from typing import Any

from sqlalchemy import URL, Engine, create_engine, make_url, text
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from sds.authoring.model.services import KEY, SQL_PARAMETER, Service
from sds.services.outcomes import Arguments, NotDone, fill
from sds.services.setup import Setup

MOST_ROWS = 1_000


def call(service: Service, arguments: Arguments, key: str) -> Any:
    statement = text(SQL_PARAMETER.sub(_bindable, service.body))
    values = {name.replace("-", "_"): value for name, value in arguments.items()}
    many = service.many
    try:
        connection = _engine(_url(service)).connect()
    except (SQLAlchemyError, ImportError) as error:
        raise NotDone(_cause(error)) from error
    with connection:
        try:
            result = connection.execute(statement, values | {KEY: key})
            if result.returns_rows:
                rows = [dict(row) for row in result.mappings().fetchmany(MOST_ROWS + 1)]
            else:
                rows = [{"changed": result.rowcount}] if result.rowcount else []
        except SQLAlchemyError as error:
            raise NotDone(_cause(error)) from error
        # To take the first of several might be to read out somebody else's account.
        if len(rows) > (MOST_ROWS if many else 1):
            raise NotDone(
                f"more than {MOST_ROWS} rows" if many else 'several rows need many="true"'
            )
        connection.commit()
    return rows if many else next(iter(rows), None)


def _bindable(match: re.Match[str]) -> str:
    return match[0].replace("-", "_") if match["argument"] else match[0].replace(":", r"\:")


def _cause(error: Exception) -> str:
    return str(error.orig if isinstance(error, DBAPIError) else error)


@cache
def _engine(url: URL) -> Engine:
    return create_engine(url, hide_parameters=True, pool_pre_ping=True)


def _url(service: Service) -> URL:
    url = make_url(fill(service.settings["database"], {}))
    if url.get_backend_name() != "sqlite" or url.database in (None, "", ":memory:"):
        return url
    path = service.folder.resolve() / str(url.database)
    if not path.exists():
        if not service.script:
            raise NotDone(f"there is no database {path}")
        path = Setup(service.script, path.name).database()
    return url.set(database=str(path))
