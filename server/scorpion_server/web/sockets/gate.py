"""`GET /ws`: lets a socket in, and sees it out."""

import asyncio
from collections import Counter
from functools import partial

from aiohttp import web
from websockets.frames import CloseCode
from websockets.utils import accept_key

from scorpion_core.wire.codec import JSON_PROTOCOL, MSGPACK_PROTOCOL
from scorpion_core.wire.errors import RefusalError
from scorpion_core.wire.server_messages import Error, Welcome
from scorpion_server import limits
from scorpion_server.ids import same_secret
from scorpion_server.live.frames import Frame
from scorpion_server.services import Services
from scorpion_server.store.races import unfinished_games
from scorpion_server.web.callers import address_of, bearer_token, session_of
from scorpion_server.web.sockets.connection import Connection
from scorpion_server.web.sockets.intake import Intake
from scorpion_server.web.sockets.reader import Reader

_PROTOCOLS = (MSGPACK_PROTOCOL, JSON_PROTOCOL)
_HANDSHAKE_HEADERS = ("Upgrade", "Connection", "Sec-WebSocket-Version", "Sec-WebSocket-Key")


class Gate:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._intake = Intake()
        #: Open sockets, by address and by player.
        self._open: Counter[str] = Counter()

    async def enter(self, request: web.Request) -> web.Response:
        services, protocol = self._services, _subprotocol(request)
        is_worker = same_secret(bearer_token(request) or "", services.settings.bot_token)
        session = None if is_worker else await session_of(request)
        games = await services.database.read(unfinished_games, session.player.id) if session else []
        owners = (address_of(request), session.player.id) if session else (address_of(request),)
        transport = request.transport
        if transport is None or transport.is_closing():
            raise RefusalError("bad_message", "The connection has closed.")

        connection = Connection(services, transport, session, is_worker, protocol == MSGPACK_PROTOCOL)
        _upgrade(
            request,
            transport,
            protocol,
            Reader(services, self._intake, connection, partial(self._see_out, connection, owners)),
        )
        connection.send(Frame(Welcome(connection.player, [game.race for game in games])))
        if not is_worker and (error := self._reason_to_turn_away(*owners)):
            connection.send(Frame(error))
            connection.close(CloseCode.TRY_AGAIN_LATER)
        self._open.update(owners)
        services.clients.add(connection)
        return web.Response()  # Never sent: as far as aiohttp knows, the client has gone.

    def _reason_to_turn_away(self, address: str, player: str | None = None) -> Error | None:
        settings = self._services.settings
        if len(self._services.clients.by_id) >= settings.max_sockets:
            return Error("server_full", "The server has as many connections as it can hold. Try again soon.")
        if settings.rate_limits and self._open[address] >= limits.SOCKETS_PER_ADDRESS:
            return Error("rate_limited", f"One address may have {limits.SOCKETS_PER_ADDRESS} sockets.")
        if settings.rate_limits and player and self._open[player] >= limits.SOCKETS_PER_PLAYER:
            return Error(
                "rate_limited", f"One player may have {limits.SOCKETS_PER_PLAYER} sockets. Close a tab."
            )
        return None

    def _see_out(self, connection: Connection, owners: tuple[str, ...]) -> None:
        connection.leave_all()
        self._services.clients.remove(connection)
        for owner in owners:
            self._open[owner] -= 1
            if not self._open[owner]:
                del self._open[owner]


def _subprotocol(request: web.Request) -> str | None:
    offered = ",".join(request.headers.getall("Sec-WebSocket-Protocol", ())).replace(",", " ").split()
    chosen = next((each for each in offered if each in _PROTOCOLS), None)
    if offered and chosen is None:
        raise RefusalError("bad_message", f"The subprotocols are {' and '.join(_PROTOCOLS)}.")
    is_ascii = all(request.headers.get(name, "").isascii() for name in _HANDSHAKE_HEADERS)
    if not is_ascii or not web.WebSocketResponse(protocols=offered).can_prepare(request):
        raise RefusalError("bad_message", "This route takes a WebSocket.")
    return chosen


def _upgrade(
    request: web.Request, transport: asyncio.Transport, protocol: str | None, reader: Reader
) -> None:
    """Take the connection over from aiohttp, whose request, parser and two tasks would be 15 KiB a socket.

    No extension is agreed: with compression, a frame could not be encoded once for all who get it.
    """
    lines = [
        "HTTP/1.1 101 Switching Protocols",
        "Upgrade: websocket",
        "Connection: Upgrade",
        f"Sec-WebSocket-Accept: {accept_key(request.headers['Sec-WebSocket-Key'])}",
        *([f"Sec-WebSocket-Protocol: {protocol}"] if protocol else []),
    ]
    transport.write("\r\n".join([*lines, "", ""]).encode())
    transport.set_protocol(reader)
    request.protocol.transport = None  # Or it would close it.
    request.protocol.connection_lost(None)
    transport.resume_reading()
