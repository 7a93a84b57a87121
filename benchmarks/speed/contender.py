"""What the load needs of a server, and how its cost is read."""

import contextlib
from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass

import psutil
from aiohttp import ClientSession
from msgspec import Struct

from benchmarks.speed.sockets import Socket


@dataclass
class Table:
    race: str
    #: The two racers, and then the spectators.
    sockets: list[Socket]


class Heard(Struct, gc=False):
    type: str = "acted"
    seat: int = -1
    n: int | None = None
    code: str = ""
    status: str = ""


class Contender(ABC):
    #: Whether it says so when a race is won.
    announces_results = False

    def __init__(self) -> None:
        self.running = contextlib.ExitStack()

    @abstractmethod
    def start(self) -> None:
        """Start the server's processes, and leave their stopping to `running`."""

    @abstractmethod
    def process_ids(self) -> list[int]: ...

    @abstractmethod
    async def open_table(self, http: ClientSession, seed: str, spectators: int) -> Table:
        """Return once the race is running."""

    @abstractmethod
    def act(self, table: Table, seat: int, n: int, move: str) -> None: ...

    @abstractmethod
    def read(self, message: bytes) -> Heard: ...

    def is_warm(self) -> bool:
        """Whether the work that it does once, after starting, has begun."""
        return True

    def cpu_seconds(self) -> float:
        return sum(sum(process.cpu_times()[:4]) for process in self._processes())

    def proving_seconds(self) -> float:
        """The part of its CPU time that went on proving deals winnable."""
        return 0

    def memory_bytes(self) -> int:
        """Proportional set size, so that pages which processes share count once."""
        return sum(process.memory_full_info().pss for process in self._processes())

    def _processes(self) -> Iterator[psutil.Process]:
        for parent in map(psutil.Process, self.process_ids()):
            yield parent
            yield from parent.children(recursive=True)
