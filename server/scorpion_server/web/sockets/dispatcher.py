"""Sends each message from a client to the part of the server that deals with it."""

from collections.abc import Awaitable

from scorpion_core.wire.client_messages import (
    Act,
    ClientMessage,
    Create,
    Focus,
    Leave,
    Ping,
    Rematch,
    Resign,
    Seek,
    Unseek,
    Watch,
)
from scorpion_core.wire.errors import RefusalError
from scorpion_core.wire.server_messages import Player, Pong
from scorpion_server.cluster.rate_limiter import RateLimiter
from scorpion_server.limits import CREATES_UNDER_WAY, GAMES_PER_PLAYER
from scorpion_server.lobby.creator import RaceCreator
from scorpion_server.lobby.eligibility import check_may_race
from scorpion_server.matchmaking.matchmaker import Matchmaker
from scorpion_server.node.node import Node
from scorpion_server.node.subscribers import LocalSubscriber
from scorpion_server.rooms.frames import Frame
from scorpion_server.settings import Settings

_PONG = Frame(Pong())


class Dispatcher:
    def __init__(
        self,
        settings: Settings,
        limiter: RateLimiter,
        node: Node,
        creator: RaceCreator,
        matchmaker: Matchmaker,
    ) -> None:
        self._settings = settings
        self._limiter = limiter
        self._node = node
        self._creator = creator
        self._matchmaker = matchmaker
        self._creates_under_way = 0

    def dispatch(self, socket: LocalSubscriber, message: ClientMessage) -> Awaitable[None] | None:
        """Most are dealt with at once. For the others, await what is returned before taking the next."""
        match message:
            case Act() if socket.player:
                socket.request(message.race, message)
            case Ping():
                socket.send(_PONG)
            case Create():
                return self._create(socket, _need_player(socket), message)
            case Seek():
                return self._seek(socket, _need_player(socket), message)
            case Unseek():
                _need_player(socket)
                return self._matchmaker.unseek(socket)
            case Rematch():
                return self._rematch(socket, _need_player(socket), message)
            case _:
                if not socket.is_worker and not isinstance(message, Watch | Focus | Leave):
                    _need_player(socket)
                if isinstance(message, Leave | Resign):
                    self._matchmaker.back_out(socket, message.race)
                socket.request(message.race, message)
        return None

    async def _create(self, socket: LocalSubscriber, player: Player, request: Create) -> None:
        if self._creates_under_way >= CREATES_UNDER_WAY:
            raise RefusalError(
                "server_full", "Too many games are being opened just now. Try again in a moment."
            )
        self._creates_under_way += 1
        try:
            race = await self._creator.created_before(player, request)
            if race is None:
                node_id = self._node.need_space_for_a_room().node_id
                socket.make_room_for_one_more()
                await self._limiter.spend(GAMES_PER_PLAYER, player.id)
                race = await self._creator.create(player, request, node_id)
            elif race not in socket.subscriptions:
                socket.make_room_for_one_more()
        finally:
            self._creates_under_way -= 1
        socket.subscribe(race, request.ref)

    async def _rematch(self, socket: LocalSubscriber, player: Player, request: Rematch) -> None:
        check_may_race(player, self._settings, invited=True)
        await self._limiter.spend(GAMES_PER_PLAYER, player.id)
        if socket.is_open:
            socket.request(request.race, request)

    async def _seek(self, socket: LocalSubscriber, player: Player, request: Seek) -> None:
        socket.make_room_for_one_more()
        await self._limiter.spend(GAMES_PER_PLAYER, player.id)
        await self._matchmaker.seek(socket, player, request)


def _need_player(socket: LocalSubscriber) -> Player:
    if socket.is_worker:
        raise RefusalError("not_allowed", "A bot worker plays only the races that it is assigned.")
    if socket.player is None:
        raise RefusalError("unauthorized", "A socket without credentials may only watch.")
    return socket.player
