"""PostgreSQL takes the write lock from a frozen node only if its session counts as idle."""

import psycopg

from scorpion_server.store.engines import writing
from scorpion_server.store.games import journal
from scorpion_server.store.startup import open_database


def test_many_rows_are_stored_without_a_pipeline(postgres, monkeypatch):
    """A session that is frozen in the middle of a pipeline is never idle, and would stop every node."""
    monkeypatch.delattr(psycopg.Cursor, "executemany")
    with open_database(postgres.new_database()) as engine, writing(engine) as connection:
        journal.append(connection, ["race", 1, b"", "race", 2, b""], [])
        assert connection.exec_driver_sql("SELECT count(*) FROM events").scalar() == 2
