"""This server as a contender, over its public protocol."""

import tempfile
import time
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path
from typing import Any

import msgspec
import psutil
from aiohttp import ClientSession

from benchmarks.speed.contender import Contender, Heard, Table
from benchmarks.speed.sockets import Socket
from rig.cluster import Cluster
from rig.postgres import Postgres
from rig.redis import Redis
from rig.server import SCORPION, ServerProcess
from scorpion_core.wire.codec import JSON_PROTOCOL, MSGPACK_PROTOCOL
from scorpion_server.solving.stock import GRADED_AFTER_S

# All the load comes from one address.
FLAGS = ("--no-rate-limits", "--countdown", "0")


class PublicProtocol(Contender):
    _urls: Iterator[str]

    def __init__(self, *, binary: bool = True) -> None:
        super().__init__()
        self._binary = binary
        self._codec: Any = msgspec.msgpack if binary else msgspec.json
        self._decode = self._codec.Decoder(Heard).decode

    async def connect(self, http: ClientSession, *, playing: bool = True) -> Socket:
        url = next(self._urls)
        headers = {"Sec-WebSocket-Protocol": MSGPACK_PROTOCOL if self._binary else JSON_PROTOCOL}
        if playing:
            async with http.post(f"{url}/api/session") as reply:
                headers["Authorization"] = f"Bearer {(await reply.json())['token']}"
        return await Socket.open(url, "/ws", headers)

    async def ask(self, socket: Socket, kind: str, **fields: object) -> dict[str, Any]:
        self._send(socket, kind, **fields)
        return await self._next_race(socket)

    async def open_table(self, http: ClientSession, seed: str, spectators: int) -> Table:
        racers = [await self.connect(http), await self.connect(http)]
        state = await self.ask(racers[0], "create", opponent="friend", seed=seed, limit_s=3600)
        await self.ask(racers[1], "join", race=state["race"], invite=state["invite"])
        table = Table(state["race"], list(racers))
        for socket in racers:
            self._send(socket, "ready", race=table.race)
        for socket in racers:
            while (await self._next_race(socket))["status"] != "running":
                pass
        for _ in range(spectators):
            table.sockets.append(await self.connect(http, playing=False))
            await self.ask(table.sockets[-1], "watch", race=table.race)
        return table

    def act(self, table: Table, seat: int, n: int, move: str) -> None:
        self._send(table.sockets[seat], "act", race=table.race, n=n, move=move)

    def read(self, message: bytes) -> Heard:
        heard: Heard = self._decode(message)
        return heard

    def _send(self, socket: Socket, kind: str, **fields: object) -> None:
        socket.send(self._codec.encode({"type": kind, **fields}), binary=self._binary)

    async def _next_race(self, socket: Socket) -> dict[str, Any]:
        while True:
            message: dict[str, Any] = self._codec.decode(await socket.inbox.get())
            if message["type"] == "error":
                raise RuntimeError(message["message"])
            if message["type"] == "race":
                return message


class Scorpion(PublicProtocol):
    announces_results = True

    def __init__(self, *, binary: bool = True, clustered: bool = False) -> None:
        super().__init__(binary=binary)
        self.command = SCORPION
        self.nodes: list[ServerProcess] = []
        self._clustered = clustered
        self._others: list[int] = []

    def start(self) -> None:
        folder = Path(self.running.enter_context(tempfile.TemporaryDirectory()))
        if self._clustered:
            postgres, redis = self.running.enter_context(Postgres()), self.running.enter_context(Redis())
            self._others = [postgres.process.pid, redis.process.pid]
            cluster = Cluster(folder, postgres, redis, 2, *FLAGS, command=self.command)
            self.nodes = self.running.enter_context(cluster).nodes
        else:
            self.nodes = [self.running.enter_context(ServerProcess(folder, *FLAGS, command=self.command))]
        self._urls = cycle([node.url for node in self.nodes])
        self._started_at = time.monotonic()

    def process_ids(self) -> list[int]:
        return [node.process.pid for node in self.nodes] + self._others

    def proving_seconds(self) -> float:
        """That of its child processes: the solver's, and a bot worker that has nothing to do."""
        children = (each for node in self.nodes for each in psutil.Process(node.process.pid).children())
        return sum(sum(child.cpu_times()[:4]) for child in children)

    def is_warm(self) -> bool:
        return time.monotonic() > self._started_at + GRADED_AFTER_S
