"""This node's open sockets: whose they are, how many there may be, and whether each is still alive."""

import asyncio
import logging
from collections import Counter
from collections.abc import Collection, Iterable
from time import monotonic

from websockets.frames import CloseCode

from scorpion_core.wire.errors import RefusalError
from scorpion_server import limits
from scorpion_server.logs import log
from scorpion_server.node.subscribers import LocalSubscribers
from scorpion_server.settings import Settings
from scorpion_server.tasks import in_turns
from scorpion_server.web.sockets.connection import SocketConnection

_WARN_EVERY_S = 60


class SocketConnections:
    def __init__(self, settings: Settings, subscribers: LocalSubscribers) -> None:
        self.subscribers = subscribers
        #: Oldest first.
        self.open: dict[SocketConnection, None] = {}
        #: The players whose first socket has opened, or whose last has closed. `Attendance` takes them.
        self.came_or_left: set[str] = set()
        self._settings = settings
        self._next_warning = 0.0
        self._per_address: Counter[str] = Counter()
        self._by_player: dict[str, list[SocketConnection]] = {}

    @property
    def players(self) -> Collection[str]:
        return self._by_player.keys()

    def of(self, players: Iterable[str]) -> list[SocketConnection]:
        return [connection for player in players for connection in self._by_player.get(player, ())]

    def add(self, connection: SocketConnection) -> RefusalError | None:
        """Return the limit that this one goes past, if any."""
        address, player = connection.address, connection.addressee
        refusal = None if connection.is_worker else self._refusal(address, player)
        self.open[connection] = None
        self._per_address[address] += 1
        if player:
            if player not in self._by_player:
                self.came_or_left.add(player)
            self._by_player.setdefault(player, []).append(connection)
        self.subscribers.add(connection)
        return refusal

    def remove(self, connection: SocketConnection) -> None:
        self.subscribers.remove(connection)
        del self.open[connection]
        self._per_address[connection.address] -= 1
        if not self._per_address[connection.address]:
            del self._per_address[connection.address]
        if player := connection.addressee:
            self._by_player[player].remove(connection)
            if not self._by_player[player]:
                del self._by_player[player]
                self.came_or_left.add(player)

    async def keep_alive(self) -> None:
        now = monotonic()
        async for connection in in_turns(self.open):
            connection.keep_alive(now)

    async def close_all(self) -> None:
        for connection in self.open:
            connection.close(CloseCode.SERVICE_RESTART, "The server is restarting.")
        deadline = monotonic() + 1.2
        while self.open and monotonic() < deadline:  # noqa: ASYNC110 - happens once
            await asyncio.sleep(0.02)

    def _refusal(self, address: str, player: str | None) -> RefusalError | None:
        settings = self._settings
        if len(self.open) >= settings.max_sockets:
            if monotonic() >= self._next_warning:
                self._next_warning = monotonic() + _WARN_EVERY_S
                log("refusing sockets", logging.WARNING, limit=settings.max_sockets)
            return RefusalError("too_many_sockets_held")
        if settings.rate_limits and self._per_address[address] >= limits.SOCKETS_PER_ADDRESS:
            return RefusalError("too_many_sockets_of_address", most=limits.SOCKETS_PER_ADDRESS)
        if settings.rate_limits and player and len(self.of([player])) >= limits.SOCKETS_PER_PLAYER:
            return RefusalError("too_many_sockets_of_player", most=limits.SOCKETS_PER_PLAYER)
        return None
