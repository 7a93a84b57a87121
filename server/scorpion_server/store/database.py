"""Runs queries off the event loop, and turns a database that is full, locked or away into `unavailable`."""

import asyncio
import contextlib
from collections.abc import Callable, Sequence
from threading import Semaphore
from time import monotonic
from typing import Concatenate, ParamSpec, TypeAlias, TypeVar

from sqlalchemy import Connection, Engine, PoolProxiedConnection
from sqlalchemy.exc import InterfaceError, InternalError, OperationalError

from scorpion_core.wire.errors import RefusalError
from scorpion_server.ids import new_id
from scorpion_server.limits import WRITE_QUEUE
from scorpion_server.store.engines import cause_of, reading, writing
from scorpion_server.store.inserts import insert_sql
from scorpion_server.store.news import Audience, Gathered, gathering
from scorpion_server.store.pool import ShrinkingPool
from scorpion_server.store.schema import events
from scorpion_server.store.threads import Priority, Threads
from scorpion_server.store.waits import LONG_WAIT_S, WaitLog

P = ParamSpec("P")
T = TypeVar("T")
Query: TypeAlias = Callable[Concatenate[Connection, P], T]

PATIENCE_S = 8
_EVENT_COLUMNS = ("race", "seq", "body")


class UnavailableError(RefusalError):
    """The database or Redis failed. `cause` is for the log, and the message for players."""

    def __init__(self, cause: str = "") -> None:
        super().__init__("storage_unavailable")
        self.cause = cause


