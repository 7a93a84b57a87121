"""Reading one socket: bytes to frames to messages, in order, with no task of its own."""

import asyncio
from collections.abc import Awaitable, Callable

from websockets.frames import CloseCode, Frame, Opcode
from websockets.protocol import Protocol, Side

from scorpion_core.wire.codec import MAX_MESSAGE_BYTES
from scorpion_core.wire.errors import RefusalError
from scorpion_server import limits
from scorpion_server.logs import log_bug
from scorpion_server.services import Services
from scorpion_server.web.sockets.connection import Connection
from scorpion_server.web.sockets.intake import Intake
from scorpion_server.web.sockets.messages import refuse, take_message

#: A flood is noticed, and closed, before the rest of it is parsed.
_BYTES_PER_PARSE = 4096
_TOO_FAST = RefusalError("rate_limited", f"A socket may send {limits.MESSAGES_PER_SECOND} messages a second.")


class Reader(asyncio.Protocol):
    __slots__ = (
        "_connection",
        "_first",
        "_frames",
        "_intake",
        "_is_busy",
        "_on_close",
        "_parser",
        "_services",
        "_unparsed",
    )

    def __init__(
        self, services: Services, intake: Intake, connection: Connection, on_close: Callable[[], None]
    ) -> None:
        self._services = services
        self._intake = intake
        self._connection = connection
        self._on_close = on_close
        self._parser = Protocol(Side.SERVER, max_size=MAX_MESSAGE_BYTES)
        self._unparsed = b""
        #: Parsed and not yet taken, the next one last.
        self._frames: list[Frame] = []
        #: The first frame of a message that comes in several, with the data of all so far.
        self._first: Frame | None = None
        self._is_busy = False

    def data_received(self, data: bytes) -> None:
        if not self._connection.is_closing:
            self._unparsed += data
            if len(self._unparsed) > _BYTES_PER_PARSE:
                self._read()
            else:
                self._intake.wait_turn(self._read)

    def eof_received(self) -> None:
        self._read()

    def pause_writing(self) -> None:
        self._connection.is_closing = True
        asyncio.get_running_loop().call_soon(self._connection.transport.abort)

    def connection_lost(self, exc: Exception | None) -> None:
        self._connection.is_closing = True
        # The generator and its owner refer to each other, and would wait for a full garbage collection.
        self._parser.parser.close()
        self._on_close()

    def _read(self) -> None:
        try:
            self._take_all()
        except Exception as error:
            self._fail(error)

    def _fail(self, error: Exception) -> None:
        log_bug("a message failed", error)
        self._connection.close(CloseCode.INTERNAL_ERROR)

    def _take_all(self) -> None:
        connection, parser = self._connection, self._parser
        while not self._is_busy and not connection.is_closing:
            if self._frames:
                self._take(self._frames.pop())
                continue
            # Pongs, and the closing handshake, in which nothing stands for the end of the stream.
            for answer in parser.data_to_send():
                if answer:
                    connection.write(answer)
                else:
                    connection.hang_up()
            if not self._unparsed:
                return
            parser.receive_data(self._unparsed[:_BYTES_PER_PARSE])
            self._unparsed = self._unparsed[_BYTES_PER_PARSE:]
            self._frames = parser.events_received()[::-1]  # type: ignore[assignment]

    def _take(self, frame: Frame) -> None:
        connection = self._connection
        allowance = connection.hear()
        if allowance < -limits.MESSAGE_BURST:
            connection.close(CloseCode.POLICY_VIOLATION, "Too many messages.")
            return
        if frame.opcode is Opcode.CONT and self._first:
            frame = Frame(self._first.opcode, bytes(self._first.data) + frame.data, frame.fin)
        binary = frame.opcode is Opcode.BINARY
        if not binary and frame.opcode is not Opcode.TEXT:
            return
        self._first = None if frame.fin else frame
        if not frame.fin:
            return
        if allowance < 0:
            refuse(connection, _TOO_FAST, bytes(frame.data), binary)
        elif work := take_message(self._services, connection, bytes(frame.data), binary):
            self._is_busy = True
            connection.transport.pause_reading()
            self._services.tasks.start(self._finish_first(work))

    async def _finish_first(self, work: Awaitable[None]) -> None:
        connection = self._connection
        try:
            await work
            self._is_busy = False
            if not connection.transport.is_closing():
                connection.transport.resume_reading()
            self._read()
        except Exception as error:
            self._fail(error)
