import psycopg
import pytest
from sqlalchemy.exc import OperationalError

from scorpion_server.settings import SetupError
from scorpion_server.store import server_lock
from scorpion_server.store.engines import reading, writing
from scorpion_server.store.people import players
from scorpion_server.store.startup import open_database
from tests.support.commands import failure_of


def database_in(encoding, postgres):
    with psycopg.connect(postgres.url("postgres"), autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {encoding} ENCODING {encoding} TEMPLATE template0")
    return postgres.url(encoding)


def end_sessions(url, which="true"):
    """To its clients, this is what a restart of PostgreSQL is."""
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute(
            "SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity "
            f"WHERE datname = current_database() AND pid <> pg_backend_pid() AND {which}"
        )


def answers(engine):
    with reading(engine) as connection:
        return connection.exec_driver_sql("SELECT 1").scalar() == 1


def assert_kept_out(url, use):
    with pytest.raises(SetupError, match="Another server"), open_database(url, use):
        pass


def test_sql_ascii_holds_any_name(postgres):
    with open_database(database_in("sql_ascii", postgres)) as engine, writing(engine) as connection:
        player = players.add_player(connection, "Жанна 蠍", "guest")
        assert players.accounts_named(connection, "ЖАННА 蠍")[0].player == player


def test_latin1_is_refused_in_one_line(postgres):
    assert "is in LATIN1" in failure_of(
        "serve", "--port", 0, "--database-url", database_in("latin1", postgres)
    )


def test_sqlite_syncs_through_the_drives_cache(tmp_path):
    with open_database(f"sqlite:///{tmp_path}/scorpion.db") as engine, reading(engine) as connection:
        assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1


@pytest.mark.parametrize("use", ["alone", "cluster"])
def test_the_lock_is_taken_again_after_a_restart(postgres, use):
    url = postgres.new_database()
    with open_database(url, use) as engine:
        end_sessions(url)
        assert answers(engine)
        assert_kept_out(url, "alone")


def test_nodes_share_the_lock_and_a_lone_server_does_not(postgres):
    url = postgres.new_database()
    with open_database(url, "cluster"), open_database(url, "cluster"):
        assert_kept_out(url, "alone")


def test_the_lock_is_taken_again_if_only_its_own_session_ends(postgres, monkeypatch):
    monkeypatch.setattr(server_lock, "_CHECK_EVERY_S", 0)
    url = postgres.new_database()
    with open_database(url, "alone") as engine:
        end_sessions(url, "pid IN (SELECT pid FROM pg_locks WHERE locktype = 'advisory')")
        assert answers(engine)
        assert_kept_out(url, "cluster")


def test_a_server_whose_lock_went_to_another_waits_until_that_one_stops(postgres):
    url = postgres.new_database()
    with open_database(url, "alone") as first:
        end_sessions(url)
        with open_database(url, "alone"), pytest.raises(OperationalError, match="Another server"):
            answers(first)
        end_sessions(url)
        assert answers(first)
