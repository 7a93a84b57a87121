"""A message on its way to sockets, encoded once for all that share an encoding."""

from struct import pack
from typing import Protocol, TypeAlias

from msgspec import Struct

from scorpion_core.wire.client_messages import RaceMessage
from scorpion_core.wire.codec import encode_json, encode_msgpack
from scorpion_core.wire.server_messages import Player, RaceState, ServerMessage

TEXT, BINARY, CLOSE, PING = 0x81, 0x82, 0x88, 0x89


class Gone(Struct, tag_field="type", tag="gone"):
    """To a room: the socket has closed. Unlike `leave`, this frees no seat."""

    race: str


class Dropped(Struct, tag_field="type", tag="dropped"):
    """From a room: the socket does not follow this race, or no longer. The client is not told."""

    race: str


Request: TypeAlias = RaceMessage | Gone
Reply: TypeAlias = ServerMessage | Dropped


def websocket_frame(first_byte: int, payload: bytes) -> bytes:
    size = len(payload)
    if size < 126:
        return pack("!BB", first_byte, size) + payload
    if size < 65536:
        return pack("!BBH", first_byte, 126, size) + payload
    return pack("!BBQ", first_byte, 127, size) + payload


class Frame:
    __slots__ = ("binary", "is_notice", "message", "text")

    def __init__(self, message: Reply) -> None:
        self.message = message
        #: Whether it changes what a socket follows.
        self.is_notice = type(message) in (RaceState, Dropped)
        self.text: bytes | None = None
        self.binary: bytes | None = None

    def encode_text(self) -> bytes:
        self.text = websocket_frame(TEXT, encode_json(self.message))
        return self.text

    def encode_binary(self) -> bytes:
        self.binary = websocket_frame(BINARY, encode_msgpack(self.message))
        return self.binary


class Follower(Protocol):
    """A socket as a room knows it."""

    id: int
    player: Player | None
    is_worker: bool
    #: The node that has the socket, unless this one does.
    node: str | None

    def send(self, frame: Frame) -> None: ...
