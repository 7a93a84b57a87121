"""Legal play at a set rate, whether or not the server keeps up."""

import asyncio
import random
from collections import deque
from dataclasses import dataclass, field
from functools import cache, partial
from itertools import count, islice
from time import perf_counter

from aiohttp import ClientSession

from benchmarks.speed.contender import Contender, Table
from scorpion_core.rules.deals import deal_of
from scorpion_core.rules.position import opening
from scorpion_core.solver.solve import solve

DEALS = 50
PATIENCE_S = 30
_OPENING_AT_ONCE = 20


@cache
def winning_lines() -> list[tuple[str, list[str]]]:
    """Seeds, each with the line that wins it."""
    solved = ((str(seed), solve(opening("classic", deal_of(str(seed))))) for seed in count(1))
    won = ((seed, list(each.moves)) for seed, each in solved if each.verdict == "winnable")
    return list(islice(won, DEALS))


@dataclass
class Racer:
    table: Table
    seat: int
    script: list[str]
    n: int = 0
    #: When each action that the opponent has not heard of yet was sent.
    sent_at: deque[float] = field(default_factory=deque)


class Load:
    def __init__(self, contender: Contender, http: ClientSession) -> None:
        self.racers: list[Racer] = []
        #: Seconds from an action's sending to its arrival at the opponent.
        self.delays: list[float] = []
        self._contender = contender
        self._http = http
        self._chance = random.Random(1)
        self._undelivered = 0
        self._refusals: list[str] = []

    @property
    def socket_count(self) -> int:
        return sum(len(racer.table.sockets) for racer in self.racers[::2])

    async def open_tables(self, races: int, spectators: int) -> None:
        """Open races, and bring each racer to a random point of their game."""
        numbers = iter(range(races))

        async def keep_opening() -> None:
            for number in numbers:
                seed, line = winning_lines()[number % DEALS]
                await self._open_table(seed, [*line[:-1], "restart"], spectators)

        async with asyncio.TaskGroup() as group:
            for _ in range(_OPENING_AT_ONCE):
                group.create_task(keep_opening())
        await self.drain()

    async def play(self, per_second: float, seconds: float) -> int:
        """Send actions, each from a random racer, and return how many."""
        self.delays.clear()
        began, total, sent = perf_counter(), round(per_second * seconds), 0
        while sent < total:
            await asyncio.sleep(began + (sent + 1) / per_second - perf_counter())
            for _ in range(min(total, int((perf_counter() - began) * per_second)) - sent):
                self._act(self._chance.choice(self.racers))
                sent += 1
        await self.drain()
        return sent

    async def drain(self) -> None:
        """Fail unless every action reaches every socket of its race."""
        deadline = perf_counter() + PATIENCE_S
        while self._undelivered:
            if self._refusals or perf_counter() > deadline:
                raise RuntimeError(
                    f"{self._undelivered} deliveries are missing; refusals: {self._refusals[:3]}"
                )
            await asyncio.sleep(0.005)

    def close(self) -> None:
        for racer in self.racers[::2]:
            for socket in racer.table.sockets:
                socket.transport.abort()
        self.racers.clear()

    async def _open_table(self, seed: str, script: list[str], spectators: int) -> None:
        table = await self._contender.open_table(self._http, seed, spectators)
        pair = [Racer(table, seat, script) for seat in (0, 1)]
        self.racers += pair
        for place, socket in enumerate(table.sockets):
            socket.on_message = partial(self._hear, pair[1 - place] if place < 2 else None)
        for racer in pair:
            for _ in range(self._chance.randrange(len(script))):
                self._act(racer)

    def _act(self, racer: Racer) -> None:
        move = racer.script[racer.n % len(racer.script)]
        racer.n += 1
        racer.sent_at.append(perf_counter())
        self._undelivered += len(racer.table.sockets)
        self._contender.act(racer.table, racer.seat, racer.n, move)

    def _hear(self, opponent: Racer | None, message: bytes) -> None:
        heard = self._contender.read(message)
        if heard.type == "acted":
            self._undelivered -= 1
            if opponent and heard.seat == opponent.seat:
                self.delays.append(perf_counter() - opponent.sent_at.popleft())
        elif heard.type == "error":
            self._refusals.append(heard.code)
