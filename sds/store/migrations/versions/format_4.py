"""A call says which channel it came by."""

from alembic import op
from sqlalchemy import Column, Text

revision = "4"
down_revision = "3"


def upgrade() -> None:
    op.add_column("calls", Column("channel", Text))
