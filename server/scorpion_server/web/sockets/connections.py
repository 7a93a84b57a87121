"""All the open sockets of this node: how many there may be, and whether each is still alive."""

import asyncio
from collections import Counter
from time import monotonic

from websockets.frames import CloseCode

from scorpion_core.wire.server_messages import Error
from scorpion_server import limits
from scorpion_server.node.subscribers import LocalSubscribers
from scorpion_server.settings import Settings
from scorpion_server.tasks import in_turns
from scorpion_server.web.sockets.connection import Connection


class Connections:
    def __init__(self, settings: Settings, subscribers: LocalSubscribers) -> None:
        self.subscribers = subscribers
        #: Each with the address and the player that it counts against.
        self.open: dict[Connection, tuple[str, ...]] = {}
        self._settings = settings
        self._counts: Counter[str] = Counter()

    def add(self, connection: Connection) -> Error | None:
        """Return the limit that this one goes past, if any."""
        address, player = connection.address, connection.player.id if connection.player else None
        refusal = None if connection.is_worker else self._refusal(address, player)
        self.open[connection] = keys = (address, player) if player else (address,)
        self._counts.update(keys)
        self.subscribers.add(connection)
        return refusal

    def remove(self, connection: Connection) -> None:
        self.subscribers.remove(connection)
        for key in self.open.pop(connection):
            self._counts[key] -= 1
            if not self._counts[key]:
                del self._counts[key]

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

    def _refusal(self, address: str, player: str | None) -> Error | None:
        settings = self._settings
        if len(self.open) >= settings.max_sockets:
            return Error("server_full", "The server has as many connections as it can hold. Try again soon.")
        if settings.rate_limits and self._counts[address] >= limits.SOCKETS_PER_ADDRESS:
            return Error("rate_limited", f"One address may have {limits.SOCKETS_PER_ADDRESS} sockets.")
        if settings.rate_limits and player and self._counts[player] >= limits.SOCKETS_PER_PLAYER:
            return Error(
                "rate_limited", f"One player may have {limits.SOCKETS_PER_PLAYER} sockets. Close a tab."
            )
        return None
