"""Background work with an owner, so that none is forgotten and no failure goes unseen."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from scorpion_core.wire.errors import RefusalError
from scorpion_server.logs import log_bug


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
