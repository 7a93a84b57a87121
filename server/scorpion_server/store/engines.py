"""Connections and transactions, set up so that SQLite and PostgreSQL behave alike."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError

from scorpion_server.settings import SetupError

_WRITE_LOCK = 0x5C0_0001


def parse_url(text: str) -> URL:
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        url = URL.create("unreadable")
    if url.get_backend_name() in ("postgresql", "postgres"):
        return url.set(drivername="postgresql+psycopg")
    if url.drivername == "sqlite" and url.database and url.database != ":memory:" and not url.host:
        return url
    raise SetupError(
        "The database URL must look like sqlite:///scorpion.db or postgresql://user:password@host/name."
    )


def sqlite_path(url: URL) -> Path | None:
    return Path(url.database or "") if url.drivername == "sqlite" else None


def open_engine(url: URL) -> Engine:
    if sqlite_path(url):
        # With no isolation level the driver opens no transaction of its own accord.
        options = {
            "isolation_level": None,
            "timeout": 2,
            "check_same_thread": False,
            "cached_statements": 256,
        }
        engine = create_engine(url, connect_args=options, hide_parameters=True)
        event.listen(engine, "connect", _prepare_sqlite)
        return engine
    options = {"connect_timeout": 3, "tcp_user_timeout": 10_000, "client_encoding": "utf8"}
    try:
        engine = create_engine(
            url, connect_args=options, hide_parameters=True, pool_size=12, pool_pre_ping=True
        )
    except ImportError:
        raise SetupError(
            "PostgreSQL's client library, libpq, was not found. Install it, and put its folder on the PATH."
        ) from None
    # Otherwise psycopg pipelines many rows. A node that froze halfway would never count as idle, and so
    # would keep the write lock.
    engine.dialect.use_insertmanyvalues_wo_returning = True
    return engine


def _prepare_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    # In WAL mode anything less can lose a commit to a power cut.
    connection.execute("PRAGMA synchronous=FULL")
    # On macOS an ordinary sync stops at the drive's cache.
    connection.execute("PRAGMA fullfsync=ON")
    # Each action rewrites its race's last page, and a checkpoint copies only the newest version of each.
    connection.execute("PRAGMA wal_autocheckpoint=4000")


@contextmanager
def reading(engine: Engine) -> Iterator[Connection]:
    with engine.connect() as connection:
        yield connection


@contextmanager
def writing(engine: Engine, *, patient: bool = False) -> Iterator[Connection]:
    """A transaction that no other such overlaps, on any node: what it reads stays true until it commits."""
    with engine.begin() as connection:
        if engine.name == "sqlite":
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            # A node that freezes while it holds the lock must lose it soon.
            timeout = "" if patient else "set_config('idle_in_transaction_session_timeout', '3s', true), "
            connection.exec_driver_sql(f"SELECT {timeout}pg_advisory_xact_lock({_WRITE_LOCK})")
        yield connection


def cause_of(error: BaseException) -> str:
    """A driver's complaint, on one line. Only its first is kept, for later ones can quote stored values."""
    return str(getattr(error, "orig", None) or error).strip().partition("\n")[0] or type(error).__name__
