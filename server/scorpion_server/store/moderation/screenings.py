"""Which games wait to be screened for cheating, and what the signals need of a player's other games."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from sqlalchemy import Connection, select, update

from scorpion_server.clock import MINUTE
from scorpion_server.store.games.erased_games import IS_ERASED
from scorpion_server.store.games.journal import journals_of
from scorpion_server.store.schema import races, seats

#: A game that is not over by then is screened as it stands. Players leave their unlucky games unfinished.
UNFINISHED_AFTER_MS = 60 * MINUTE
#: A node that takes a game has this long, and then any other may take it.
TAKEN_FOR_MS = 5 * MINUTE
LUCK_WINDOW = 200

_SEATS_AND_RACES = seats.join(races, races.c.id == seats.c.race)


class Unscreened(NamedTuple):
    race: str
    players: list[str]


class GameLuck(NamedTuple):
    race: str
    luck: float
    is_finished: bool


class RatedRace(NamedTuple):
    race: str
    opponent: str
    #: Whether it was won because the opponent gave up, or never moved.
    was_given: bool


def due(connection: Connection, now: int, most: int) -> list[Unscreened]:
    found: dict[str, list[str]] = {}
    for status, until in (("finished", now), ("running", now - UNFINISHED_AFTER_MS)):
        waiting = select(races.c.id).where(races.c.status == status, races.c.screen_at <= until)
        oldest = waiting.order_by(races.c.screen_at).limit(most)
        for race, player in connection.execute(
            select(*seats.c["race", "player"]).where(seats.c.race.in_(oldest))
        ):
            found.setdefault(race, []).append(player)
    return [Unscreened(*each) for each in found.items()]


def take(connection: Connection, games: Sequence[Unscreened], now: int) -> list[Unscreened]:
    """Those that no other node has taken meanwhile. The caller holds their players' locks."""
    free = select(races.c.id).where(races.c.id.in_([game.race for game in games]), races.c.screen_at <= now)
    taken = set(connection.scalars(free))
    connection.execute(update(races).where(races.c.id.in_(taken)).values(screen_at=now + TAKEN_FOR_MS))
    return [game for game in games if game.race in taken]


def close(connection: Connection, race: str) -> bool:
    """False if the game has been screened already, or deleted."""
    waiting = update(races).where(races.c.id == race, races.c.screen_at.is_not(None))
    was_waiting = connection.execute(waiting.values(screen_at=None)).rowcount == 1
    return was_waiting and not connection.scalar(select(IS_ERASED).where(races.c.id == race))


def journal_of(connection: Connection, race: str) -> list[bytes]:
    return journals_of(connection, [race]).get(race, [])


def is_voided(connection: Connection, race: str) -> bool:
    return connection.scalar(select(races.c.voided_at).where(races.c.id == race)) is not None


def save_luck(connection: Connection, race: str, player: str, luck: float | None) -> None:
    connection.execute(update(seats).where(seats.c.race == race, seats.c.player == player).values(luck=luck))


def forget_luck(connection: Connection, player: str, games: Sequence[str]) -> None:
    connection.execute(
        update(seats).where(seats.c.player == player, seats.c.race.in_(games)).values(luck=None)
    )


def luck_so_far(connection: Connection, player: str) -> list[GameLuck]:
    """In the order of opening, up to the first game that waits: which ones end first depends on luck."""
    own = (
        select(*seats.c["race", "luck", "finished_at"], *races.c["created_at", "screen_at", "voided_at"])
        .select_from(_SEATS_AND_RACES)
        .where(seats.c.player == player)
        .limit(LUCK_WINDOW)
    )
    latest = own.where(seats.c.finished_at > 0).order_by(seats.c.finished_at.desc())
    rows = [*connection.execute(latest), *connection.execute(own.where(seats.c.finished_at.is_(None)))]
    rows.sort(key=lambda row: row.created_at)
    return [
        GameLuck(row.race, row.luck, row.finished_at is not None)
        for row in takewhile(lambda row: row.screen_at is None, rows)
        if row.luck is not None and row.voided_at is None
    ]


def luck_of_finished(connection: Connection, player: str) -> dict[str, float]:
    """An unfinished game's would say whether it can still be won."""
    own = select(*seats.c["race", "luck"]).where(seats.c.player == player, seats.c.finished_at > 0)
    return dict(connection.execute(own.where(seats.c.luck.is_not(None))).all())


def rated_races(connection: Connection, player: str, most: int) -> list[RatedRace]:
    other = seats.alias()
    latest = (
        select(*seats.c["race", "opponent", "outcome"], *races.c["contested", "reason"], other.c.moves)
        .select_from(_SEATS_AND_RACES)
        .join(other, (other.c.race == seats.c.race) & (other.c.seat != seats.c.seat))
        .where(seats.c.player == player, seats.c.rating.is_not(None), races.c.voided_at.is_(None))
        .order_by(seats.c.finished_at.desc())
    )
    found = []
    for row in connection.execute(latest.limit(most)):
        # A slow opponent may have made few moves by the time the deal is solved.
        was_no_race = not row.contested and (row.reason != "solved" or not row.moves)
        found.append(RatedRace(row.race, row.opponent, row.outcome == "won" and was_no_race))
    return found