class Database:
    """What running races wait for goes first. On PostgreSQL, moves have a thread of their own.

    A node's budget of six connections is two to read, two to write, one for moves and one to hear news.
    """

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        sqlite = engine.name == "sqlite"
        self._readers = Threads(2, "database-reader")
        self._last_reader = Threads(1, "database-last-reader")
        self._read_connections = Semaphore(3 if sqlite else 2)
        self._writers = Threads(1 if sqlite else 2, "database-writer")
        #: With 60 games opening at once, a thread of their own cuts moves' p99 from 75 ms to 67.
        self._appender = self._writers if sqlite else Threads(1, "database-appender")
        #: How many games to match or finish in one transaction. On SQLite, moves wait for it.
        self.batch_size = 4 if sqlite else 32
        #: Between a crowd's batches of guests or games. At midnight it cuts moves' p99 from 70 ms to 19.
        self.crowd_pause_s = 0.04 if sqlite else 0
        #: SQLite takes numbered placeholders too, but looks each one up in a list.
        self._placeholder = "?" if sqlite else "${}"
        self._direct: PoolProxiedConnection | None = None
        self._waits = WaitLog()
        #: Who hears the news of this process's transactions, if it is a server.
        self.audience: Audience | None = None
        self.teller = new_id()

    async def read(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await self._within_patience(self._readers.run(self._reading(query, *args, **kwargs)))

    async def read_urgent(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """For loading rooms. Ahead of a crowd's other reads, a new game opens in 284 ms, not 638."""
        job = self._reading(query, *args, **kwargs)
        return await self._within_patience(self._readers.run(job, Priority.ROOMS))

    async def read_background(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """For long reads. With a thread of their own, they delay a new game by 60 ms at worst, not 390."""
        return await self._within_patience(self._last_reader.run(self._reading(query, *args, **kwargs)))

    async def write(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Shuts out every other write but plain events, on all nodes. Frequent ones name their locks."""
        return await self.write_locking(None, query, *args, **kwargs)

    async def write_locking(
        self, locks: Sequence[str] | None, query: Query[P, T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        if self._writers.queue_length >= WRITE_QUEUE:
            raise RefusalError("database_busy")
        result = await self._within_patience(self._writers.run(self._writing(locks, query, *args, **kwargs)))
        if self.audience and locks is None:
            await self.audience.wait_until_applied()
        return result

    async def write_gently(
        self, locks: Sequence[str] | None, query: Query[P, T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """For one of a long run of writes. It then rests as long as it took, to leave room for others."""
        began = monotonic()
        result = await self.write_locking(locks, query, *args, **kwargs)
        await asyncio.sleep(monotonic() - began)
        return result

    async def write_first(
        self, locks: Sequence[str], query: Query[P, T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """For the journal, which waits only behind moves.

        When 100 players write at once, this order cuts moves' p99 from 441 ms to 54.
        """
        job = self._writing(locks, query, *args, **kwargs)
        return await self._within_patience(self._writers.run(job, Priority.ROOMS))

    async def maintain(self, chore: Callable[[Engine], T]) -> T:
        """For work on SQLite's files, which takes its turn between writes."""
        return await self._within_patience(self._writers.run(lambda: chore(self.engine)))

    def append_events(self, values: Sequence[object]) -> asyncio.Future[None]:
        """Store rows of `events`, given end to end. Every action comes this way, so it skips SQLAlchemy.

        One statement is atomic by itself, and takes the interpreter's lock back once, not once a row.
        On two nodes an action takes 364 µs of CPU, and through the pool 437.
        """
        return self._directly(insert_sql(events, _EVENT_COLUMNS, len(values) // 3, self._placeholder), values)

    async def mark_alive(self, node: str, now: int) -> None:
        first, second = map(self._placeholder.format, (1, 2))
        statement = f"UPDATE nodes SET seen_at = {first} WHERE id = {second}"
        await self._within_patience(self._directly(statement, (now, node)))

    async def close_idle_connections(self) -> None:
        if isinstance(pool := self.engine.pool, ShrinkingPool):
            await self._readers.run(pool.shrink)

    def reconnect(self) -> None:
        """Whatever ended a lease may have broken the connection that is kept open."""
        self._appender.run(self._drop_direct)

    async def close(self) -> None:
        # Only when its last connection closes does SQLite fold its log into the one file that people copy.
        await asyncio.wait([self._appender.run(self._drop_direct)], timeout=0.5)
        for threads in {self._readers, self._last_reader, self._writers, self._appender}:
            threads.close()

    async def _within_patience(self, work: asyncio.Future[T]) -> T:
        warning = asyncio.get_running_loop().call_later(LONG_WAIT_S, self._waits.waiting)
        try:
            async with asyncio.timeout(PATIENCE_S):
                return await work
        except TimeoutError:
            cause = "the database does not answer"
        except (OperationalError, InterfaceError, InternalError) as error:
            cause = cause_of(error)
        finally:
            warning.cancel()
            del work  # It holds its failure, whose traceback holds this frame.
        self._waits.failed(cause)
        raise UnavailableError(cause)

    def _reading(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> Callable[[], T]:
        def job() -> T:
            with self._read_connections, reading(self.engine) as connection:
                return query(connection, *args, **kwargs)

        return job

    def _writing(
        self, locks: Sequence[str] | None, query: Query[P, T], *args: P.args, **kwargs: P.kwargs
    ) -> Callable[[], T]:
        loop, audience = asyncio.get_running_loop(), self.audience

        def job() -> T:
            gathered = Gathered(self.teller)
            with (
                writing(self.engine, locks) as connection,
                gathering(connection, gathered) if audience else contextlib.nullcontext(),
            ):
                result = query(connection, *args, **kwargs)
            # From here, for whoever asked may have stopped waiting.
            if audience and gathered.news:
                loop.call_soon_threadsafe(audience.hear, gathered.news)
            return result

        return job

    def _directly(self, statement: str, values: Sequence[object]) -> asyncio.Future[None]:
        def job() -> None:
            try:
                if self._direct is None:
                    self._direct = self._connect_directly()
                self._direct.cursor().execute(statement, values)
            except (self.engine.dialect.loaded_dbapi.Error, OperationalError) as error:
                self._drop_direct()
                raise UnavailableError(cause_of(error)) from None

        return self._appender.run(job, Priority.MOVES)

    def _connect_directly(self) -> PoolProxiedConnection:
        connection = self.engine.raw_connection()
        if self.engine.name != "sqlite" and connection.driver_connection:
            connection.driver_connection.autocommit = True
            # It takes PostgreSQL's own placeholders. Translating others cost as much as judging the actions.
            connection.driver_connection.cursor_factory = self.engine.dialect.loaded_dbapi.RawCursor
        connection.detach()
        return connection

    def _drop_direct(self) -> None:
        direct, self._direct = self._direct, None
        if direct is not None and direct.dbapi_connection:
            # The pool's own `close` would first try a rollback, on a connection that may be dead.
            direct.dbapi_connection.close()
