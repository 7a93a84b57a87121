"""A message on its way to sockets, encoded once for all that share an encoding."""

import msgspec

from scorpion_core.wire.server_messages import ServerMessage


class Packet:
    __slots__ = ("binary", "message", "text")

    def __init__(self, message: ServerMessage | msgspec.Raw) -> None:
        #: One from another node stays in msgpack, and so passes whole even if this version does not know it.
        self.message = message
        #: The first socket to write it in an encoding leaves the bytes here for the rest.
        self.text: bytes | None = None
        self.binary: bytes | None = None
