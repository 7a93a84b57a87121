"""What only the database knows."""

from sqlalchemy import select

from scorpion_server.store.games import journal
from scorpion_server.store.schema import flags, races
from scorpion_server.store.startup import open_database
from tests.support.client import until, winning_line


def live_seed(database_url, race):
    with open_database(database_url) as engine, engine.connect() as connection:
        return journal.load(connection, [race])[race].race.options.deal.seed


def line_of(site, race):
    """A winning line of a classic game on a site that `serve_inside` runs."""
    return winning_line(site.server.node.rooms.runners[race].room.race.options.deal.seed)


async def win_solo(site, clock, socket, seconds=100, **wish):
    """Win a game on the server's own deal in so many seconds, and return its last state."""
    race = (await socket.create("none", **wish))["race"]
    clock.advance(seconds)
    await socket.play(race, line_of(site, race))
    return await socket.expect("race", race=race, status="finished")


async def rows_of(site, query):
    return await site.server.database.read(lambda connection: connection.execute(query).all())


async def screened_flags(site):
    """The moderators' queue, by kind, once every finished game has been screened."""

    async def is_done():
        await site.server.screener.catch_up()
        waiting = select(races.c.id).where(races.c.status == "finished", races.c.screen_at.is_not(None))
        return not await rows_of(site, waiting)

    await until(is_done)
    return await rows_of(site, select(flags).order_by(flags.c.kind))
