"""Recent wins that the site may show to strangers: those of listed games, and those on a leaderboard."""

from typing import NamedTuple

from sqlalchemy import Connection, exists, or_, select, text

from scorpion_core.rules.position import RuleSet
from scorpion_server.clock import today
from scorpion_server.store.schema import bests, players, races, seats

#: Only so many of the newest wins are looked at, so that the cost does not grow with the site's age.
WINS_SEARCHED = 500


class PublicWin(NamedTuple):
    race: str
    seat: int
    player: str
    is_bot: bool
    rules: RuleSet
    clock_ms: int
    finished_at: int


def public_wins(connection: Connection, most: int = WINS_SEARCHED) -> list[PublicWin]:
    """The one that began last comes first."""
    # Written out, since a planner cannot match a bound value to a partial index.
    solved = select(races).where(text("reason = 'solved'")).order_by(races.c.created_at.desc())
    won = solved.limit(WINS_SEARCHED).subquery()
    any_seat, anybody = seats.alias(), players.alias()
    is_on_a_board = exists().where(bests.c.player == seats.c.player, bests.c.race == won.c.id)
    has_banned_player = exists().where(
        any_seat.c.race == won.c.id, anybody.c.id == any_seat.c.player, anybody.c.banned_at.is_not(None)
    )
    rows = connection.execute(
        select(
            *seats.c["race", "seat", "player"],
            players.c.kind == "bot",
            *won.c["rules", "clock_ms"],
            seats.c.finished_at,
        )
        .select_from(won)
        .join(seats, seats.c.race == won.c.id)
        .join(players, players.c.id == seats.c.player)
        .where(seats.c.outcome == "won", players.c.deleted_at.is_(None), ~has_banned_player)
        .where(won.c.voided_at.is_(None), or_(won.c.day.is_(None), won.c.day < today()))
        .where(or_(won.c.listed, is_on_a_board))
        .order_by(won.c.created_at.desc())
        .limit(most)
    )
    return [PublicWin(*row) for row in rows]
