"""Alembic runs this, inside the transaction that `startup.py` began."""

from alembic import context

from scorpion_server.store.schema import metadata

context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=metadata,
    render_as_batch=True,
    transactional_ddl=True,
)
context.run_migrations()
