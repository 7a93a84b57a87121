"""A process pool that mends itself, and never outlives the server."""

import asyncio
import multiprocessing
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import ParamSpec, TypeVar

from scorpion_core.wire.errors import RefusalError
from scorpion_server.solving.jobs import prepare_process

P = ParamSpec("P")
T = TypeVar("T")


class Processes:
    def __init__(self, count: int, niceness: int) -> None:
        self._count = count
        self._niceness = niceness
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        for _ in range(2):
            pool = self._pool = self._pool or self._new_pool()
            try:
                return await asyncio.wrap_future(pool.submit(job, *args, **kwargs))
            except BrokenExecutor:
                if self._pool is pool:
                    self.close()
        raise RefusalError("unavailable", "The solver has stopped. Try again.")

    def close(self) -> None:
        """Waits for the processes, so call it only once they are dead."""
        pool, self._pool = self._pool, None
        if pool:
            pool.shutdown(cancel_futures=True)

    def _new_pool(self) -> ProcessPoolExecutor:
        # A fork would carry the server's sockets and database locks with it.
        context = multiprocessing.get_context("spawn")
        return ProcessPoolExecutor(self._count, context, prepare_process, (self._niceness,))


def kill_all() -> None:
    """Nobody is left to want the answer of a job under way."""
    for process in multiprocessing.active_children():
        process.kill()
