"""All that the lobby shows of other people. It is the same for everybody, so it is made once for all."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import NamedTuple
from zlib import crc32

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from scorpion_core.wire.codec import encode_json
from scorpion_server.clock import SECOND, now_ms
from scorpion_server.lobby.featured import FeaturedPicker, FeaturedRace
from scorpion_server.node.node import Node
from scorpion_server.store.database import Database
from scorpion_server.store.games.challenges import Challenge, open_challenges
from scorpion_server.store.games.parties import ListedParty, listed_parties
from scorpion_server.store.games.races import LiveRace, live_races

FRESH_MS = 2 * SECOND
RACES_LISTED = 20


class Lobby(Struct):
    online: int
    challenges: list[Challenge]
    parties: list[ListedParty]
    races: list[LiveRace]
    version: str
    featured: FeaturedRace | UnsetType = UNSET


class _Bodies(NamedTuple):
    #: Changes whenever the featured race does.
    version: str
    whole: bytes
    without_featured: bytes


class LobbyCache:
    def __init__(self, database: Database, node: Node, count_online: Callable[[], Awaitable[int]]) -> None:
        self._database = database
        self._node = node
        self._count_online = count_online
        self._featured = FeaturedPicker()
        self._making: asyncio.Task[_Bodies] | None = None
        self._made_at = 0

    async def json(self, known_version: str | None) -> bytes:
        if self._making is None or (self._making.done() and abs(now_ms() - self._made_at) >= FRESH_MS):
            self._making, self._made_at = asyncio.create_task(self._make()), now_ms()
        # One visitor's leaving must not cancel it for the others.
        bodies = await asyncio.shield(self._making)
        return bodies.without_featured if known_version == bodies.version else bodies.whole

    async def _make(self) -> _Bodies:
        read = self._database.read
        featured = await self._database.read_last(self._featured.current)
        lobby = Lobby(
            online=await self._count_online(),
            challenges=await read(open_challenges, self._node.living_ids),
            parties=await read(listed_parties),
            races=(await read(live_races))[:RACES_LISTED],
            version=f"{crc32(encode_json(featured)):x}",
        )
        return _Bodies(lobby.version, encode_json(replace(lobby, featured=featured)), encode_json(lobby))
