"""A pool that gives idle connections back to PostgreSQL, as none of SQLAlchemy's does."""

from collections import deque
from threading import RLock
from time import monotonic
from typing import Any

from sqlalchemy.pool import ConnectionPoolEntry, NullPool

IDLE_S = 5


class ShrinkingPool(NullPool):
    """It needs no limit, since a thread uses one connection at a time."""

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        #: Each with the time of its return. The latest is used first, so that the others grow old.
        self._idle: deque[tuple[float, ConnectionPoolEntry]] = deque()
        self._mutex = RLock()

    def dispose(self) -> None:
        self._close_older_than(float("inf"))

    def shrink(self) -> None:
        self._close_older_than(monotonic() - IDLE_S)

    def _do_get(self) -> ConnectionPoolEntry:
        with self._mutex:
            if self._idle:
                return self._idle.pop()[1]
        return super()._do_get()

    def _do_return_conn(self, record: ConnectionPoolEntry) -> None:
        if record.dbapi_connection is not None:
            self._idle.append((monotonic(), record))
        self.shrink()

    def _close_older_than(self, moment: float) -> None:
        with self._mutex:
            while self._idle and self._idle[0][0] < moment:
                self._idle.popleft()[1].close()
