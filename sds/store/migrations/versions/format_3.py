"""The log as it was first released."""

from typing import Any

from alembic import op
from sqlalchemy import (
    JSON,
    BigInteger,
    Column,
    Double,
    ForeignKeyConstraint,
    Integer,
    LargeBinary,
    Text,
)

revision = "3"
down_revision = None

_CALL, _TURN = {"call_id": Text}, {"call_id": Text, "number": Integer}


def upgrade() -> None:
    _create(
        "calls",
        {"id": Text},
        _all(Text, "application application_version model_version started")
        | {"epoch": Double, "serial": BigInteger},
        _all(Text, "caller outcome route"),
    )
    _create(
        "turns",
        _TURN,
        _all(Text, "time input say") | _all(JSON, "hypotheses trace services attributes endings"),
        _all(Text, "outcome fault") | _all(JSON, "interpretation answering transfer"),
    )
    _create("writes", {"key": Text}, _all(Text, "call_id service status") | {"arguments": JSON})
    _create("labels", _TURN, {"call_type": Text}, {"ruled_out": JSON})
    _create("studied", _CALL, {"labels": JSON})
    _create(
        "lessons",
        _TURN | {"batch": Integer},
        _all(Text, "application text source") | {"denied": JSON},
        {"accepted": Text},
    )
    _create("embeddings", _CALL | {"key": Text}, {"vector": LargeBinary})
    _create(
        "versions",
        {"application": Text, "number": Integer},
        _all(Integer, "parent lessons") | _all(Text, "made state") | _all(JSON, "batches reasons"),
    )
    _create("models", _all(Text, "application key"), {"serial": BigInteger, "arrays": LargeBinary})
    for table, column in (("calls", "serial"), ("writes", "call_id"), ("lessons", "application")):
        op.create_index(f"ix_{table}_{column}", table, [column])


def _all(kind: Any, names: str) -> dict[str, Any]:
    return dict.fromkeys(names.split(), kind)


def _create(
    table: str,
    key: dict[str, Any],
    required: dict[str, Any],
    optional: dict[str, Any] | None = None,
) -> None:
    columns = [Column(name, kind, primary_key=True) for name, kind in key.items()]
    columns += [Column(name, kind, nullable=False) for name, kind in required.items()]
    columns += [Column(name, kind) for name, kind in (optional or {}).items()]
    links = [ForeignKeyConstraint(["call_id"], ["calls.id"])] if "call_id" in key | required else []
    op.create_table(table, *columns, *links)
