"""Processes that plan, so that a hard position in one race holds up no other."""

import asyncio
import os
from concurrent.futures import BrokenExecutor

from scorpion_bot.strategy.knowledge import Knowledge
from scorpion_bot.strategy.planner import plan
from scorpion_processes.pool import ProcessPool

#: They start as they are needed, so an idle worker has none.
_MOST_PROCESSES = 4
_RESTART_WAIT_S = 0.5
#: With more plans than this waiting, races would fall behind their pace, so each gets less thought.
_LONGEST_CALM_QUEUE = 8


class Thinkers:
    def __init__(self) -> None:
        self._pool = ProcessPool(min(_MOST_PROCESSES, os.cpu_count() or 1))
        self._queued = 0

    async def think(self, known: Knowledge, level: int, seed: int) -> tuple[str, ...]:
        while True:
            hurried = self._queued >= _LONGEST_CALM_QUEUE
            self._queued += 1
            try:
                return await self._pool.run(plan, known, level, seed, hurried)
            except BrokenExecutor:
                await asyncio.sleep(_RESTART_WAIT_S)
            finally:
                self._queued -= 1

    def close(self) -> None:
        self._pool.close()
