"""A deal's table and a day's spread, for however many readers.

Each goes through every game on the deal, so those who ask at the same time share one read. Nothing is
cached: a read begins after its readers have asked, and so has the win that they have just made.
"""

import asyncio
from collections.abc import Callable
from datetime import date
from functools import lru_cache
from time import monotonic
from typing import Generic, TypeVar

from sqlalchemy import Connection

from scorpion_server.batching import Batcher
from scorpion_server.store.database import Database
from scorpion_server.store.standings import dailies, tries

Subject = TypeVar("Subject")
Reader = TypeVar("Reader")
Answer = TypeVar("Answer")

#: After a read, its subject is left alone for this many times as long, so it takes a quarter of a core.
REST_PER_READ = 3
LONGEST_REST_S = 2
_READERS_AT_ONCE = 500
_SUBJECTS_KEPT = 200


class _PacedRead(Generic[Subject, Reader, Answer]):
    def __init__(
        self,
        database: Database,
        query: Callable[[Connection, Subject, list[Reader]], list[Answer]],
        subject: Subject,
    ) -> None:
        self._database = database
        self._query = query
        self._subject = subject
        self._rested_at = 0.0
        self.submit = Batcher(self._read, _READERS_AT_ONCE).submit

    async def _read(self, readers: list[Reader]) -> list[Answer]:
        await asyncio.sleep(self._rested_at - monotonic())
        return await self._database.read_background(self._timed_query, readers)

    def _timed_query(self, connection: Connection, readers: list[Reader]) -> list[Answer]:
        began = monotonic()
        answers = self._query(connection, self._subject, readers)
        ended = monotonic()
        self._rested_at = ended + min(REST_PER_READ * (ended - began), LONGEST_REST_S)
        return answers


class DealTables:
    def __init__(self, database: Database) -> None:
        self._tables = lru_cache(_SUBJECTS_KEPT)(lambda deal: _PacedRead(database, tries.tables_of, deal))
        self._spreads = lru_cache(_SUBJECTS_KEPT)(lambda day: _PacedRead(database, _spreads_on, day))

    async def table(self, deal: str, reader: tries.TableReader) -> tries.TriesTable:
        return await self._tables(deal).submit(reader)

    async def spread(self, day: date) -> tries.Spread:
        return await self._spreads(day).submit(None)


def _spreads_on(connection: Connection, day: date, readers: list[None]) -> list[tries.Spread]:
    return [dailies.spread_on(connection, day)] * len(readers)
