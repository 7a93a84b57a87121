"""Contests on a site that `serve_inside` runs."""

from scorpion_server.store.contests.rows import contest_with
from tests.support.client import winning_line


async def open_contest(site, maker, *others, **wish):
    """With a place for each of these players unless `size` is given, all of whom enter it."""
    reply = await site.post("/api/contests", {"size": max(2, 1 + len(others)), **wish}, maker.token)
    assert reply.status == 200, reply
    for other in others:
        assert (await enter_contest(site, other, reply.body)).status == 200
    return reply.body


async def enter_contest(site, player, contest):
    path = f"/api/contests/{contest['contest']}/enter"
    return await site.post(path, {"invite": contest["invite"]}, player.token)


async def look_at(site, contest, reader=None):
    return await site.fetch(f"/api/contests/{contest['contest']}", reader and reader.token)


async def seed_of(site, contest):
    return (await site.server.database.read(contest_with, contest["contest"])).seed


async def start_go(player, contest):
    return (await player.create("none", contest=contest["contest"]))["race"]


async def solve(site, clock, player, contest, seconds):
    line, race = winning_line(await seed_of(site, contest)), await start_go(player, contest)
    clock.advance(seconds)
    await player.play(race, line)
    await player.result(race)
    return race


async def give_up(player, contest):
    race = await start_go(player, contest)
    await player.send("resign", race=race)
    await player.result(race)
    return race


async def pass_time(site, clock, seconds):
    clock.advance(seconds)
    await site.server.agenda.catch_up()
