"""Process pools that never outlive their parent."""

import asyncio
import multiprocessing
import os
import signal
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from functools import partial
from typing import ParamSpec, TypeVar

from scorpion_processes.parent import exit_with_parent

P = ParamSpec("P")
T = TypeVar("T")


class ProcessPool:
    """Starts its processes as they are needed, and replaces them if one dies."""

    def __init__(self, size: int, niceness: int = 0) -> None:
        self._size = size
        self._niceness = niceness
        self._executor: ProcessPoolExecutor | None = None

    async def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Raises BrokenExecutor if processes die twice under this job, which may be what kills them."""
        try:
            return await self._run_once(job, *args, **kwargs)
        except BrokenExecutor:
            return await self._run_once(job, *args, **kwargs)

    def close(self) -> None:
        """Waits for the jobs under way."""
        executor, self._executor = self._executor, None
        if executor:
            executor.shutdown(cancel_futures=True)

    async def _run_once(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        executor = self._executor = self._executor or new_executor(self._size, self._niceness)
        try:
            return await asyncio.wrap_future(self._submit(executor, partial(job, *args, **kwargs)))
        except BrokenExecutor:
            if self._executor is executor:
                self.close()
            raise

    def _submit(self, executor: ProcessPoolExecutor, job: Callable[[], T]) -> Future[T]:
        try:
            return executor.submit(job)
        except OSError:
            # No process could be started, but the job is queued, and would be done for nobody later.
            self._executor = None
            executor.shutdown(wait=False)
            raise


def new_executor(size: int, niceness: int = 0) -> ProcessPoolExecutor:
    # A fork would carry the parent's sockets and database locks with it.
    return ProcessPoolExecutor(size, multiprocessing.get_context("spawn"), _prepare_child, (niceness,))


def kill_all_pools() -> None:
    """For when nobody is left to want the answer of a job under way."""
    for process in multiprocessing.active_children():
        process.kill()


def _prepare_child(niceness: int) -> None:
    # Ctrl-C reaches the whole process group, and it is for the parent to say when this ends.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    exit_with_parent()
