"""Processes that plan, so that a hard position in one race holds up no other."""

import asyncio
import multiprocessing
import os
import signal
import threading
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool

from scorpion_bot.strategy.knowledge import Knowledge
from scorpion_bot.strategy.planner import plan

#: They start as they are needed, so an idle worker has none.
_MOST_PROCESSES = 4
_RESTART_WAIT_S = 0.5
#: With more plans than this waiting, races would fall behind their pace, so each gets less thought.
_LONGEST_CALM_QUEUE = 8


class Thinkers:
    def __init__(self) -> None:
        self._pool = _new_pool()
        self._queued = 0

    async def think(self, known: Knowledge, level: int, seed: int) -> tuple[str, ...]:
        while True:
            pool, hurried = self._pool, self._queued >= _LONGEST_CALM_QUEUE
            self._queued += 1
            try:
                return await asyncio.wrap_future(pool.submit(plan, known, level, seed, hurried))
            except BrokenProcessPool:
                if pool is self._pool:
                    self._pool = _new_pool()
                await asyncio.sleep(_RESTART_WAIT_S)
            finally:
                self._queued -= 1

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)


def _new_pool() -> ProcessPoolExecutor:
    processes = min(_MOST_PROCESSES, os.cpu_count() or 1)
    # A forked child would hold the worker's socket open after the worker's death.
    return ProcessPoolExecutor(processes, multiprocessing.get_context("spawn"), _live_with_parent)


def _live_with_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the whole group; the worker handles it.
    threading.Thread(target=_exit_after_parent, daemon=True).start()


def _exit_after_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
