"""Calls, their turns and their writes."""

from alembic import op
from sqlalchemy import JSON, Column, ForeignKey, Integer, Text

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "calls",
        Column("id", Text, primary_key=True),
        *_required("application", "application_version", "model_version", "started"),
        *(Column(name, Text) for name in ("caller", "outcome", "route")),
    )
    op.create_table(
        "turns",
        Column("call_id", Text, ForeignKey("calls.id"), primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("question", Text),
        *_required("time", "input", "say"),
        *(Column(name, JSON) for name in ("expectation", "interpretation")),
        *(Column(name, JSON, nullable=False) for name in ("hypotheses", "arcs", "services")),
    )
    op.create_table(
        "writes",
        Column("key", Text, primary_key=True),
        Column("call_id", Text, ForeignKey("calls.id"), nullable=False, index=True),
        Column("arguments", JSON, nullable=False),
        *_required("service", "status"),
    )


def _required(*names: str) -> list[Column[str]]:
    return [Column(name, Text, nullable=False) for name in names]
