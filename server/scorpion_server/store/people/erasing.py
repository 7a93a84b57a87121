"""Deleting a deleted player's solo games, which may be too many for one transaction.

No reader finds a solo game once its player is deleted. The player stays in `erasures` until all are gone.
"""

from collections.abc import Sequence

from sqlalchemy import Connection, delete, insert, select, update

from scorpion_server.store.database import Database
from scorpion_server.store.games.kinds import IS_SOLO
from scorpion_server.store.pruning import GAMES_PER_BATCH, ROWS_PER_BATCH, delete_some_games
from scorpion_server.store.schema import erasures, races, seats

ERASE_EVERY_S = 5

_IS_MEASURED = seats.c.luck.is_not(None) | seats.c.performance.is_not(None)


def erase_games(connection: Connection, player: str) -> None:
    """Races belong to the opponent too, so they stay, under an id that no longer leads to anyone."""
    own = select(seats.c.race).where(seats.c.player == player)
    if connection.scalar(own.offset(GAMES_PER_BATCH).limit(1)) is None:
        _forget_measures(connection, player)
        games = _solo_games(connection, player)
        if delete_some_games(connection, games) == len(games):
            return
    unfinished = races.c.id.in_(own.where(seats.c.finished_at.is_(None)))
    connection.execute(update(races).where(unfinished, IS_SOLO).values(live_since=None, wake_at=None))
    if player not in _players_owed(connection):
        connection.execute(insert(erasures).values(player=player))


async def finish_erasures(database: Database) -> None:
    """Any number of nodes and commands may do so at once, and a kill loses nothing."""
    for player in await database.read_background(_players_owed):
        games = await database.read_background(_solo_games, player)
        while games:
            deleted = await database.write_gently([player], delete_some_games, games[:GAMES_PER_BATCH])
            del games[:deleted]
        measured = await database.read_background(_measured_games, player)
        for start in range(0, len(measured), ROWS_PER_BATCH):
            batch = measured[start : start + ROWS_PER_BATCH]
            await database.write_gently([player], _forget_measures, player, batch)
        await database.write_locking([player], _close, player)


def _players_owed(connection: Connection) -> Sequence[str]:
    return connection.scalars(select(erasures.c.player)).all()


def _solo_games(connection: Connection, player: str) -> list[str]:
    own = select(seats.c.race).join(races, races.c.id == seats.c.race).where(seats.c.player == player)
    # Neighbours by id share pages, so a batch rewrites fewer of them.
    return list(connection.scalars(own.where(IS_SOLO).order_by(seats.c.race)))


def _measured_games(connection: Connection, player: str) -> Sequence[str]:
    return connection.scalars(select(seats.c.race).where(seats.c.player == player, _IS_MEASURED)).all()


def _forget_measures(connection: Connection, player: str, games: Sequence[str] | None = None) -> None:
    own = update(seats).where(seats.c.player == player, _IS_MEASURED).values(luck=None, performance=None)
    connection.execute(own if games is None else own.where(seats.c.race.in_(games)))


def _close(connection: Connection, player: str) -> None:
    connection.execute(delete(erasures).where(erasures.c.player == player))
