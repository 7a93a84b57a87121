"""`GET /ws`: lets a socket in, reads it, and sees it out."""

from collections import Counter

from aiohttp import WSCloseCode, WSMsgType, web

from scorpion_core.wire.codec import JSON_PROTOCOL, MAX_MESSAGE_BYTES, MSGPACK_PROTOCOL
from scorpion_core.wire.errors import RefusalError
from scorpion_core.wire.server_messages import Error, Welcome
from scorpion_server import limits
from scorpion_server.ids import same_secret
from scorpion_server.live.frames import PONG, Frame, websocket_frame
from scorpion_server.logs import log_bug
from scorpion_server.services import Services
from scorpion_server.store.races import unfinished_games
from scorpion_server.web.callers import address_of, bearer_token, session_of
from scorpion_server.web.sockets.connection import Connection
from scorpion_server.web.sockets.messages import refuse, take_message

_PROTOCOLS = (MSGPACK_PROTOCOL, JSON_PROTOCOL)
_TOO_FAST = RefusalError("rate_limited", f"A socket may send {limits.MESSAGES_PER_SECOND} messages a second.")


class Gate:
    def __init__(self, services: Services) -> None:
        self._services = services
        #: Open sockets, by address and by player.
        self._open: Counter[str] = Counter()

    async def enter(self, request: web.Request) -> web.StreamResponse:
        services, socket = self._services, _new_socket(request)
        is_worker = same_secret(bearer_token(request) or "", services.settings.bot_token)
        session = None if is_worker else await session_of(request)
        games = await services.database.read(unfinished_games, session.player.id) if session else []
        transport = request.transport
        if transport is None or transport.is_closing():
            raise RefusalError("bad_message", "The connection has closed.")
        await socket.prepare(request)
        connection = Connection(
            services, transport, session, is_worker, socket.ws_protocol == MSGPACK_PROTOCOL
        )
        connection.send(Frame(Welcome(connection.player, [game.race for game in games])))
        owners = [address_of(request), *([session.player.id] if session else [])]
        if not is_worker:
            self._turn_away_if_full(connection, *owners)
        del games, session
        self._open.update(owners)
        services.clients.add(connection)
        try:
            await self._read(socket, connection)
        except Exception as error:
            log_bug("a socket failed", error)
            connection.close(WSCloseCode.INTERNAL_ERROR)
        finally:
            connection.leave_all()
            services.clients.remove(connection)
            self._count_out(owners)
            transport.close()
        return socket

    async def _read(self, socket: "web.WebSocketResponse[bool]", connection: Connection) -> None:
        services = self._services
        while True:
            kind, data, _ = await socket.receive()
            allowance = connection.hear()
            if allowance < -limits.MESSAGE_BURST:
                connection.close(WSCloseCode.POLICY_VIOLATION, "Too many messages.")
            if kind is WSMsgType.TEXT or kind is WSMsgType.BINARY:
                if connection.is_closing:
                    continue
                if allowance < 0:
                    refuse(connection, _TOO_FAST, data, kind is WSMsgType.BINARY)
                elif work := take_message(services, connection, data, kind is WSMsgType.BINARY):
                    await work
            elif kind is WSMsgType.PING:
                connection.write(websocket_frame(PONG, bytes(data)))
            elif kind is not WSMsgType.PONG:
                connection.close(WSCloseCode.OK)
                return

    def _turn_away_if_full(self, connection: Connection, address: str, player: str | None = None) -> None:
        settings = self._services.settings
        if len(self._services.clients.by_id) >= settings.max_sockets:
            error = Error("server_full", "The server has as many connections as it can hold. Try again soon.")
        elif settings.rate_limits and self._open[address] >= limits.SOCKETS_PER_ADDRESS:
            error = Error("rate_limited", f"One address may have {limits.SOCKETS_PER_ADDRESS} sockets.")
        elif settings.rate_limits and player and self._open[player] >= limits.SOCKETS_PER_PLAYER:
            error = Error(
                "rate_limited", f"One player may have {limits.SOCKETS_PER_PLAYER} sockets. Close a tab."
            )
        else:
            return
        connection.send(Frame(error))
        connection.close(WSCloseCode.TRY_AGAIN_LATER)

    def _count_out(self, owners: list[str]) -> None:
        for owner in owners:
            self._open[owner] -= 1
            if not self._open[owner]:
                del self._open[owner]


def _new_socket(request: web.Request) -> "web.WebSocketResponse[bool]":
    offered = [
        each.strip() for each in request.headers.get("Sec-WebSocket-Protocol", "").split(",") if each.strip()
    ]
    if offered and not set(offered) & set(_PROTOCOLS):
        raise RefusalError("bad_message", f"The subprotocols are {' and '.join(_PROTOCOLS)}.")
    socket = web.WebSocketResponse(
        protocols=_PROTOCOLS,
        # Compression would cost 100 KiB a socket, and a frame could no longer be encoded once for all.
        compress=False,
        max_msg_size=MAX_MESSAGE_BYTES + 1,
        autoping=False,
        autoclose=False,
        decode_text=False,
        timeout=1,
    )
    if not socket.can_prepare(request):
        raise RefusalError("bad_message", "This route takes a WebSocket.")
    return socket
