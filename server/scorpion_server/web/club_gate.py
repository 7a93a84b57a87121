"""Keeps strangers from a club's parties, contests and games. A room knows nothing of who is in a club."""

from cachetools import LRUCache

from scorpion_core.wire.errors import RefusalError
from scorpion_server.batching import Batcher
from scorpion_server.ids import is_id
from scorpion_server.store.clubs.access import are_barred
from scorpion_server.store.database import Database

_REMEMBERED_GAMES = 10_000


class ClubGate:
    def __init__(self, database: Database) -> None:
        self._asks = Batcher[tuple[str, str | None], bool](lambda asks: database.read(are_barred, asks), 200)
        #: A game is a club's from its opening or never, and nobody knows its id before that.
        self._is_a_clubs = LRUCache[str, bool](_REMEMBERED_GAMES)

    async def is_barred(self, id_: str, player: str | None) -> bool:
        if not is_id(id_):
            return False
        if (is_a_clubs := self._is_a_clubs.get(id_)) is None:
            is_a_clubs = self._is_a_clubs[id_] = await self._asks.submit((id_, None))
        return is_a_clubs and (player is None or await self._asks.submit((id_, player)))

    async def check(self, id_: str, player: str | None) -> None:
        if await self.is_barred(id_, player):
            raise RefusalError("club_members_only")
