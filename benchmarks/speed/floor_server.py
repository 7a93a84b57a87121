"""The least that a server on these libraries can do and keep the promise to store before it tells.

It takes the same HTTP and WebSocket steps, and stores each guest and each message as it came. It has no
rules, views, lists or results. Its arguments are its port, its database, and the seconds between commits.
"""

import asyncio
import gc
import sqlite3
import sys
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from itertools import count
from secrets import token_urlsafe
from typing import Any

import uvloop
from aiohttp import web
from msgspec import msgpack

from scorpion_core.wire.codec import MSGPACK_PROTOCOL
from scorpion_server.store.threads import Threads
from scorpion_server.web.sockets.frame_writer import BINARY, websocket_frame


class Floor:
    def __init__(self, path: str) -> None:
        self._database = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
        self._database.executescript(
            """PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA wal_autocheckpoint=4096;
            CREATE TABLE events (room, seq, body, PRIMARY KEY (room, seq)) WITHOUT ROWID"""
        )
        self._numbers = count()
        self._values: list[object] = []
        self._once_stored: list[Callable[[], None]] = []
        self._has_work = asyncio.Event()
        self._rooms = defaultdict[str, list[asyncio.Transport]](list)

    async def keep_storing(self, turn_s: float) -> None:
        thread, loop = Threads(1, "writer"), asyncio.get_running_loop()
        while await self._has_work.wait():
            self._has_work.clear()
            next_at = loop.time() + turn_s
            values, calls, self._values, self._once_stored = self._values, self._once_stored, [], []
            statement = "INSERT INTO events VALUES " + ",".join(["(?,?,?)"] * len(calls))
            await thread.run(partial(self._database.execute, statement, values))
            for call in calls:
                call()
            await asyncio.sleep(next_at - loop.time())

    async def session(self, _request: web.Request) -> web.Response:
        token, stored = token_urlsafe(), asyncio.Event()
        self._store(token, b"", stored.set)
        await stored.wait()
        return web.json_response({"token": token})

    async def socket(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(protocols=[MSGPACK_PROTOCOL], compress=False)
        await socket.prepare(request)
        transport, race = request.transport, ""
        assert transport
        async for frame in socket:
            message = msgpack.decode(frame.data)
            if not race:
                race = message.get("race") or token_urlsafe(9)
                seat = len(self._rooms[race])
                self._rooms[race].append(transport)
            if message["type"] == "act":
                reply = message | {"type": "acted", "seat": seat}
            else:
                status = "running" if message["type"] == "ready" else "waiting"
                reply = {"type": "race", "race": race, "invite": "", "status": status}
            if message["type"] == "watch":
                _send([transport], reply)
            else:
                self._store(race, frame.data, partial(_send, self._rooms[race], reply))
        return socket

    def _store(self, room: str, body: bytes, then: Callable[[], None]) -> None:
        self._values += (room, next(self._numbers), body)
        self._once_stored.append(then)
        self._has_work.set()


def _send(transports: list[asyncio.Transport], message: dict[str, Any]) -> None:
    frame = websocket_frame(BINARY, msgpack.encode(message))
    for transport in transports:
        if not transport.is_closing():
            transport.write(frame)


async def main(port: str, path: str, turn_s: str) -> None:
    floor, app = Floor(path), web.Application()
    app.add_routes([web.post("/api/session", floor.session), web.get("/ws", floor.socket)])
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", int(port)).start()
    gc.disable()
    await floor.keep_storing(float(turn_s))


if __name__ == "__main__":
    uvloop.run(main(*sys.argv[1:]))
