"""Alembic runs this to migrate the connection that the call log hands it."""

from alembic import context

from sds.store.tables import VERSION_TABLE

context.configure(connection=context.config.attributes["connection"], version_table=VERSION_TABLE)
with context.begin_transaction():
    context.run_migrations()
