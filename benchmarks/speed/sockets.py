"""A WebSocket client that does so little that one core can drive ten thousand, and still time them."""

import asyncio
from collections.abc import Callable, Mapping
from struct import pack, unpack_from
from typing import Self, cast
from urllib.parse import urlsplit

_TEXT, _BINARY, _PING, _PONG = 1, 2, 9, 10
_MASK = b"\x55" * 4
_MASKED = bytes(byte ^ 0x55 for byte in range(256))


class Socket(asyncio.Protocol):
    transport: asyncio.Transport

    def __init__(self) -> None:
        #: Where messages go, until `on_message` is set to something else.
        self.inbox: asyncio.Queue[bytes] = asyncio.Queue()
        self.on_message: Callable[[bytes], None] = self.inbox.put_nowait
        self._status: asyncio.Future[bytes] = asyncio.get_running_loop().create_future()
        self._unread = b""

    @classmethod
    async def open(cls, url: str, path: str, headers: Mapping[str, str]) -> Self:
        address = urlsplit(url)
        loop = asyncio.get_running_loop()
        _, socket = await loop.create_connection(cls, address.hostname or "", address.port or 80)
        fields = {
            "Host": address.netloc,
            "Connection": "Upgrade",
            "Upgrade": "websocket",
            "Sec-WebSocket-Version": "13",
            "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA==",
            **headers,
        }
        lines = [f"GET {path} HTTP/1.1", *(f"{name}: {value}" for name, value in fields.items()), "", ""]
        socket.transport.write("\r\n".join(lines).encode())
        if b" 101 " not in (status := await socket._status):
            raise ConnectionError(status.decode())
        return socket

    def send(self, payload: bytes, *, binary: bool = True) -> None:
        self._write(_BINARY if binary else _TEXT, payload)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)

    def connection_lost(self, exc: Exception | None) -> None:
        if not self._status.done():
            self._status.set_result(b"The connection closed.")

    def data_received(self, data: bytes) -> None:
        data = self._unread + data
        if not self._status.done():
            head, found, rest = data.partition(b"\r\n\r\n")
            if not found:
                self._unread = data
                return
            self._status.set_result(head.partition(b"\r\n")[0])
            data = rest
        at = 0
        while len(data) - at >= 2:
            start, size = at + 2, data[at + 1]
            if size == 126:
                start += 2
                size = unpack_from("!H", data, at + 2)[0] if start <= len(data) else 0
            if start + size > len(data):
                break
            opcode, payload, at = data[at] & 15, data[start : start + size], start + size
            if opcode <= _BINARY:
                self.on_message(payload)
            elif opcode == _PING:
                self._write(_PONG, payload)
        self._unread = data[at:]

    def _write(self, opcode: int, payload: bytes) -> None:
        size = len(payload)
        length = pack("!B", 128 | size) if size < 126 else pack("!BH", 128 | 126, size)
        # Not zeros, which a server may notice and skip.
        masked = payload.translate(_MASKED)
        self.transport.write(bytes([128 | opcode]) + length + _MASK + masked)
