"""Runs queries off the event loop, and turns a database that is full, locked or away into `unavailable`."""

import asyncio
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection, Engine, PoolProxiedConnection
from sqlalchemy.exc import InterfaceError, InternalError, OperationalError

from scorpion_core.wire.errors import RefusalError
from scorpion_server.store.engines import cause_of, reading, writing
from scorpion_server.store.threads import Threads

P = ParamSpec("P")
T = TypeVar("T")

PATIENCE_S = 8
#: Keeps one statement under every SQLite's limit of 999 values.
MOST_DIRECT_ROWS = 333


class UnavailableError(RefusalError):
    """The database or Redis failed. `cause` is for the log, and the message for players."""

    def __init__(self, cause: str = "") -> None:
        super().__init__("unavailable", "The server cannot store games just now. Nothing is lost; try again.")
        self.cause = cause


class Database:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.on_write_failure: Callable[[UnavailableError], None] = lambda _error: None
        sqlite = engine.name == "sqlite"
        self._readers = Threads(2 if sqlite else 4, "database-reader")
        self._writer = Threads(1, "database-writer")
        # SQLite has room for one writer. In PostgreSQL, actions need not queue behind the write lock.
        self._appender = self._writer if sqlite else Threads(1, "database-appender")
        self._mark = "?" if sqlite else "%s"
        self._direct: PoolProxiedConnection | None = None

    async def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        def job() -> T:
            with reading(self.engine) as connection:
                return query(connection, *args, **kwargs)

        return await _within_patience(self._readers.run(job))

    async def write(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        def job() -> T:
            with writing(self.engine) as connection:
                return query(connection, *args, **kwargs)

        try:
            return await _within_patience(self._writer.run(job))
        except UnavailableError as error:
            self.on_write_failure(error)
            raise

    def append_events(self, values: Sequence[object]) -> asyncio.Future[None]:
        """Store rows of `events`, given end to end. Every action comes this way, so it skips SQLAlchemy.

        One statement is atomic by itself, and takes the interpreter's lock back once, not once a row.
        """
        return self._directly(_insert_events(len(values) // 3, self._mark), values)

    async def mark_alive(self, holder: str, now: int) -> None:
        statement = f"UPDATE holders SET seen_at = {self._mark} WHERE id = {self._mark}"
        await _within_patience(self._directly(statement, (now, holder)))

    def reconnect(self) -> None:
        """Whatever ended a lease may have broken the connection that is kept open."""
        self._appender.run(self._drop_direct)

    async def close(self) -> None:
        # Only when its last connection closes does SQLite fold its log into the one file that people copy.
        await asyncio.wait([self._appender.run(self._drop_direct)], timeout=0.5)
        for threads in (self._readers, self._writer, self._appender):
            threads.close()

    def _directly(self, statement: str, values: Sequence[object]) -> asyncio.Future[None]:
        def job() -> None:
            try:
                if self._direct is None:
                    self._direct = self._connect_directly()
                self._direct.cursor().execute(statement, values)
            except (self.engine.dialect.loaded_dbapi.Error, OperationalError) as error:
                self._drop_direct()
                raise UnavailableError(cause_of(error)) from None

        return self._appender.run(job)

    def _connect_directly(self) -> PoolProxiedConnection:
        connection = self.engine.raw_connection()
        if self.engine.name != "sqlite" and connection.driver_connection:
            connection.driver_connection.autocommit = True
        connection.detach()
        return connection

    def _drop_direct(self) -> None:
        direct, self._direct = self._direct, None
        if direct is not None and direct.dbapi_connection:
            # The pool's own `close` would first try a rollback, on a connection that may be dead.
            direct.dbapi_connection.close()


@lru_cache(maxsize=128)
def _insert_events(rows: int, mark: str) -> str:
    return "INSERT INTO events (race, seq, body) VALUES " + ",".join([f"({mark},{mark},{mark})"] * rows)


async def _within_patience(work: asyncio.Future[T]) -> T:
    try:
        async with asyncio.timeout(PATIENCE_S):
            return await work
    except TimeoutError:
        raise UnavailableError("the database does not answer") from None
    except (OperationalError, InterfaceError, InternalError) as error:
        raise UnavailableError(cause_of(error)) from None
