"""How well a player played each first try. A measure is kept with its seat, and all else is worked out as it
is read, so a void or a merger takes effect at once."""

from typing import NamedTuple

import msgspec
from sqlalchemy import Connection, Subquery, func, or_, select, update

from scorpion_core.coach.performance import Performance
from scorpion_server.clock import today
from scorpion_server.store.games.secret_deals import is_in_open_contest
from scorpion_server.store.schema import players, races, seats
from scorpion_server.store.standings.tries import first_tries

#: Older games are not measured any more, so that a long past makes nobody wait.
GAMES_MEASURED = 50
GAMES_READ = 100

#: Stored for a game that was looked at and does not count.
_UNCOUNTED = b""
_decode = msgspec.msgpack.Decoder(Performance).decode


class MeasuredGame(NamedTuple):
    race: str
    at: int
    performance: Performance


class Bests(NamedTuple):
    time_ms: int | None
    moves: int | None


def measured_games(connection: Connection, player: str) -> list[MeasuredGame]:
    """The latest that count, oldest first."""
    tries = _counted_tries(player)
    counted = select(*tries.c["race", "finished_at", "performance"]).where(tries.c.performance != _UNCOUNTED)
    rows = connection.execute(
        counted.order_by(tries.c.finished_at.desc(), tries.c.race).limit(GAMES_READ)
    ).all()
    return [MeasuredGame(race, at, _decode(body)) for race, at, body in reversed(rows)]


def performances_of(connection: Connection, player: str) -> dict[str, Performance]:
    """All that are stored, by game."""
    own = select(*seats.c["race", "performance"]).where(seats.c.player == player)
    return {
        race: _decode(body) for race, body in connection.execute(own.where(seats.c.performance != _UNCOUNTED))
    }


def unmeasured_seats(connection: Connection, player: str) -> list[tuple[str, int]]:
    """The latest first."""
    tries = _counted_tries(player)
    latest = select(tries).order_by(tries.c.finished_at.desc()).limit(GAMES_MEASURED).subquery()
    # A measure would tell of cards in a secret deal that only its solvers have seen.
    is_public = or_(latest.c.day.is_(None), latest.c.day < today()) & ~is_in_open_contest(latest.c.deal)
    is_known = or_(latest.c.solved, is_public)
    waiting = select(*latest.c["race", "seat"]).where(latest.c.performance.is_(None), is_known)
    return [(race, seat) for race, seat in connection.execute(waiting.order_by(latest.c.finished_at.desc()))]


def save_performance(
    connection: Connection, race: str, seat: int, player: str, performance: Performance | None
) -> None:
    living = select(players.c.id).where(players.c.id == player, players.c.deleted_at.is_(None))
    body = msgspec.msgpack.encode(performance) if performance else _UNCOUNTED
    own = update(seats).where(seats.c.race == race, seats.c.seat == seat, seats.c.player.in_(living))
    connection.execute(own.values(performance=body))


def bests_before(connection: Connection, player: str, at: int) -> Bests:
    """Of their earlier wins at a first try. One that was never measured is taken to count."""
    tries = _counted_tries(player)
    least = select(func.min(tries.c.time_ms), func.min(tries.c.moves)).where(tries.c.finished_at < at)
    wins = least.where(tries.c.time_ms > 0, tries.c.performance.is_distinct_from(_UNCOUNTED))
    return Bests(*connection.execute(wins).one())


def _counted_tries(player: str) -> Subquery:
    """Those that are finished, and not voided."""
    tries = first_tries(
        seats.c.player == player,
        *seats.c["seat", "finished_at", "solved", "time_ms", "moves", "performance"],
        *races.c["day", "deal", "status", "voided_at"],
    )
    return select(tries).where(tries.c.status == "finished", tries.c.voided_at.is_(None)).subquery()
