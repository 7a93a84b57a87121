"""The rows that say which races there are, and who sits in them."""

from typing import Any

from msgspec import Struct, field
from sqlalchemy import Connection, bindparam, delete, insert, select, update

from scorpion_core.wire.server_messages import Player
from scorpion_server.clock import MINUTE, now_ms
from scorpion_server.races.summary import Summary
from scorpion_server.store.players import players_by_id
from scorpion_server.store.results import save_result
from scorpion_server.store.schema import players, races, seats

LIVE_LIST_LENGTH = 50
SOLO_LISTED_MS = 60 * MINUTE

_UPDATE = update(races).where(races.c.id == bindparam("race"))
_KEEP_PLAYER = (
    update(players)
    .where(players.c.id == bindparam("player"), players.c.expires_at.is_not(None))
    .values(expires_at=None)
)
_UNFINISHED = (
    select(
        races.c.id,
        races.c.mode,
        races.c.rules,
        races.c.status,
        races.c.day,
        races.c.created_at,
        races.c.rated,
    )
    .join(seats, seats.c.race == races.c.id)
    .where(seats.c.player == bindparam("player"), seats.c.finished_at.is_(None))
    .order_by(races.c.created_at.desc())
)


class OpenGame(Struct):
    race: str
    mode: str
    rules: str
    status: str
    day: str | None
    created_at: int
    rated: bool


class LiveRace(Struct):
    race: str
    mode: str
    rules: str
    boards: str
    rated: bool
    started_at: int
    limit_ms: int | None
    players: list[Player] = field(default_factory=list)


def add_race(connection: Connection, summary: Summary, origin: str | None) -> None:
    terms = summary.terms
    fixed = {
        "id": summary.race,
        "origin": origin,
        "mode": terms.mode,
        "rules": terms.rules,
        "boards": terms.boards,
        "day": terms.day,
        "listed": terms.listed,
        "rated": summary.rated,
        "limit_ms": terms.limit_ms,
        "created_at": summary.created_at,
    }
    connection.execute(insert(races), fixed | _changing(summary))
    for seat in range(len(summary.seats)):
        _add_seat(connection, summary, seat)


def save_summary(connection: Connection, summary: Summary) -> None:
    if not connection.execute(_UPDATE, {"race": summary.race, **_changing(summary)}).rowcount:
        return  # Its player deleted their account meanwhile.
    if summary.status == "waiting":
        connection.execute(delete(seats).where(seats.c.race == summary.race, seats.c.seat == 1))
        _add_seat(connection, summary, 1)
    elif summary.finish:
        save_result(connection, summary, summary.finish)


def _changing(summary: Summary) -> dict[str, Any]:
    return {
        "status": summary.status,
        "ranked": summary.ranked,
        "started_at": summary.started_at,
        "wake_at": summary.wake_at,
        "live_since": summary.started_at if summary.terms.listed and summary.status == "running" else None,
        "clock_ms": summary.clock_ms,
        "reason": summary.finish and summary.finish.reason,
        "score": summary.finish and summary.finish.score,
    }


def _add_seat(connection: Connection, summary: Summary, index: int) -> None:
    seat = summary.seats[index]
    if seat.player:
        # A ghost's seat is never an unfinished game of the player who was recorded.
        row = {
            "race": summary.race,
            "seat": index,
            "player": seat.player,
            "finished_at": 0 if seat.ghost else None,
        }
        connection.execute(insert(seats), row)
        connection.execute(_KEEP_PLAYER, {"player": seat.player})


def unfinished_games(connection: Connection, player: str) -> list[OpenGame]:
    return [OpenGame(*row) for row in connection.execute(_UNFINISHED, {"player": player})]


def races_to_wake(connection: Connection, now: int) -> list[str]:
    return list(connection.scalars(select(races.c.id).where(races.c.wake_at <= now)))


def live_races(connection: Connection) -> list[LiveRace]:
    shown = races.c["id", "mode", "rules", "boards", "rated", "started_at", "limit_ms"]
    newest = select(*shown).where(races.c.live_since.is_not(None)).order_by(races.c.live_since.desc())
    # A solo game may be left unfinished for good.
    solo = newest.where(races.c.mode == "solo", races.c.live_since > now_ms() - SOLO_LISTED_MS)
    live: dict[str, LiveRace] = {}
    for query in (newest.where(races.c.mode != "solo"), solo):
        live |= {
            row.id: LiveRace(*row) for row in connection.execute(query.limit(LIVE_LIST_LENGTH - len(live)))
        }
    taken = connection.execute(
        select(seats.c.race, seats.c.player).where(seats.c.race.in_(live)).order_by(seats.c.seat)
    )
    seated = taken.all()
    known = players_by_id(connection, {row.player for row in seated})
    for race, player in seated:
        live[race].players.append(known[player])
    return list(live.values())
