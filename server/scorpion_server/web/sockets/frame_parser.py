"""Bytes to WebSocket frames.

Nearly every frame is short and arrives whole, and is unmasked here. The first that is not hands the socket
to the `websockets` parser for good, which costs a seventh of an action's Python and some memory.
"""

from websockets.frames import Frame, Opcode, apply_mask  # type: ignore[attr-defined]
from websockets.protocol import Protocol, Side

from scorpion_core.wire.codec import MAX_MESSAGE_BYTES

#: A flood is noticed, and closed, before the rest of it is parsed.
BYTES_PER_PARSE = 4096

_FINAL, _MASKED, _HEADER_BYTES, _LONGEST_SHORT = 0x80, 0x80, 6, 125
_BY_FIRST_BYTE = {_FINAL | opcode: opcode for opcode in (Opcode.TEXT, Opcode.BINARY, Opcode.PONG)}


class FrameParser:
    __slots__ = ("_protocol", "unparsed")

    def __init__(self) -> None:
        self.unparsed = b""
        self._protocol: Protocol | None = None

    def parse(self) -> list[Frame]:
        """Some of the frames that have come, the next one last."""
        data = self.unparsed
        if self._protocol is None:
            if len(data) >= _HEADER_BYTES and (opcode := _BY_FIRST_BYTE.get(data[0])):
                end = _HEADER_BYTES + data[1] - _MASKED
                if _MASKED <= data[1] <= _MASKED + _LONGEST_SHORT and end <= len(data) <= BYTES_PER_PARSE:
                    self.unparsed = data[end:]
                    return [Frame(opcode, apply_mask(data[_HEADER_BYTES:end], data[2:_HEADER_BYTES]))]
            self._protocol = Protocol(Side.SERVER, max_size=MAX_MESSAGE_BYTES)
        self._protocol.receive_data(data[:BYTES_PER_PARSE])
        self.unparsed = data[BYTES_PER_PARSE:]
        return self._protocol.events_received()[::-1]  # type: ignore[return-value]

    def answers(self) -> list[bytes]:
        """Pongs, and the closing handshake, in which nothing stands for the end of the stream."""
        return self._protocol.data_to_send() if self._protocol else []

    def close(self) -> None:
        if self._protocol:
            # The generator and its owner refer to each other, and would wait for a full garbage collection.
            self._protocol.parser.close()
