"""Bystanders in a process of their own, so that their times are the server's and not the load's.

Each line on standard input ends a period, calm and then loaded, whose figures go to standard output.
"""

import asyncio
import gc
import sys
from collections import defaultdict, deque
from dataclasses import dataclass, field
from itertools import cycle
from time import monotonic

import msgspec
import uvloop
from aiohttp import ClientSession

from benchmarks.overload.answers import Answers, read_body
from benchmarks.overload.client import Client, idle_move, new_players, start_race
from benchmarks.trials.sockets import new_guest, new_http
from benchmarks.trials.trial import wait_until_none

ACTION_EVERY_S = 0.01
NEWCOMER_EVERY_S = 0.2
_MOST_ACTIONS = 5000
_MEMBER = {"name": "Newcomer", "password": "a long enough password"}


@dataclass
class Period:
    #: Seconds from the sending of each action to its arrival at the opponent.
    delays: list[float] = field(default_factory=list)
    refusals: list[str] = field(default_factory=list)
    #: By what they asked for, the seconds that each newcomer waited.
    newcomers: dict[str, list[float]] = field(default_factory=dict)


class Race:
    """One seat acts at a set rate, whether or not the server keeps up."""

    def __init__(self, race: str, mover: Client, opponent: Client) -> None:
        self._race, self._mover, self._opponent = race, mover, opponent
        self._sent = 0
        #: The number of each action that the opponent has not heard of, and when it was sent.
        self._unheard: deque[tuple[int, float]] = deque()
        self._period = Period()

    async def measure(self, until: asyncio.Future[str], period: Period) -> None:
        self._period = period
        listening = asyncio.gather(self._follow_as_mover(), self._follow_as_opponent())
        while not until.done() and self._sent < _MOST_ACTIONS:
            self._sent += 1
            self._unheard.append((self._sent, monotonic()))
            self._act(self._sent)
            await asyncio.sleep(ACTION_EVERY_S)
        await wait_until_none(lambda: [f"action {n} has not arrived" for n, _ in self._unheard])
        listening.cancel()
        await asyncio.gather(listening, return_exceptions=True)

    def _act(self, n: int) -> None:
        self._mover.send("act", race=self._race, n=n, move=idle_move(n))

    async def _follow_as_mover(self) -> None:
        must_resend = False
        while message := await self._mover.receive():
            if message["type"] == "error":
                self._period.refusals.append(message["code"])
                must_resend = True
            elif message["type"] == "race" and must_resend:  # An outage is over.
                must_resend = False
                for n in range(message["seats"][0]["n"] + 1, self._sent + 1):
                    self._act(n)

    async def _follow_as_opponent(self) -> None:
        while message := await self._opponent.receive():
            if message["type"] in ("acted", "race"):
                known = (message if message["type"] == "acted" else message["seats"][0])["n"]
                while self._unheard and self._unheard[0][0] <= known:
                    self._period.delays.append(monotonic() - self._unheard.popleft()[1])


class Newcomers:
    """They come at a set rate too, so that a stall counts for all who meet it."""

    def __init__(self, http: ClientSession, url: str, token: str) -> None:
        self._http, self._url, self._token = http, url, token

    async def measure(self, until: asyncio.Future[str], period: Period) -> None:
        kinds = {"new games": self._new_game, "new guests": self._new_guest, "sign-ins": self._sign_in}
        answers: dict[str, Answers] = defaultdict(Answers)

        async def come(kind: str) -> None:
            with answers[kind].timing():
                await kinds[kind]()

        async with asyncio.TaskGroup() as tasks:
            for number, kind in enumerate(cycle(kinds)):
                if until.done() and number >= len(kinds):
                    break
                tasks.create_task(come(kind))
                await asyncio.sleep(NEWCOMER_EVERY_S)
        for kind, each in answers.items():
            period.newcomers[kind] = each.served + each.refused
            period.refusals += each.codes.elements()

    async def _new_game(self) -> None:
        client = await Client.open(self._url, self._token)
        try:
            client.send("create", opponent="none")
            await client.hear("race")
        finally:
            client.close()

    async def _new_guest(self) -> None:
        async with self._http.post(f"{self._url}/api/session") as reply:
            await read_body(reply)

    async def _sign_in(self) -> None:
        async with self._http.post(f"{self._url}/api/login", json=_MEMBER) as reply:
            await read_body(reply)


async def _probe(has_newcomers: bool, urls: list[str]) -> None:
    async with new_http() as http:
        racers = await new_players(http, urls, 2)
        bystanders: list[Race | Newcomers] = [Race(await start_race(*racers), *racers)]
        if has_newcomers:
            async with http.post(f"{urls[0]}/api/account", json=_MEMBER) as reply:
                await read_body(reply)
            bystanders.append(Newcomers(http, urls[0], (await new_guest(http, urls[0])).token))
        gc.disable()  # A pause of the probe's own would be blamed on the server.
        print(flush=True)
        await asyncio.to_thread(sys.stdin.readline)
        for _ in ("calm", "loaded"):
            period, ended = Period(), asyncio.create_task(asyncio.to_thread(sys.stdin.readline))
            await asyncio.gather(*(each.measure(ended, period) for each in bystanders))
            print(msgspec.json.encode(period).decode(), flush=True)
            await ended


if __name__ == "__main__":
    uvloop.run(_probe(sys.argv[1] == "newcomers", sys.argv[2:]))
