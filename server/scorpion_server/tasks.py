"""Background work with an owner, so that none is forgotten and no failure goes unseen."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Iterable
from time import perf_counter
from typing import Any, TypeVar

from scorpion_core.wire.errors import RefusalError
from scorpion_server.logs import log_bug

T = TypeVar("T")

_TURN_S = 0.0005


class Tasks:
    def __init__(self, on_failure: Callable[[BaseException], None] | None = None) -> None:
        self._running: set[asyncio.Task[object]] = set()
        self._on_failure = on_failure

    def start(self, work: Coroutine[Any, Any, object]) -> None:
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._done)

    def cancel(self) -> None:
        for task in self._running:
            task.cancel()

    def _done(self, task: asyncio.Task[object]) -> None:
        self._running.discard(task)
        if task.cancelled() or (error := task.exception()) is None:
            return
        if not isinstance(error, RefusalError):
            log_bug("background task failed", error)
        if self._on_failure:
            self._on_failure(error)


async def every(seconds: float, chore: Callable[[], Awaitable[object]]) -> None:
    """Do a chore now and ever after. One that fails is tried again the next time."""
    while True:
        try:
            await chore()
        except RefusalError:
            pass
        except Exception as error:
            log_bug("chore failed", error)
        await asyncio.sleep(seconds)


async def in_turns(items: Iterable[T]) -> AsyncIterator[T]:
    """Go through a copy of these, and let the loop run in between, so that thousands hold up no move."""
    until = perf_counter() + _TURN_S
    for item in list(items):
        if perf_counter() > until:
            await asyncio.sleep(0)
            until = perf_counter() + _TURN_S
        yield item
