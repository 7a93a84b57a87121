"""Passes new names, sign-ups, bans and revoked tokens on to open sockets and to rooms."""

import asyncio

from sqlalchemy import Connection as Transaction
from websockets.frames import CloseCode

from scorpion_core.wire.errors import RefusalError
from scorpion_core.wire.server_messages import Player
from scorpion_server.clock import SECOND, now_ms
from scorpion_server.node.node import Node
from scorpion_server.store.database import Database
from scorpion_server.store.games.handovers import rooms_handed_over
from scorpion_server.store.people import players
from scorpion_server.web.sockets.connections import Connections

#: A change is stamped before it commits, and by another node's clock.
_OVERLAP_MS = 30 * SECOND


class PlayerChanges:
    """It polls, since a change may come from any node, or from the command line."""

    def __init__(self, database: Database, connections: Connections, node: Node) -> None:
        self._database = database
        self._connections = connections
        self._node = node
        self._checked_at = now_ms()
        self._seen: dict[str, int] = {}
        self._newly_connected: set[str] = set()
        self._one_at_a_time = asyncio.Lock()

    def check_again(self, player: str) -> None:
        """A change that came during a socket's handshake was passed on before that socket could get it."""
        self._newly_connected.add(player)

    async def pass_on(self) -> None:
        """A failure only delays the news."""
        async with self._one_at_a_time:
            began_at, newcomers, self._newly_connected = now_ms(), self._newly_connected, set()
            try:
                recent = await self._database.read(players.changed_since, self._checked_at - _OVERLAP_MS)
                changed = {id_ for id_, at in recent.items() if self._seen.get(id_) != at or id_ in newcomers}
                if changed:
                    await self._apply(changed)
            except RefusalError:
                self._newly_connected |= newcomers
            else:
                self._seen, self._checked_at = recent, began_at

    async def _apply(self, changed: set[str]) -> None:
        affected = [each for each in self._connections.open if each.player and each.player.id in changed]
        digests = {each.token_digest or "" for each in affected}
        current, valid = await self._database.read(_current_state, changed, digests)
        # A guest who took their games along must not be resigned from them, as the deleted are.
        if deleted := [each.id for each in current.values() if each.deleted]:
            self._node.rooms.load_again(await self._database.read(rooms_handed_over, deleted))
        for connection in affected:
            connection.player = connection.player and current[connection.player.id]
            if connection.player and connection.player.banned:
                connection.close(CloseCode.POLICY_VIOLATION, "This account has been banned.")
            elif connection.token_digest not in valid:
                connection.close(CloseCode.POLICY_VIOLATION, "You have been signed out.")
        self._node.rooms.update_players(current)


def _current_state(
    transaction: Transaction, ids: set[str], digests: set[str]
) -> tuple[dict[str, Player], set[str]]:
    valid = {digest for digest in digests if players.session_of(transaction, digest)}
    return players.players_by_id(transaction, ids), valid
