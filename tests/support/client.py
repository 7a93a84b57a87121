"""A plain client of the public interface, as a test sees it: dicts in, dicts out."""

import asyncio
import contextlib
import json
from itertools import count
from typing import NamedTuple

import aiohttp
import msgpack
from websockets import ConnectionClosed
from websockets.asyncio.client import connect

from rig.server import METRICS_TOKEN
from scorpion_core.rules.deals import deal_of
from scorpion_core.rules.position import opening
from scorpion_core.solver.solve import solve

PATIENCE_S = 40
PASSWORD = "correct horse"

_numbers = count(1)


def winning_line(seed, rules="classic"):
    return list(solve(opening(rules, deal_of(seed))).moves)


def seed_that_is(verdict, rules="classic", start=1):
    return next(str(n) for n in count(start) if solve(opening(rules, deal_of(str(n)))).verdict == verdict)


WINNABLE = seed_that_is("winnable")
LINE = winning_line(WINNABLE)


class Reply(NamedTuple):
    status: int
    body: object
    headers: object


class Socket:
    def __init__(self, websocket, binary):
        self.websocket = websocket
        self.binary = binary
        #: Every message that has been read.
        self.seen = []
        self.welcome = None

    async def send(self, kind, **fields):
        message = {"type": kind, **fields}
        await self.websocket.send(msgpack.packb(message) if self.binary else json.dumps(message))

    async def receive(self):
        frame = await asyncio.wait_for(self.websocket.recv(), PATIENCE_S)
        assert isinstance(frame, bytes) == self.binary
        self.seen.append(msgpack.unpackb(frame) if self.binary else json.loads(frame))
        return self.seen[-1]

    async def expect(self, kind, where=lambda _: True, *, despite=(), **fields):
        """Skip to the next such message. An error on the way fails, unless its code is in `despite`."""
        while True:
            message = await self.receive()
            if message["type"] == kind and fields.items() <= message.items() and where(message):
                return message
            assert message["type"] != "error" or message["code"] in despite, message

    async def ask(self, kind, **fields):
        await self.send(kind, **fields)
        return await self.expect("race", **({"race": fields["race"]} if "race" in fields else {}))

    async def create(self, opponent="none", **fields):
        ref = fields.pop("ref", f"ref-{next(_numbers)}")
        await self.send("create", opponent=opponent, ref=ref, **fields)
        return await self.expect("race", ref=ref)

    async def refusal(self, kind, **fields):
        await self.send(kind, **fields)
        return await self.expect("error")

    async def play(self, race, moves, first=1, seat=None):
        """Send the actions without waiting, and return the acknowledgement of the last."""
        for n, move in enumerate(moves, first):
            await self.send("act", race=race, n=n, move=move)
        mine = {} if seat is None else {"seat": seat}
        return await self.expect("acted", race=race, n=n, move=move, **mine)

    async def result(self, race):
        return (await self.expect("race", race=race, status="finished"))["result"]

    async def settle(self):
        """Read all that has been sent so far."""
        await self.send("ping")
        await self.expect("pong")

    async def close_code(self):
        await asyncio.wait_for(self._read_to_the_end(), PATIENCE_S)
        return self.websocket.close_code

    async def close(self):
        await self.websocket.close()

    async def _read_to_the_end(self):
        with contextlib.suppress(ConnectionClosed):
            while True:
                await self.receive()


class Site:
    """`async with Site(url, …) as site:`. Each request and each socket goes to the next address in turn."""

    def __init__(self, *urls):
        self.urls = urls
        self._turn = count()
        self._sockets = []

    async def __aenter__(self):
        connector = aiohttp.TCPConnector(force_close=True)
        self._http = aiohttp.ClientSession(connector=connector, cookie_jar=aiohttp.DummyCookieJar())
        return self

    async def __aexit__(self, *_):
        for socket in self._sockets:
            socket.websocket.transport.abort()
        await self._http.close()

    def next_url(self):
        return self.urls[next(self._turn) % len(self.urls)]

    async def request(self, method, path, token=None, headers=None, url=None, **options):
        headers = {**_bearer(token), **(headers or {})}
        async with self._http.request(
            method, (url or self.next_url()) + path, headers=headers, **options
        ) as reply:
            body = await (reply.json() if reply.content_type == "application/json" else reply.text())
            return Reply(reply.status, body, reply.headers)

    async def get(self, path, token=None, **options):
        return await self.request("GET", path, token, **options)

    async def post(self, path, body=None, token=None, **options):
        return await self.request("POST", path, token, json=body, **options)

    async def fetch(self, path, token=None):
        reply = await self.get(path, token)
        assert reply.status == 200, reply
        return reply.body

    async def metric(self, name, url=None):
        text = (await self.get("/metrics", METRICS_TOKEN, url=url)).body
        return next(float(line.split()[1]) for line in text.splitlines() if line.startswith(f"{name} "))

    async def guest(self, **body):
        reply = await self.post("/api/session", body)
        assert reply.status == 200, reply
        return reply.body

    async def member(self, name=None, token=None):
        name = name or f"Member {(await self.guest())['player']['id']}"
        reply = await self.post("/api/account", {"name": name, "password": PASSWORD}, token)
        assert reply.status == 200, reply
        return reply.body

    async def lasting_bot(self, owner, name=None):
        name = name or f"Bot {(await self.guest())['player']['id']}"
        reply = await self.post("/api/me/bots", {"name": name}, owner["token"])
        assert reply.status == 200, reply
        return reply.body

    async def socket(self, token=None, *, binary=False, url=None, query="", headers=None, **options):
        options.setdefault("subprotocols", ["scorpion.v1.msgpack" if binary else "scorpion.v1.json"])
        websocket = await connect(
            (url or self.next_url()).replace("http", "ws", 1) + "/ws" + query,
            additional_headers={**_bearer(token), **(headers or {})},
            **{
                "proxy": None,
                "max_queue": None,
                "ping_interval": None,
                "open_timeout": PATIENCE_S,
                **options,
            },
        )
        socket = Socket(websocket, binary)
        self._sockets.append(socket)
        socket.welcome = await socket.expect("welcome")
        return socket

    async def player(self, credentials=None, **options):
        """A socket of a new guest, or of whoever has these credentials."""
        credentials = credentials or await self.guest()
        socket = await self.socket(credentials["token"], **options)
        socket.credentials, socket.token, socket.id = (
            credentials,
            credentials["token"],
            credentials["player"]["id"],
        )
        return socket

    async def race(self, players=None, **wish):
        """A running friend race, by default on the seed WINNABLE: its id, and the sockets of its seats."""
        host, guest = players or (await self.player(), await self.player(binary=True))
        state = await host.create("friend", **{"seed": WINNABLE, **wish})
        await guest.ask("join", race=state["race"], invite=state["invite"])
        await start(state["race"], host, guest)
        return state["race"], host, guest


async def start(race, *sockets):
    for socket in sockets:
        await socket.send("ready", race=race)
    return [await socket.expect("race", race=race, status="running") for socket in sockets]


async def until(condition):
    """Poll an async condition, and return its first true value."""
    async with asyncio.timeout(PATIENCE_S):
        while not (value := await condition()):  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    return value


def _bearer(token):
    return {"Authorization": f"Bearer {token}"} if token else {}
