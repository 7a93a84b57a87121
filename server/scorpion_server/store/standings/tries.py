"""Everybody's first try at one deal. It gives a shared win its table, and a daily deal its spread of times.

Nothing is kept for it but the games themselves, so a void or a ban takes effect at once.
"""

from datetime import date
from typing import Any

from msgspec import Struct
from sqlalchemy import ColumnElement, Connection, Subquery, func, select

from scorpion_core.wire.server_messages import Player
from scorpion_server.clock import DAY, MINUTE, SECOND, start_of
from scorpion_server.store.people.players import players_by_id
from scorpion_server.store.schema import players, races, seats

TABLE_LENGTH = 20
BARS = 10
#: A bar's width is the least of these with which nine times in ten fall short of the last, open-ended bar.
_BAR_WIDTHS_MS = (15 * SECOND, 30 * SECOND, MINUTE, 2 * MINUTE, 5 * MINUTE, 10 * MINUTE)
_NO_TIME_MS = 1000 * DAY

#: A ghost's seat counts as finished at 0.
IS_A_TRY = races.c.started_at.is_not(None) & seats.c.finished_at.is_distinct_from(0)


class Try(Struct):
    rank: int
    player: Player
    time_ms: int | None
    best: int | None


class TriesTable(Struct):
    players: int
    rows: list[Try]
    you: Try | None
    first_try: str | None


class Spread(Struct):
    players: int
    wins: int
    bar_ms: int
    bars: list[int]


def tables_of(connection: Connection, deal: str, readers: list[str | None]) -> list[TriesTable]:
    """As each of these players sees it. None stands for a stranger."""
    tries = _first_tries(deal)
    # Who is playing a deal at this moment is nobody's business.
    finished = select(tries).where(tries.c.finished_at.is_not(None)).subquery()
    order = func.row_number().over(order_by=_best_first(finished))
    ranked = select(finished, order.label("rank"), func.count().over().label("total")).subquery()
    ids = set(filter(None, readers))
    wanted = (ranked.c.rank <= TABLE_LENGTH) | ranked.c.player.in_(ids)
    found = connection.execute(select(ranked).where(wanted).order_by(ranked.c.rank)).all()
    known = players_by_id(connection, {row.player for row in found})
    rows = [Try(row.rank, known[row.player], row.time_ms, row.best) for row in found]
    total, best = found[0].total if found else 0, rows[:TABLE_LENGTH]
    own_rows = {row.player.id: row for row in rows}
    tables = {
        each: TriesTable(total, best, own_rows.get(each), first_try(connection, deal, each)) for each in ids
    }
    return [tables[reader] if reader else TriesTable(total, best, None, None) for reader in readers]


def spread_of(connection: Connection, deal: str, day: date) -> Spread:
    """Of the tries that were made at a daily deal on its day."""
    tries, finest = _first_tries(deal), _BAR_WIDTHS_MS[0]
    slots = select(tries.c.ranked, (tries.c.time_ms // finest).label("slot"))
    grouped = slots.where(tries.c.started_at < start_of(day) + DAY).subquery()
    counts = connection.execute(select(grouped, func.count()).group_by(*grouped.c)).all()
    times = [(slot * finest, count) for ranked, slot, count in counts if ranked and slot is not None]
    wins = sum(count for _, count in times)
    for bar_ms in _BAR_WIDTHS_MS:
        bars = [0] * BARS
        for time_ms, count in times:
            bars[min(time_ms // bar_ms, BARS - 1)] += count
        if 10 * bars[-1] <= wins:
            break
    return Spread(sum(count for *_, count in counts), wins, bar_ms, bars)


def first_try(connection: Connection, deal: str, player: str) -> str | None:
    """The game in which a player first saw a deal, however it ended."""
    games = select(races.c.id).join(seats, seats.c.race == races.c.id)
    own = games.where(races.c.deal == deal, seats.c.player == player, IS_A_TRY)
    first: str | None = connection.scalar(own.order_by(races.c.started_at, races.c.id).limit(1))
    return first


def _first_tries(deal: str) -> Subquery:
    number = func.row_number().over(partition_by=seats.c.player, order_by=races.c["started_at", "id"])
    numbered = (
        select(
            *seats.c["player", "finished_at", "time_ms", "best"],
            *races.c["started_at", "ranked", "voided_at"],
            number.label("number"),
        )
        .join(races, races.c.id == seats.c.race)
        .where(races.c.deal == deal, IS_A_TRY)
        .subquery()
    )
    # Games are numbered before any is left out, or voiding a first try would let the second count.
    return (
        select(numbered)
        .join(players, players.c.id == numbered.c.player)
        .where(numbered.c.number == 1, numbered.c.voided_at.is_(None), players.c.kind != "bot")
        .where(players.c.banned_at.is_(None), players.c.deleted_at.is_(None))
        .subquery()
    )


def _best_first(tries: Subquery) -> tuple[ColumnElement[Any], ...]:
    by_time, by_progress = func.coalesce(tries.c.time_ms, _NO_TIME_MS), -func.coalesce(tries.c.best, 0)
    return (by_time, by_progress, tries.c.finished_at, tries.c.player)
