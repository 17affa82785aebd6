"""Alembic runs this. `database.migrate` has already opened the transaction and taken the lock."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], render_as_batch=True)
context.run_migrations()
