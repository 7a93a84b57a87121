"""Taking a finished game out of everything that it counts for, and putting it back."""

from typing import NamedTuple

from sqlalchemy import Connection, select, update

from scorpion_core.wire.errors import RefusalError
from scorpion_server.clock import now_ms
from scorpion_server.ids import is_id
from scorpion_server.store.clubs.recounting import recount_event_of
from scorpion_server.store.games.erased_games import IS_ERASED
from scorpion_server.store.people.players import change
from scorpion_server.store.rivals.scores import recount_game
from scorpion_server.store.schema import races, seats
from scorpion_server.store.standings.beaten import take_back
from scorpion_server.store.standings.recount import Recount


class Voidable(NamedTuple):
    is_voided: bool
    #: Ghosts aside. Even a game given up without a move counts for the bots' board.
    players: list[str]
    winner: str | None


def voidable(connection: Connection, race: str) -> Voidable:
    query = select(*races.c["status", "voided_at"], *seats.c["player", "outcome", "finished_at"]).where(
        races.c.id == race, ~IS_ERASED
    )
    rows = connection.execute(query.join(seats, seats.c.race == races.c.id)).all() if is_id(race) else []
    if not rows:
        raise RefusalError("no_such_race")
    if rows[0].status != "finished":
        raise RefusalError("game_not_over")
    winner = next((row.player for row in rows if row.outcome == "won"), None)
    return Voidable(rows[0].voided_at is not None, [row.player for row in rows if row.finished_at], winner)


def set_voided(connection: Connection, race: str, recounts: list[Recount], *, voided: bool) -> None:
    """Takes a recount for each of the game's players. The caller holds their locks."""
    connection.execute(update(races).where(races.c.id == race).values(voided_at=now_ms() if voided else None))
    if voided:
        take_back(connection, race)
    # If the game counts again, the recounts fill these in.
    rated = update(seats).where(seats.c.race == race, seats.c.rating.is_not(None))
    connection.execute(rated.values(rating=None, rating_change=0))
    for recount in recounts:
        recount.save(connection)
    recount_game(connection, race)
    recount_event_of(connection, race)
    # This is how a party that is in memory hears of it.
    for player in connection.scalars(select(seats.c.player).where(seats.c.race == race)).all():
        change(connection, player)
