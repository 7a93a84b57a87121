"""A player who is cheap enough to have by the thousand."""

import asyncio
from collections.abc import Sequence
from typing import Any, NamedTuple, Self

import msgspec
from aiohttp import ClientSession

from benchmarks.speed.sockets import Socket
from benchmarks.trials.sockets import new_guest
from benchmarks.trials.trial import PATIENCE_S, StuckError
from scorpion_core.wire.codec import MSGPACK_PROTOCOL

Message = dict[str, Any]

_CONNECTING_AT_ONCE = 20


class RefusedError(StuckError):
    """Its one argument is the server's code."""


class Client(NamedTuple):
    socket: Socket
    headers: dict[str, str]

    @classmethod
    async def open(cls, url: str, token: str | None = None) -> Self:
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        socket = await Socket.open(url, "/ws", {"Sec-WebSocket-Protocol": MSGPACK_PROTOCOL, **headers})
        client = cls(socket, headers)
        await client.hear("welcome")
        return client

    def send(self, kind: str, **fields: object) -> None:
        self.socket.send(msgspec.msgpack.encode({"type": kind, **fields}))

    async def receive(self) -> Message:
        message: Message = msgspec.msgpack.decode(await self.socket.inbox.get())
        return message

    async def hear(self, kind: str, **fields: object) -> Message:
        """Skip to the next message of this kind with these fields, or raise the next refusal."""
        async with asyncio.timeout(PATIENCE_S):
            while True:
                message = await self.receive()
                if message["type"] == "error":
                    raise RefusedError(message["code"])
                if message["type"] == kind and fields.items() <= message.items():
                    return message

    def close(self) -> None:
        self.socket.transport.abort()


async def new_players(http: ClientSession, urls: Sequence[str], how_many: int) -> list[Client]:
    """Guests, each with a socket, on each node in turn."""
    turns = asyncio.Semaphore(_CONNECTING_AT_ONCE)

    async def new_player(url: str) -> Client:
        async with turns:
            return await Client.open(url, (await new_guest(http, url)).token)

    return await asyncio.gather(*(new_player(urls[each % len(urls)]) for each in range(how_many)))


async def start_race(host: Client, friend: Client, **wish: object) -> str:
    host.send("create", opponent="friend", limit_s=3600, **wish)
    state = await host.hear("race", status="waiting")
    race: str = state["race"]
    friend.send("join", race=race, invite=state["invite"])
    for racer in (host, friend):
        racer.send("ready", race=race)
    for racer in (host, friend):
        await racer.hear("race", race=race, status="running")
    return race


def idle_move(n: int) -> str:
    """Action `n` of a line that is legal on every deal, and never ends."""
    return "reserve" if n % 2 else "undo"
