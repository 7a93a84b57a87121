"""The Colyseus relay as a contender."""

import contextlib
import os
import subprocess
from pathlib import Path

import msgspec
from aiohttp import ClientSession

from benchmarks.speed.contender import Contender, Heard, Table
from benchmarks.speed.sockets import Socket
from rig.programs import find_program, free_port, wait_until_ready
from rig.server import http as plain_http

FOLDER = Path(__file__).parent / "colyseus"

# A Colyseus message is a code, then the message's name and its body, each in msgpack.
_JOINED = bytes([10])
_ACT = bytes([13]) + msgspec.msgpack.encode("act")
_ACTED = bytes([13]) + msgspec.msgpack.encode("acted")

_decode = msgspec.msgpack.Decoder(Heard).decode


class Relay(Contender):
    def start(self) -> None:
        node, port = find_program("node"), free_port()
        if not (FOLDER / "node_modules").is_dir():
            subprocess.run([find_program("npm"), "ci", "--silent"], cwd=FOLDER, check=True)
        self._url = f"http://127.0.0.1:{port}"
        environment = {**os.environ, "NODE_ENV": "production"}
        self._process = subprocess.Popen([node, "relay.js", str(port)], cwd=FOLDER, env=environment)
        self.running.enter_context(self._process)
        self.running.callback(self._process.kill)
        wait_until_ready(self._process, self._is_listening, lambda: "the Colyseus relay")

    def process_ids(self) -> list[int]:
        return [self._process.pid]

    async def open_table(self, http: ClientSession, seed: str, spectators: int) -> Table:
        table = Table("", [])
        for _ in range(2 + spectators):
            path = f"joinById/{table.race}" if table.race else "create/relay"
            async with http.post(f"{self._url}/matchmake/{path}", json={}) as reply:
                seat = await reply.json()
            table.race = seat["roomId"]
            socket = await Socket.open(
                self._url, "/{processId}/{roomId}?sessionId={sessionId}".format(**seat), {}
            )
            await socket.inbox.get()
            socket.send(_JOINED)
            table.sockets.append(socket)
        return table

    def act(self, table: Table, seat: int, n: int, move: str) -> None:
        table.sockets[seat].send(_ACT + msgspec.msgpack.encode({"race": table.race, "n": n, "move": move}))

    def read(self, message: bytes) -> Heard:
        return _decode(message[len(_ACTED) :]) if message.startswith(_ACTED) else Heard("other")

    def _is_listening(self) -> bool:
        with contextlib.suppress(OSError), plain_http.open(f"{self._url}/__healthcheck", timeout=5):
            return True
        return False
