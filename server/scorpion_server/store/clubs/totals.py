"""A season's points, added up from its events' placings. That is too slow for a write or the event loop."""

from array import array
from bisect import insort
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from async_lru import alru_cache
from sqlalchemy import Connection, bindparam, func, select

from scorpion_server.store.clubs.events import decode_placings
from scorpion_server.store.clubs.rows import banned_in
from scorpion_server.store.database import Database
from scorpion_server.store.driver import run
from scorpion_server.store.schema import club_events

#: The largest takes under 1 MB.
CACHED_SEASONS = 100

_IN_SEASON = (club_events.c.club == bindparam("club")) & (club_events.c.season == bindparam("season"))
_SIZE = select(func.count(), func.sum(club_events.c.counts)).where(_IN_SEASON)
_COUNTS = select(*club_events.c["id", "counts"]).where(_IN_SEASON, club_events.c.counts > 0)
_PLACINGS = select(*club_events.c["id", "counts", "placings"]).where(
    club_events.c.id.in_(bindparam("ids", expanding=True))
)


class Total(NamedTuple):
    points: int
    played: int


Totals: TypeAlias = Mapping[str, Total]


class SeasonState(NamedTuple):
    """All that a season's totals depend on."""

    club: str
    season: int
    best: int | None
    banned: frozenset[str]
    events: int
    #: How often its events' placings have been saved.
    counts: int


def state_of(connection: Connection, club: str, season: int, best: int | None) -> SeasonState:
    [(events, counts)] = run(connection, _SIZE, club=club, season=season)
    return SeasonState(club, season, best, banned_in(connection, club), events, counts or 0)


class SeasonTotals:
    """A change on any node gives the season another state, so nothing has to be forgotten."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._tally_of = lru_cache(maxsize=CACHED_SEASONS)(_Tally)
        self.of = alru_cache(maxsize=CACHED_SEASONS)(self._add_up)

    async def _add_up(self, state: SeasonState) -> Totals:
        # Background reads have one thread, so no two change a tally at once.
        tally = self._tally_of(state.club, state.season, state.banned)
        return await self._database.read_background(tally.totals, state.best)


class _Tally:
    """It reads only the events that are new to it, unless one that it has counted has changed."""

    def __init__(self, club: str, season: int, banned: frozenset[str]) -> None:
        self._club, self._season, self._banned = club, season, banned
        self._counted: dict[str, int] = {}
        #: What each player has won in each event, lowest first.
        self._scores: dict[str, array[int]] = {}

    def totals(self, connection: Connection, best: int | None) -> Totals:
        stored = dict(run(connection, _COUNTS, club=self._club, season=self._season))
        if not self._counted.items() <= stored.items():
            self._counted, self._scores = {}, {}
        if new := [event for event in stored if event not in self._counted]:
            rows = run(connection, _PLACINGS, ids=new)
            self._add(row.placings for row in rows)
            self._counted |= {row.id: row.counts for row in rows}
        return {
            player: Total(sum(own[-best:] if best else own), len(own)) for player, own in self._scores.items()
        }

    def _add(self, events: Iterable[bytes]) -> None:
        """An event gives a point for playing, and one for each player placed behind."""
        won: defaultdict[str, list[int]] = defaultdict(list)
        for placings in map(decode_placings, events):
            for player in self._banned:
                placings.pop(player, None)
            # Where players share a place, the last entry stands.
            points = dict(zip(sorted(placings.values()), range(len(placings), 0, -1), strict=True))
            for player, place in placings.items():
                won[player].append(points[place])
        for player, scores in won.items():
            if player in self._scores:
                for score in scores:
                    insort(self._scores[player], score)
            else:
                self._scores[player] = array("H", sorted(scores))
