"""A message on its way to sockets, encoded once for all that share an encoding."""

from struct import pack

import msgspec

from scorpion_core.wire.codec import encode_json, encode_msgpack
from scorpion_core.wire.server_messages import ServerMessage

TEXT, BINARY, CLOSE, PING = 0x81, 0x82, 0x88, 0x89


def websocket_frame(first_byte: int, payload: bytes) -> bytes:
    size = len(payload)
    if size < 126:
        return pack("!BB", first_byte, size) + payload
    if size < 65536:
        return pack("!BBH", first_byte, 126, size) + payload
    return pack("!BBQ", first_byte, 127, size) + payload


class Frame:
    __slots__ = ("binary", "message", "text")

    def __init__(self, message: ServerMessage | msgspec.Raw) -> None:
        #: One from another node stays in msgpack, and so passes whole even if this version does not know it.
        self.message = message
        self.text: bytes | None = None
        self.binary: bytes | None = None

    def encode_text(self) -> bytes:
        message = msgspec.msgpack.decode(self.message) if type(self.message) is msgspec.Raw else self.message
        self.text = websocket_frame(TEXT, encode_json(message))
        return self.text

    def encode_binary(self) -> bytes:
        self.binary = websocket_frame(BINARY, encode_msgpack(self.message))
        return self.binary
