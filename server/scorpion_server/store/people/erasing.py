"""Deleting a player."""

from sqlalchemy import Connection, delete, select

from scorpion_server.store.games.parties import erase_member
from scorpion_server.store.moderation.addresses import disown_addresses
from scorpion_server.store.moderation.flags import erase_flags
from scorpion_server.store.moderation.moderation_log import erase_from_log
from scorpion_server.store.moderation.screenings import forget_luck
from scorpion_server.store.people.owned_bots import bots_of
from scorpion_server.store.people.players import mark_deleted
from scorpion_server.store.pruning import delete_games
from scorpion_server.store.schema import bests, bot_games, races, ratings, seats, stats


def erase(connection: Connection, player: str) -> None:
    """Races belong to the opponent too, so they stay, under an id that no longer leads to anyone."""
    for bot in bots_of(connection, player):
        erase(connection, bot.player.id)
    solo = select(seats.c.race).join(races, races.c.id == seats.c.race)
    games = list(
        connection.scalars(solo.where(seats.c.player == player, races.c.mode.in_(["solo", "daily"])))
    )
    for start in range(0, len(games), 500):
        delete_games(connection, games[start : start + 500])
    forget_luck(connection, player)
    disown_addresses(connection, player)
    for table in (stats, ratings, bests, bot_games):
        connection.execute(delete(table).where(table.c.player == player))
    erase_member(connection, player)
    erase_flags(connection, player)
    erase_from_log(connection, player)
    mark_deleted(connection, player)
