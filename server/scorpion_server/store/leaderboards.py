"""Every leaderboard is a slice of one ordered table, so a page costs the same however many games exist."""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import Literal, TypeAlias

from msgspec import Struct
from sqlalchemy import Connection, delete, func, insert, select, tuple_

from scorpion_core.wire.server_messages import Player, RatingChange
from scorpion_server.store.players import players_by_id
from scorpion_server.store.schema import bests, players

Period: TypeAlias = Literal["day", "week", "all"]

PAGE_LENGTH = 50
RATING_BOARD = "rating"
_BELOW_THE_SETTLED = 1_000_000

_ORDER = bests.c["standing", "at", "player"]
_BANNED = select(players.c.id).where(players.c.banned_at.is_not(None))


class Row(Struct):
    rank: int
    player: Player
    value: int
    race: str
    provisional: bool


class Page(Struct):
    rows: list[Row]
    you: Row | None
    more: bool


def score_board(rules: str, period: Period, day: date) -> str:
    monday = day - timedelta(days=day.weekday())
    return {"all": f"all:{rules}", "week": f"week:{monday}:{rules}", "day": f"day:{day}:{rules}"}[period]


def daily_board(day: str) -> str:
    return f"daily:{day}"


def boards_of_win(rules: str, won_on: date, daily: str | None) -> list[str]:
    boards = [score_board(rules, period, won_on) for period in ("all", "week", "day")]
    # Once its day is over, a daily deal's solution is public.
    return [*boards, daily_board(daily)] if daily == won_on.isoformat() else boards


def enter_score(
    connection: Connection, boards: Iterable[str], player: str, score: int, race: str, at: int
) -> None:
    unbeaten = select(bests.c.board).where(
        bests.c.board.in_(boards), bests.c.player == player, bests.c.value >= score
    )
    row = {"standing": -score, "value": score, "provisional": False, "race": race, "at": at}
    _replace(connection, set(boards) - set(connection.scalars(unbeaten)), player, row)


def enter_rating(connection: Connection, player: str, rating: RatingChange, race: str, at: int) -> None:
    standing = _BELOW_THE_SETTLED * rating.provisional - rating.after
    row = {
        "standing": standing,
        "value": rating.after,
        "provisional": rating.provisional,
        "race": race,
        "at": at,
    }
    _replace(connection, {RATING_BOARD}, player, row)


def _replace(connection: Connection, boards: set[str], player: str, row: dict[str, object]) -> None:
    if boards:
        connection.execute(delete(bests).where(bests.c.board.in_(boards), bests.c.player == player))
        connection.execute(insert(bests), [{"board": board, "player": player, **row} for board in boards])


def page_of(connection: Connection, board: str, page: int, caller: Player | None) -> Page:
    skipped = (page - 1) * PAGE_LENGTH
    entries = select(bests).where(bests.c.board == board, bests.c.player.not_in(_BANNED))
    found = connection.execute(entries.order_by(*_ORDER).offset(skipped).limit(PAGE_LENGTH + 1)).all()
    known = players_by_id(connection, {row.player for row in found})
    rows = [
        Row(rank, known[row.player], row.value, row.race, row.provisional)
        for rank, row in enumerate(found[:PAGE_LENGTH], skipped + 1)
    ]
    return Page(rows, _own_row(connection, board, caller) if caller else None, len(found) > PAGE_LENGTH)


def _own_row(connection: Connection, board: str, caller: Player) -> Row | None:
    own = connection.execute(select(bests).where(bests.c.board == board, bests.c.player == caller.id)).first()
    if own is None:
        return None
    ahead = tuple_(*_ORDER) < tuple_(own.standing, own.at, own.player)
    # Counting everyone and then the banned lets the first count run over the index alone.
    everyone = connection.execute(select(func.count()).where(bests.c.board == board, ahead)).scalar_one()
    banned = select(ahead).where(bests.c.board == board, bests.c.player.in_(_BANNED))
    return Row(1 + everyone - sum(connection.scalars(banned)), caller, own.value, own.race, own.provisional)
