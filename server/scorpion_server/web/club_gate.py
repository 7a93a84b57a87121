"""Keeps strangers from a club's parties, contests and games. A room knows nothing of who is in a club."""

from scorpion_core.wire.errors import RefusalError
from scorpion_server.batching import Batcher
from scorpion_server.store.clubs.access import are_barred
from scorpion_server.store.database import Database


class ClubGate:
    def __init__(self, database: Database) -> None:
        self._asks = Batcher[tuple[str, str | None], bool](lambda asks: database.read(are_barred, asks), 200)

    async def is_barred(self, id_: str, player: str | None) -> bool:
        return await self._asks.submit((id_, player))

    async def check(self, id_: str, player: str | None) -> None:
        if await self.is_barred(id_, player):
            raise RefusalError("club_members_only")
