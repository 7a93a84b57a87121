"""A PostgreSQL server that seems some way off, behind a loopback proxy that holds its answers back."""

import asyncio
import contextlib
import subprocess
import sys
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import Self, cast

import psycopg
import uvloop

from rig.postgres import Postgres
from rig.programs import free_port

ROUND_TRIP_S = 0.005


class DistantPostgres(Postgres):
    def __enter__(self) -> Self:
        self._proxy_port = free_port()
        # In a process of its own, so that a busy caller adds nothing to the delay.
        command = [sys.executable, "-m", __name__, str(self._proxy_port), str(self.port)]
        self._proxy = subprocess.Popen(command, cwd=Path(__file__).parents[1], stdin=subprocess.PIPE)
        return super().__enter__()

    def __exit__(self, *_: object) -> None:
        self._proxy.communicate()
        super().__exit__()

    def url(self, name: str) -> str:
        return f"postgresql://scorpion@127.0.0.1:{self._proxy_port}/{name}"

    def round_trip_ms(self) -> float:
        """The median time of the least query."""
        times = []
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            for _ in range(21):
                began = perf_counter()
                connection.execute("SELECT 1")
                times.append(perf_counter() - began)
        return median(times) * 1000


class _ClientEnd(asyncio.Protocol):
    def __init__(self, server_port: int) -> None:
        self._server_port = server_port
        self._server: asyncio.Transport | None = None
        self._early = b""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._connecting = asyncio.create_task(self._connect(cast(asyncio.Transport, transport)))

    def data_received(self, data: bytes) -> None:
        if self._server:
            _write(self._server, data)
        else:
            self._early += data

    def connection_lost(self, exc: Exception | None) -> None:
        self._connecting.add_done_callback(lambda _: self._server.close() if self._server else None)

    async def _connect(self, client: asyncio.Transport) -> None:
        loop = asyncio.get_running_loop()
        try:
            self._server, _ = await loop.create_connection(
                lambda: _ServerEnd(client), "127.0.0.1", self._server_port
            )
        except OSError:
            client.close()
        else:
            _write(self._server, self._early)


class _ServerEnd(asyncio.Protocol):
    """The whole delay is on the way back: neither end can tell, and it takes half the timers."""

    def __init__(self, client: asyncio.Transport) -> None:
        self._client = client
        self._loop = asyncio.get_running_loop()

    def data_received(self, data: bytes) -> None:
        self._loop.call_later(ROUND_TRIP_S, _write, self._client, data)

    def connection_lost(self, exc: Exception | None) -> None:
        self._loop.call_later(ROUND_TRIP_S, self._client.close)


def _write(transport: asyncio.Transport, data: bytes) -> None:
    if not transport.is_closing():
        transport.write(data)


async def _proxy(port: int, server_port: int) -> None:
    """Ends when standard input closes, and so never outlives its caller."""
    loop = asyncio.get_running_loop()
    with contextlib.closing(await loop.create_server(lambda: _ClientEnd(server_port), "127.0.0.1", port)):
        await asyncio.to_thread(sys.stdin.read)


if __name__ == "__main__":
    uvloop.run(_proxy(*map(int, sys.argv[1:])))
