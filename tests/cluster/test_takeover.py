"""A race outlives the node that owns it."""

import pytest

from scorpion_server.races.events import Entrant
from scorpion_server.store.engines import writing
from scorpion_server.store.games.creation import RacePlan, open_races
from scorpion_server.store.startup import open_database
from tests.support.client import LINE, start, until
from tests.support.race_options import race_options

OUTAGE = ("unavailable",)


def open_short_race(cluster, players, limit_ms):
    """The protocol allows no limit under a minute, which is long for a test."""
    options = race_options("friend", boards="open", limit_ms=limit_ms, countdown_ms=0)
    plan = RacePlan(options, tuple(Entrant(player.id) for player in players))
    with open_database(cluster.database_url) as engine, writing(engine) as connection:
        return open_races(connection, [plan], "nobody")[0]


async def test_a_race_that_nobody_follows_is_taken_over_and_ends_at_its_limit(cluster, site):
    owner, survivor, _ = cluster.nodes
    leader, other = players = [await site.player(url=owner.url) for _ in range(2)]
    race = open_short_race(cluster, players, limit_ms=6000)
    await start(race, leader, other)
    await leader.play(race, LINE[:10])
    assert cluster.owner_of(race) is owner
    owner.kill()

    async def finished():
        """Reading a record wakes no race."""
        reply = await site.get(f"/api/races/{race}", url=survivor.url)
        return reply.status == 200 and reply.body

    assert not await finished()
    record = await until(finished)
    assert (record["result"]["winner"], record["result"]["reason"], record["clock_ms"]) == (0, "time", 6000)
    assert [action["move"] for action in record["seats"][0]["actions"]] == LINE[:10]
    assert (await site.get(f"/api/players/{leader.id}", url=survivor.url)).body["stats"]["races_won"] == 1


@pytest.mark.parametrize("lease", ["runs out", "is lost by Redis"])
async def test_a_frozen_owner_that_wakes_stores_and_announces_nothing(cluster, site, lease):
    """If Redis loses the lease, the owner wakes believing in it, and only the journal's key stops it."""
    owner, heir, third = cluster.nodes
    race, host, friend = await site.race([await site.player(url=owner.url) for _ in range(2)])
    spectator, new_host = await site.socket(url=third.url), await site.player(host.credentials, url=heir.url)
    await spectator.ask("watch", race=race)
    await host.play(race, LINE[:2])

    owner.freeze()
    await host.send("act", race=race, n=3, move="restart")
    if lease == "is lost by Redis":
        cluster.redis.run("ZREM", "scorpion:nodes", owner.lease)

    async def is_taken_over():
        return cluster.owner_of(race) in (heir, third)

    await until(is_taken_over)
    await new_host.ask("join", race=race)
    await new_host.play(race, LINE[2:4], first=3)
    owner.thaw()

    for socket in (host, friend):
        await socket.expect("race", lambda state: state["seats"][0]["n"] == 4, despite=OUTAGE)
    await new_host.play(race, LINE[4:], first=5)
    for socket in (host, friend, spectator):
        await socket.expect("race", status="finished", despite=OUTAGE)
        assert "restart" not in [message.get("move") for message in socket.seen]
    record = await site.fetch(f"/api/races/{race}")
    assert [action["move"] for action in record["seats"][0]["actions"]] == LINE


async def test_a_killed_node_loses_its_lease_at_once_and_a_frozen_one_keeps_it(cluster):
    killed, frozen, _ = cluster.nodes
    frozen.freeze()
    killed.kill()
    # Neither can now run out by itself.
    cluster.redis.run("ZADD", "scorpion:nodes", "XX", "+inf", killed.lease, "+inf", frozen.lease)

    async def is_dropped():
        return not cluster.redis.run("ZSCORE", "scorpion:nodes", killed.lease)

    await until(is_dropped)
    assert cluster.redis.run("ZSCORE", "scorpion:nodes", frozen.lease)
