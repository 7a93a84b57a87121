"""Solver jobs that a player waits for, with a limit for each asker and for all."""

import asyncio
from collections import Counter
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from typing import Concatenate, ParamSpec, TypeVar

from scorpion_core.rules.position import Position
from scorpion_core.wire.errors import RefusalError
from scorpion_processes.pool import ProcessPool
from scorpion_server.limits import SOLVER_JOBS_PER_ASKER, SOLVER_QUEUE
from scorpion_server.store.database import Database
from scorpion_server.store.games.secret_deals import check_unlike_the_daily

P = ParamSpec("P")
T = TypeVar("T")


class SolverPool:
    def __init__(self, database: Database, *, limited: bool) -> None:
        self._database = database
        self._processes = ProcessPool(2, niceness=5)
        self._limited = limited
        self._jobs: Counter[str] = Counter()
        self._is_idle = asyncio.Event()
        self._is_idle.set()

    @property
    def queue_length(self) -> int:
        return self._jobs.total()

    async def run(self, asker: str, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        if self._limited and self._jobs[asker] >= SOLVER_JOBS_PER_ASKER:
            raise RefusalError("solver_still_working")
        if self.queue_length >= SOLVER_QUEUE:
            raise RefusalError("solver_busy")
        self._jobs[asker] += 1
        self._is_idle.clear()
        try:
            return await self._processes.run(job, *args, **kwargs)
        except BrokenExecutor:
            raise RefusalError("solver_stopped") from None
        finally:
            self._jobs -= Counter([asker])
            if not self._jobs:
                self._is_idle.set()

    async def help_with(
        self,
        asker: str,
        job: Callable[Concatenate[Position, P], T],
        opening: Position,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """For a job that tells a player how to play a deal. Its game may be older than today's daily deal."""
        await self._database.read(check_unlike_the_daily, opening)
        return await self.run(asker, job, opening, *args, **kwargs)

    async def until_idle(self) -> None:
        await self._is_idle.wait()

    async def run_unasked(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """For a job that nobody waits for. Run one at a time, so that a process stays free for players."""
        return await self._processes.run(job, *args, **kwargs)

    def close(self) -> None:
        self._processes.close()
