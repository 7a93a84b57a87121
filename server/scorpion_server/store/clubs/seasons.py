"""A season's table. It is added up from its events' placings whenever those, or a ban, have changed."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Collection, Mapping
from typing import NamedTuple, TypeAlias

from async_lru import alru_cache
from sqlalchemy import Connection, func, select, update

from scorpion_core.wire.errors import RefusalError
from scorpion_server.clock import now_ms
from scorpion_server.store.clubs.events import decode_placings
from scorpion_server.store.clubs.rows import StoredClub, banned_in, members_of, tell_members
from scorpion_server.store.database import Database
from scorpion_server.store.inserts import upsert
from scorpion_server.store.schema import club_events, club_finals, clubs

CACHED_SEASONS = 200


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
    #: How often its events' placings have been saved.
    counts: int = 0


class SeasonTotals:
    """A change on any node gives the season another state, so nothing has to be forgotten."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self.of = alru_cache(maxsize=CACHED_SEASONS)(self._add_up)

    async def _add_up(self, state: SeasonState) -> Totals:
        return await self._database.read_background(totals_of, state)


def state_of(connection: Connection, club: StoredClub) -> tuple[SeasonState, int]:
    """With the number of its events."""
    held = select(func.count(), func.coalesce(func.sum(club_events.c.counts), 0))
    events, counts = connection.execute(held.filter_by(club=club.id, season=club.season)).one()
    return SeasonState(club.id, club.season, club.best, banned_in(connection, club.id), counts), events


def totals_of(connection: Connection, state: SeasonState) -> Totals:
    """An event gives a point for playing, and one for each player placed behind."""
    scores: defaultdict[str, list[int]] = defaultdict(list)
    counted = select(club_events.c.placings).filter_by(club=state.club, season=state.season)
    for stored in connection.scalars(counted.where(club_events.c.counts > 0)):
        placings = decode_placings(stored)
        for player in state.banned:
            placings.pop(player, None)
        places = sorted(placings.values())
        for player, place in placings.items():
            scores[player].append(1 + len(places) - bisect_right(places, place))
    return {
        player: Total(sum(sorted(points, reverse=True)[: state.best]), len(points))
        for player, points in scores.items()
    }


def ranked(totals: Totals, among: Collection[str]) -> list[tuple[int, str]]:
    """The rank of each who has played, best first. Equal points share one."""
    shown = sorted((each for each in among if each in totals), key=lambda each: -totals[each].points)
    marks = [-totals[each].points for each in shown]
    return [(bisect_left(marks, mark) + 1, player) for mark, player in zip(marks, shown, strict=True)]


def count_best(connection: Connection, club: StoredClub, best: int | None) -> None:
    connection.execute(update(clubs).filter_by(id=club.id).values(best=best))
    tell_members(connection, club.id)


def close_season(connection: Connection, club: StoredClub) -> None:
    """Events under way count for the next. The caller holds the lock over all writes."""
    totals = totals_of(connection, state_of(connection, club)[0])
    players = [player for player in members_of(connection, club.id) if player in totals]
    if not players:
        raise RefusalError("season_empty")
    _save_finals(connection, club.id, club.season, club.best, now_ms(), totals, players)
    under_way = update(club_events).filter_by(club=club.id, status="open")
    connection.execute(under_way.values(season=club.season + 1))
    connection.execute(update(clubs).filter_by(id=club.id).values(season=club.season + 1))
    tell_members(connection, club.id)


def recount_finals(connection: Connection, club: str, season: int) -> None:
    """A closed season keeps its players, but a void or a merger still changes their points."""
    rows = connection.execute(select(club_finals).filter_by(club=club, season=season)).all()
    if rows:
        best, closed_at = rows[0].best, rows[0].closed_at
        totals = totals_of(connection, SeasonState(club, season, best, banned_in(connection, club)))
        _save_finals(connection, club, season, best, closed_at, totals, [row.player for row in rows])


def _save_finals(
    connection: Connection,
    club: str,
    season: int,
    best: int | None,
    closed_at: int,
    totals: Totals,
    players: Collection[str],
) -> None:
    ranks = {player: rank for rank, player in ranked(totals, players)}
    shared = {"club": club, "season": season, "best": best, "closed_at": closed_at}
    rows = [
        {**shared, "player": each, "rank": ranks.get(each), **totals.get(each, Total(0, 0))._asdict()}
        for each in players
    ]
    upsert(connection, club_finals, rows)
