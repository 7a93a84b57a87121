"""Threads for calls that block."""

import asyncio
import contextlib
from collections.abc import Callable
from itertools import count
from queue import PriorityQueue
from threading import Thread
from typing import Any, TypeVar

T = TypeVar("T")
_Job = tuple[asyncio.Future[Any], Callable[[], Any]]


class Threads:
    """Unlike an executor's, these are daemons: a database that hangs cannot keep the server from exiting."""

    def __init__(self, size: int, name: str) -> None:
        self._size = size
        self._numbers = count()
        self._jobs: PriorityQueue[tuple[bool, int, _Job | None]] = PriorityQueue()
        for _ in range(size):
            Thread(target=self._work, name=name, daemon=True).start()

    @property
    def queue_length(self) -> int:
        return self._jobs.qsize()

    def run(self, job: Callable[[], T], *, first: bool = False) -> asyncio.Future[T]:
        future: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._jobs.put((not first, next(self._numbers), (future, job)))
        return future

    def close(self) -> None:
        for _ in range(self._size):
            self._jobs.put((True, next(self._numbers), None))

    def _work(self) -> None:
        while entry := self._jobs.get()[2]:
            _do(*entry)


def _do(future: asyncio.Future[T], job: Callable[[], T]) -> None:
    if future.cancelled():
        return
    result, failure = None, None
    try:
        result = job()
    except Exception as error:
        failure = error
    with contextlib.suppress(RuntimeError):  # The loop has closed.
        future.get_loop().call_soon_threadsafe(_settle, future, result, failure)


def _settle(future: asyncio.Future[Any], result: object, failure: Exception | None) -> None:
    if future.cancelled():
        return
    if failure:
        future.set_exception(failure)
    else:
        future.set_result(result)
