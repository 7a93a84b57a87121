"""Many callers, one round trip."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, TypeVar

from scorpion_core.wire.errors import RefusalError

Item = TypeVar("Item")
Result = TypeVar("Result")


class Batcher(Generic[Item, Result]):
    """Does one batch at a time, made of whatever came during the last. So a lone caller waits for nobody."""

    def __init__(
        self,
        run: Callable[[list[Item]], Awaitable[Sequence[Result | RefusalError]]],
        size: int,
        pause_s: float = 0,
    ):
        """In a crowd, `pause_s` passes between batches, so that they are fewer and moves get a turn."""
        self._run = run
        self._size = size
        self._pause_s = pause_s
        self._waiting: deque[tuple[Item, asyncio.Future[Result]]] = deque()
        self._task: asyncio.Task[None] | None = None

    @property
    def queue_length(self) -> int:
        return len(self._waiting)

    def submit(self, item: Item) -> asyncio.Future[Result]:
        result: asyncio.Future[Result] = asyncio.get_running_loop().create_future()
        self._waiting.append((item, result))
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._work())
        return result

    async def _work(self) -> None:
        while self._waiting:
            batch = [self._waiting.popleft() for _ in range(min(self._size, len(self._waiting)))]
            outcomes: Sequence[Result | Exception]
            try:
                outcomes = await self._run([item for item, _ in batch])
            except Exception as error:
                if isinstance(error, RefusalError):
                    # The service is down, and those behind would only wait to hear the same.
                    batch += self._waiting
                    self._waiting.clear()
                outcomes = [error] * len(batch)
            for (_, result), outcome in zip(batch, outcomes, strict=True):
                if result.cancelled():
                    continue
                if isinstance(outcome, Exception):
                    result.set_exception(outcome)
                else:
                    result.set_result(outcome)
            if self._waiting and self._pause_s:
                await asyncio.sleep(self._pause_s)
