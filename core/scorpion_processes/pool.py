"""Process pools that never outlive their parent, and leave without a word however it ends.

A child of `multiprocessing` prints a traceback if its parent is killed while it starts, before any code of
ours can run there.
"""

import asyncio
import pickle
import sys
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, CancelledError, Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from subprocess import PIPE, Popen
from threading import Lock
from typing import Any, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


class ProcessPool:
    """Starts its processes as they are needed, and replaces one that dies."""

    def __init__(self, size: int, niceness: int = 0) -> None:
        self._command = (sys.executable, "-P", "-m", "scorpion_processes.child", str(niceness))
        #: Each job has a thread, which waits for its process.
        self._threads = ThreadPoolExecutor(size, "process-pool")
        self._lock = Lock()
        self._idle: list[Popen[bytes]] = []
        self._busy: set[Popen[bytes]] = set()
        self._is_closed = False

    async def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Raises BrokenExecutor if processes die twice under this job, which may be what kills them."""
        try:
            return await asyncio.wrap_future(self.submit(job, *args, **kwargs))
        except BrokenExecutor:
            return await asyncio.wrap_future(self.submit(job, *args, **kwargs))

    def submit(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        return self._threads.submit(self._call, pickle.dumps(partial(job, *args, **kwargs)))

    def close(self) -> None:
        """Cancels the jobs under way, and all later ones."""
        with self._lock:
            self._is_closed = True
            for process in self._busy:
                process.kill()
            while self._idle:
                _end(self._idle.pop())

    def _call(self, job: bytes) -> Any:
        process = self._take()
        assert process.stdin
        assert process.stdout
        try:
            process.stdin.write(job)
            process.stdin.flush()
            result, failure = pickle.load(process.stdout)
        except Exception as error:
            _end(process)
            raise (CancelledError if self._is_closed else BrokenExecutor) from error
        finally:
            self._give_back(process)
        if failure:
            raise failure
        return result

    def _take(self) -> Popen[bytes]:
        with self._lock:
            if self._is_closed:
                raise CancelledError
            while self._idle and self._idle[-1].poll() is not None:
                _end(self._idle.pop())
            process = self._idle.pop() if self._idle else Popen(self._command, stdin=PIPE, stdout=PIPE)
            self._busy.add(process)
            return process

    def _give_back(self, process: Popen[bytes]) -> None:
        with self._lock:
            self._busy.remove(process)
            if self._is_closed:
                _end(process)
            elif process.returncode is None:
                self._idle.append(process)


def _end(process: Popen[bytes]) -> None:
    with suppress(OSError), process:  # Closing its input writes whatever is left of a job.
        process.kill()
