"""What a crowd costs that only looks at the lobby, against the same crowd asking for all that it shows."""

import asyncio
import itertools
from collections import Counter
from random import Random
from time import monotonic

import msgspec
import psutil
from aiohttp import ClientSession, DummyCookieJar, TCPConnector

from benchmarks.overload.client import idle_move, new_players, start_race
from benchmarks.overload.site import FLAGS, judge_outages, settle
from benchmarks.speed.sockets import Socket
from benchmarks.trials.sockets import new_guest
from benchmarks.trials.trial import Trial
from rig.server import SCORPION, ServerProcess

MOST_SHARE = 0.2
#: The pace of a page that is told nothing, while somebody is at it.
ASKS_FOR_LOBBY_S, ASKS_FOR_ITSELF_S = 3, 10
_ARRIVING_AT_ONCE = 20


class Visitor:
    """A guest's page. The lobby changes in every round, so one that is told never has cause to ping."""

    def __init__(self, http: ClientSession, url: str, token: str, seen: Counter[str]) -> None:
        self._http, self._url, self._seen = http, url, seen
        self._headers = {"Cookie": f"scorpion_token={token}"}
        self._version = ""
        self._socket: Socket | None = None

    async def follow(self) -> None:
        self._socket = await Socket.open(self._url, "/ws", self._headers)
        self._socket.send(b'{"type":"follow","topics":["games","lobby"]}', binary=False)
        await self._ask_for_lobby()

    async def listen(self) -> None:
        assert self._socket
        try:
            while message := await self._socket.inbox.get():
                if message.startswith(b'{"type":"changed"'):
                    await self._get("/api/me")
                elif message.startswith(b'{"type":"lobby","lobby":{'):
                    self._seen["lobbies"] += 1
        finally:
            self._socket.transport.abort()

    async def poll_lobby(self, phase: float) -> None:
        began_at = monotonic()
        for turn in itertools.count():
            await asyncio.sleep(began_at + (turn + phase) * ASKS_FOR_LOBBY_S - monotonic())
            await self._ask_for_lobby()

    async def poll_itself(self, phase: float) -> None:
        began_at = monotonic()
        for turn in itertools.count():
            await asyncio.sleep(began_at + (turn + phase) * ASKS_FOR_ITSELF_S - monotonic())
            await self._get("/api/me")

    async def _ask_for_lobby(self) -> None:
        body = await self._get(f"/api/lobby?version={self._version}")
        self._version = msgspec.json.decode(body)["version"]
        self._seen["lobbies"] += 1

    async def _get(self, path: str) -> bytes:
        async with self._http.get(self._url + path, headers=self._headers, raise_for_status=True) as reply:
            return await reply.read()


async def run(trial: Trial) -> None:
    other = str(trial.against / ".venv/bin/scorpion") if trial.against else SCORPION
    before = await _share_of_a_core(trial, "compared", other, may_be_told=trial.against is not None)
    after = await _share_of_a_core(trial, "this", SCORPION, may_be_told=True)
    detail = f"{after:.1%} of a core against {before:.1%}"
    trial.at_most("CPU over the compared server's", after / max(before, 0.001), MOST_SHARE, detail)


async def _share_of_a_core(trial: Trial, name: str, command: str, *, may_be_told: bool) -> float:
    size, warming_s, seconds = (10, 0, 3.5) if trial.brief else (2000, 4, 15)
    seen, random, turns = Counter[str](), Random(trial.seed), asyncio.Semaphore(_ARRIVING_AT_ONCE)
    (folder := trial.folder / name).mkdir()
    with ServerProcess(folder, *FLAGS, command=command) as node:
        async with (
            ClientSession(connector=TCPConnector(limit=0), cookie_jar=DummyCookieJar()) as http,
            asyncio.TaskGroup() as group,
        ):
            async with http.get(f"{node.url}/api/schema.json") as reply:
                is_told = may_be_told and "Follow" in (await reply.json())["$defs"]
            tasks = [group.create_task(_play_the_featured_race(http, node.url))]

            async def arrive() -> Visitor:
                async with turns:
                    visitor = Visitor(http, node.url, (await new_guest(http, node.url)).token, seen)
                    if is_told:
                        await visitor.follow()
                        tasks.append(group.create_task(visitor.listen()))
                    return visitor

            crowd = await asyncio.gather(*(arrive() for _ in range(size)))
            await settle(trial, [node])
            for visitor in () if is_told else crowd:
                tasks.append(group.create_task(visitor.poll_lobby(random.random())))
                tasks.append(group.create_task(visitor.poll_itself(random.random())))
            await asyncio.sleep(warming_s)
            process = psutil.Process(node.process.pid)
            seen.clear()
            used, began_at = sum(process.cpu_times()[:2]), monotonic()
            await asyncio.sleep(seconds)
            used, seconds = sum(process.cpu_times()[:2]) - used, monotonic() - began_at
            each_s = seconds * size / max(1, seen["lobbies"])
            async with http.get(f"{node.url}/api/lobby") as reply:
                online = (await reply.json())["online"]
            for task in tasks:
                task.cancel()
        judge_outages(trial, [node], f"outages of {name} server")
    how = "is told" if is_told else "asks"
    trial.figures[f"{name} server"] = f"each page {how} every {each_s:.1f} s; {online:,} are online"
    if is_told and not trial.brief:
        trial.require(each_s <= ASKS_FOR_LOBBY_S, "Pages were told less often than they would have asked.")
        trial.require(online == size + 2, "The count of those online is wrong.")
    return used / seconds


async def _play_the_featured_race(http: ClientSession, url: str) -> None:
    mover, other = await new_players(http, [url], 2)
    race = await start_race(mover, other, listed=True)
    for n in itertools.count(1):
        mover.send("act", race=race, n=n, move=idle_move(n))
        await asyncio.sleep(1)
