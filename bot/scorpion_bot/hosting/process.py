"""A strategy in a process of its own, since only a process can be stopped when it hangs.

It is no `ProcessPool`, because a whole game is one job, and the count of its choices needs shared memory.
"""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable
from ctypes import c_longlong
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from threading import Lock, Thread
from time import monotonic
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar

from scorpion_bot.errors import BadStrategyError, BotError, StrategyFaultError
from scorpion_bot.hosting.faults import raised
from scorpion_bot.hosting.loading import LEVEL_NAMES, NewStrategy, load_strategy

P = ParamSpec("P")
T = TypeVar("T")

#: A strategy may have a large model to load.
_LOADING_S = 120
_LOOK_EVERY_S = 0.1
_SPAWN = multiprocessing.get_context("spawn")


class Hosted(NamedTuple):
    """What a job is given in the process."""

    new_strategy: NewStrategy
    #: A job that makes many choices adds one after each, and so gets the whole time limit for the next.
    choices: c_longlong


class StrategyProcess:
    """Runs one job at a time. After a hang or a crash, the next job gets a new process."""

    def __init__(self, name: str, timeout_s: float) -> None:
        self.name = name
        # The levels count their work, so they always end, however slow the machine.
        self._timeout_s = float("inf") if name in LEVEL_NAMES else timeout_s
        self._choices = _SPAWN.RawValue(c_longlong)
        self._child: tuple[BaseProcess, Connection] | None = None
        self._turn = Lock()
        self._is_closed = False

    def another(self) -> "StrategyProcess":
        return StrategyProcess(self.name, self._timeout_s)

    def start(self) -> None:
        """Load the strategy, or raise BadStrategyError."""
        # Otherwise a set of cards is in another order in each process, and no run can be repeated.
        os.environ.setdefault("PYTHONHASHSEED", "0")
        ours, theirs = _SPAWN.Pipe()
        process = _SPAWN.Process(target=_serve, args=(self.name, theirs, self._choices))
        process.start()
        theirs.close()
        self._child = process, ours
        try:
            self._answer(_LOADING_S)
        except StrategyFaultError as fault:
            raise BadStrategyError(f"While it was being loaded, {self.name} {fault}") from None

    def run(self, job: Callable[Concatenate[Hosted, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Blocks. Raises StrategyFaultError if the strategy raises, hangs or ends its process."""
        with self._turn:
            if self._is_closed:
                raise BotError("The strategy has been stopped.")
            if self._child and not self._child[0].is_alive():
                self._stop()
            if self._child is None:
                self.start()
            assert self._child
            self._child[1].send((job, args, kwargs))
            result: T = self._answer(self._timeout_s)
            return result

    def close(self) -> None:
        """From any thread. It ends a job that is under way."""
        self._is_closed = True
        with self._turn:
            self._stop()

    def _answer(self, timeout_s: float) -> Any:
        assert self._child
        process, pipe = self._child
        choices, since = self._choices.value, monotonic()
        try:
            while not pipe.poll(_LOOK_EVERY_S):
                if self._choices.value != choices:
                    choices, since = self._choices.value, monotonic()
                if self._is_closed or monotonic() - since > timeout_s:
                    self._stop()
                    raise StrategyFaultError(
                        f"hung: it gave no answer within the timeout of {timeout_s:g} s."
                    )
            answer = pipe.recv()
        except (EOFError, OSError):
            process.join(1)
            self._stop()
            raise StrategyFaultError(f"crashed: its process ended with status {process.exitcode}.") from None
        if isinstance(answer, BadStrategyError | StrategyFaultError):
            raise answer
        return answer

    def _stop(self) -> None:
        if self._child:
            (process, pipe), self._child = self._child, None
            process.kill()
            process.join()
            pipe.close()


def _serve(name: str, pipe: Connection, choices: c_longlong) -> None:
    # Ctrl-C reaches the whole process group, and it is for the parent to say when this ends.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_exit_with_parent, daemon=True).start()
    # What a strategy prints must not get into the command's own output.
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    sys.stdout = sys.stderr
    try:
        hosted = Hosted(load_strategy(name), choices)
    except BadStrategyError as error:
        pipe.send(error)
        return
    pipe.send(None)
    while True:
        try:
            job, args, kwargs = pipe.recv()
        except EOFError:
            return
        try:
            answer = job(hosted, *args, **kwargs)
        except StrategyFaultError as fault:
            answer = fault
        except BaseException as error:
            answer = raised(error)
        pipe.send(answer)


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
