"""What each message from a client leads to."""

from collections.abc import Awaitable

from scorpion_core.wire.client_messages import (
    Act,
    ClientMessage,
    Create,
    Leave,
    Ping,
    Rematch,
    Seek,
    Unseek,
    Watch,
)
from scorpion_core.wire.codec import client_messages, subject_of
from scorpion_core.wire.errors import RefusalError
from scorpion_core.wire.server_messages import Error, Player, Pong
from scorpion_server.limits import GAMES_PER_PLAYER
from scorpion_server.live.frames import Frame
from scorpion_server.lobby.eligibility import check_may_race
from scorpion_server.services import Services
from scorpion_server.web.sockets.connection import Connection

_PONG = Frame(Pong())


def take_message(
    services: Services, connection: Connection, data: bytes, binary: bool
) -> Awaitable[None] | None:
    """Most are dealt with at once. For the others, await what is returned before taking the next."""
    try:
        if binary != connection.is_binary:
            kind = "binary frames of msgpack" if connection.is_binary else "text frames of JSON"
            raise RefusalError("bad_message", f"This socket's subprotocol takes {kind}.")
        message = client_messages.decode(data, binary=binary)
        if type(message) is Act and connection.player:
            connection.ask(message)
            return None
        work = _dispatch(services, connection, message)
    except RefusalError as refusal:
        refuse(connection, refusal, data, binary)
        return None
    return work and _see_through(work, connection, data, binary)


def refuse(connection: Connection, refusal: RefusalError, data: bytes, binary: bool) -> None:
    about = subject_of(data, binary=binary)
    connection.send(Frame(Error(refusal.code, refusal.message, about.race, about.n, about.ref)))


def _dispatch(services: Services, connection: Connection, message: ClientMessage) -> Awaitable[None] | None:
    match message:
        case Ping():
            connection.send(_PONG)
        case Create():
            return _create(services, connection, _need_player(connection), message)
        case Seek():
            return _seek(services, connection, _need_player(connection), message)
        case Unseek():
            _need_player(connection)
            return services.matchmaker.unseek(connection)
        case Rematch():
            return _rematch(services, connection, _need_player(connection), message)
        case _:
            if not connection.is_worker and not isinstance(message, Watch | Leave):
                _need_player(connection)
            connection.ask(message)
    return None


async def _see_through(work: Awaitable[None], connection: Connection, data: bytes, binary: bool) -> None:
    try:
        await work
    except RefusalError as refusal:
        refuse(connection, refusal, data, binary)


async def _create(services: Services, connection: Connection, player: Player, wish: Create) -> None:
    race = await services.openings.opened_before(player, wish)
    if race is None:
        term = services.node.need_room_for_a_race()
        connection.check_room_to_follow()
        await services.spend(GAMES_PER_PLAYER, player.id)
        race = await services.openings.create(player, wish, term.lease.id)
    elif race not in connection.follows:
        connection.check_room_to_follow()
    connection.take_seat(race, wish.ref)


async def _rematch(services: Services, connection: Connection, player: Player, wish: Rematch) -> None:
    check_may_race(player, services.settings, invited=True)
    await services.spend(GAMES_PER_PLAYER, player.id)
    if connection.is_open:
        connection.ask(wish)


async def _seek(services: Services, connection: Connection, player: Player, wish: Seek) -> None:
    connection.check_room_to_follow()
    await services.spend(GAMES_PER_PLAYER, player.id)
    await services.matchmaker.seek(connection, player, wish)


def _need_player(connection: Connection) -> Player:
    if connection.is_worker:
        raise RefusalError("not_allowed", "A bot worker plays only the races that it is assigned.")
    if connection.player is None:
        raise RefusalError("unauthorized", "A socket without credentials may only watch.")
    return connection.player
