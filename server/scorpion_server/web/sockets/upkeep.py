"""Looks after open sockets: notices dead ones, and passes on changes to their players."""

import asyncio
import contextlib
from time import monotonic

from aiohttp import web
from sqlalchemy import Connection as Transaction
from websockets.frames import CloseCode

from scorpion_core.wire.errors import RefusalError
from scorpion_core.wire.server_messages import Player
from scorpion_server.clock import SECOND, now_ms
from scorpion_server.live.clients import Clients
from scorpion_server.services import Services
from scorpion_server.store import players
from scorpion_server.tasks import every
from scorpion_server.web.sockets.connection import Connection

#: A change is stamped before it commits, and by another node's clock.
_OVERLAP_MS = 30 * SECOND


class Upkeep:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._clients: Clients[Connection] = services.clients
        self._checked_at = now_ms()
        self._seen: dict[str, int] = {}
        self._turn = asyncio.Lock()

    def start(self) -> None:
        self._services.tasks.start(every(1, self._check_pulses))
        self._services.tasks.start(every(2, self.pass_on_changes))

    async def close_all(self) -> None:
        for connection in self._clients.by_id.values():
            connection.close(CloseCode.SERVICE_RESTART, "The server is restarting.")
        deadline = monotonic() + 1.2
        while self._clients.by_id and monotonic() < deadline:  # noqa: ASYNC110 - happens once
            await asyncio.sleep(0.02)

    async def pass_on_changes(self) -> None:
        """Names, sign-ups and revoked tokens may come from any node, or from the command line."""
        async with self._turn:
            database, began_at = self._services.database, now_ms()
            recent = await database.read(players.changed_since, self._checked_at - _OVERLAP_MS)
            if changed := {player for player, at in recent.items() if self._seen.get(player) != at}:
                affected = [
                    each for each in self._clients.by_id.values() if each.player and each.player.id in changed
                ]
                digests = {each.token_digest or "" for each in affected}
                current, valid = await database.read(_current_state, changed, digests)
                for connection in affected:
                    connection.player = connection.player and current[connection.player.id]
                    if connection.token_digest not in valid:
                        connection.close(CloseCode.POLICY_VIOLATION, "You have been signed out.")
                if term := self._services.node.term:
                    term.update_players(current)
            self._seen, self._checked_at = recent, began_at

    async def _check_pulses(self) -> None:
        now = monotonic()
        for connection in self._clients.by_id.values():
            connection.check_pulse(now)


def _current_state(
    transaction: Transaction, ids: set[str], digests: set[str]
) -> tuple[dict[str, Player], set[str]]:
    valid = {digest for digest in digests if players.session_of(transaction, digest)}
    return players.players_by_id(transaction, ids), valid


UPKEEP = web.AppKey("upkeep", Upkeep)


async def changes_passed_on(request: web.Request) -> None:
    """For a route that changed a player. The change is stored, so a failure here only delays its news."""
    with contextlib.suppress(RefusalError):
        await request.app[UPKEEP].pass_on_changes()
