"""The games that the site may show to strangers unasked: listed ones, and wins that are on a leaderboard."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, exists, or_, select, text

from scorpion_core.rules.position import RuleSet
from scorpion_server.clock import MINUTE, now_ms, today
from scorpion_server.store.games.kinds import IS_ON_BOT_LADDER
from scorpion_server.store.games.visible_games import is_visible
from scorpion_server.store.people.players import BANNED
from scorpion_server.store.schema import players, races, seats
from scorpion_server.visibility import STRANGER

#: Only so many of the newest wins are looked at, so that the cost does not grow with the site's age.
WINS_SEARCHED = 500
#: The longest time limit. Only a solo game that was left lying is older.
_RUNNING_MS = 60 * MINUTE


class PublicWin(NamedTuple):
    race: str
    seat: int
    player: str
    is_bot: bool
    rules: RuleSet
    deal: str | None
    #: None if it had help, or was too fast for a person.
    time_ms: int | None
    finished_at: int


def public_wins(connection: Connection, most: int = WINS_SEARCHED) -> list[PublicWin]:
    """The one that began last comes first."""
    # Written out, since a planner cannot match a bound value to a partial index.
    solved = select(races).where(text("reason = 'solved'")).order_by(races.c.created_at.desc())
    won = solved.limit(WINS_SEARCHED).subquery()
    rows = connection.execute(
        select(
            *seats.c["race", "seat", "player"],
            players.c.kind == "bot",
            *won.c["rules", "deal"],
            *seats.c["time_ms", "finished_at"],
        )
        .select_from(won)
        .join(seats, seats.c.race == won.c.id)
        .join(players, players.c.id == seats.c.player)
        .where(seats.c.outcome == "won", players.c.deleted_at.is_(None), ~_has_banned_player(won.c.id))
        .where(won.c.voided_at.is_(None), or_(won.c.day.is_(None), won.c.day < today()))
        .where(is_visible(won, seats.c.player, STRANGER))
        .order_by(won.c.created_at.desc())
        .limit(most)
    )
    return list(map(PublicWin._make, rows))


def open_board_races(connection: Connection, most: int) -> list[str]:
    """Those now running: duels before bot races before solo games, and of each the oldest first."""
    running = select(races.c.id).where(races.c.live_since > now_ms() - _RUNNING_MS, races.c.boards == "open")
    order = (races.c.seat_count == 1, IS_ON_BOT_LADDER, races.c.live_since, races.c.id)
    return list(
        connection.scalars(running.where(~_has_banned_player(races.c.id)).order_by(*order).limit(most))
    )


def _has_banned_player(race: ColumnElement[str]) -> ColumnElement[bool]:
    seat = seats.alias()
    return exists().where(seat.c.race == race, seat.c.player.in_(BANNED))
