"""What only the database knows."""

from scorpion_server.store import journal
from scorpion_server.store.startup import open_database
from tests.support.client import winning_line


def live_seed(database_url, race):
    with open_database(database_url) as engine, engine.connect() as connection:
        return journal.load(connection, [race])[race].race.options.seed


def line_of(site, race):
    """A winning line of a classic game on a site that `serve_inside` runs."""
    return winning_line(site.server.node.rooms.runners[race].room.race.options.seed)


async def win_solo(site, clock, socket, seconds=100, **wish):
    """Win a game on the server's own deal in so many seconds, and return its last state."""
    race = (await socket.create("none", **wish))["race"]
    clock.advance(seconds)
    await socket.play(race, line_of(site, race))
    return await socket.expect("race", race=race, status="finished")
