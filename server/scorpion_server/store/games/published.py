"""Public games in bulk.

Finishes are committed out of order, on nodes whose clocks differ, and a daily game is secret until its day is
over. So a reader cannot resume by the time of the finish. Instead each game is given a `published_at` that
is later than all before it, under one lock, when a reader first comes to it.
"""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager
from time import monotonic

from msgspec.structs import asdict
from sqlalchemy import Connection, case, exists, or_, select, text, update

from scorpion_core.records.record import Record
from scorpion_core.wire.codec import encode_json
from scorpion_core.wire.errors import RefusalError
from scorpion_server.clock import now_ms, today
from scorpion_server.limits import BULK_READERS, BULK_READERS_PER_ADDRESS
from scorpion_server.races.records import record_of
from scorpion_server.store.database import Database
from scorpion_server.store.games import journal
from scorpion_server.store.games.archive import with_pauses
from scorpion_server.store.games.visible_games import is_visible
from scorpion_server.store.inserts import upsert
from scorpion_server.store.schema import TO_BE_PUBLISHED, last_published, races, seats
from scorpion_server.visibility import STRANGER

#: How many games one query looks at.
BATCH = 100
_LOCK = "publishing"


class PublishedRecord(Record, kw_only=True):
    """The `Record` of a public game.

    - `published_at`: No two games have the same one. It is the time of the finish, or later for a game that
      became public later, as a daily game does when its day is over.
    """

    published_at: int


class PublishedGames:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._readers: Counter[str] = Counter()
        self._turn = asyncio.Lock()

    @contextmanager
    def admitting(self, address: str) -> Iterator[None]:
        if self._readers.total() >= BULK_READERS or self._readers[address] >= BULK_READERS_PER_ADDRESS:
            raise RefusalError("archive_busy")
        self._readers[address] += 1
        try:
            yield
        finally:
            self._readers -= Counter([address])

    async def lines_since(self, since: int) -> AsyncIterator[bytes]:
        """It holds one game at a time. An empty piece stands for a batch, which may have no public game."""
        while True:
            # Asked first, so that a game that another reader publishes meanwhile is in the batch.
            has_more = bool(await self._database.read_background(_unpublished))
            batch = await self._database.read_background(_published_after, since)
            for race, published_at, is_public in batch:
                if is_public:
                    yield await self._line(race, published_at)
            if batch:
                since = batch[-1][1]
            elif has_more:
                async with self._turn:
                    await self._database.write_gently([_LOCK], _publish)
            else:
                return
            yield b""

    async def _line(self, race: str, published_at: int) -> bytes:
        """Readers take turns, and rest as long as they worked, so that many cost races no more than one."""
        async with self._turn:
            began = monotonic()
            line = await self._database.read_background(_line_of, race, published_at)
            await asyncio.sleep(monotonic() - began)
        return line


def _unpublished(connection: Connection, most: int = 1) -> list[tuple[str, int]]:
    # Written out, since a planner cannot match a bound value to a partial index.
    waiting = select(*races.c["id", "ended_at"]).where(text(TO_BE_PUBLISHED))
    ready = waiting.where(or_(races.c.day.is_(None), races.c.day < today()))
    return [(race, at) for race, at in connection.execute(ready.order_by(races.c.ended_at).limit(most))]


def _publish(connection: Connection) -> None:
    last, times = connection.scalar(select(last_published.c.at)) or 0, {}
    for race, ended_at in _unpublished(connection, BATCH):
        times[race] = last = max(ended_at, last + 1)
    if times:
        stamps = case(times, value=races.c.id)
        connection.execute(update(races).where(races.c.id.in_(times)).values(published_at=stamps))
        upsert(connection, last_published, [{"id": 1, "at": last}])


def _published_after(connection: Connection, since: int) -> list[tuple[str, int, bool]]:
    is_seen = exists().where(seats.c.race == races.c.id, is_visible(races, seats.c.player, STRANGER))
    is_public = is_seen & races.c.voided_at.is_(None) & (races.c.reason != "aborted")
    later = select(*races.c["id", "published_at"], is_public.label("is_public"))
    later = later.where(races.c.published_at > since)
    rows = connection.execute(later.order_by(races.c.published_at).limit(BATCH))
    return [(row.id, row.published_at, row.is_public) for row in rows]


def _line_of(connection: Connection, race: str, published_at: int) -> bytes:
    """Not through the `Archive`, whose cache is for the games that people are looking at."""
    loaded, now = journal.load(connection, [race], with_pauses).get(race), now_ms()
    if not isinstance(loaded, journal.LoadedRace) or loaded.race.is_secret(now):
        return b""
    if any(player.is_gone for player in loaded.players.values()):
        return b""
    record = record_of(loaded.race, loaded.players, now)
    return encode_json(PublishedRecord(**asdict(record), published_at=published_at)) + b"\n"
