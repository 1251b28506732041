"""A call says which channel it came by, and a turn's trace is data and no longer only prose."""

from alembic import op
from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    MetaData,
    Table,
    Text,
    bindparam,
    false,
    select,
    tuple_,
)

from sds.store.upgrading import added_to

revision = "4"
down_revision = "3"

_PAGE = 2_000


def upgrade() -> None:
    op.add_column("calls", Column("channel", Text))
    op.add_column("turns", Column("missed", Boolean, nullable=False, server_default=false()))
    op.add_column("turns", Column("conditions", JSON, nullable=False, server_default="[]"))
    connection = op.get_bind()
    turns = Table("turns", MetaData(), autoload_with=connection)
    turns.c.interpretation.type = JSON(none_as_null=True)
    place = turns.c.call_id, turns.c.number
    update = turns.update().where(place[0] == bindparam("of"), place[1] == bindparam("at"))
    query = first = (
        select(*place, turns.c.trace, turns.c.interpretation).order_by(*place).limit(_PAGE)
    )
    while rows := connection.execute(query).all():
        changes = [added_to(row._asdict()) | {"of": row.call_id, "at": row.number} for row in rows]
        connection.execute(update, changes)
        query = first.where(tuple_(*place) > tuple_(rows[-1].call_id, rows[-1].number))
