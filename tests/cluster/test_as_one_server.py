"""What three healthy nodes share."""

import asyncio
import contextlib

import psycopg
from redis import Redis as Client

from rig.cluster import Cluster
from rig.programs import wait_until_ready
from scorpion_server.house_bots import HOUSE_BOTS
from scorpion_server.limits import SIGN_INS_PER_NAME
from scorpion_server.store.engines import open_engine, parse_url, writing
from scorpion_server.store.startup import REVISIONS
from tests.support.backends import Redis
from tests.support.client import LINE, PASSWORD, until, winning_line
from tests.support.peeking import live_seed
from tests.support.rivals import beat


def test_nodes_that_start_together_migrate_once(tmp_path, postgres):
    with Redis() as redis, contextlib.ExitStack() as stack:
        cluster = Cluster(tmp_path, postgres, redis, 3, "--no-bots")
        database = stack.enter_context(psycopg.connect(cluster.database_url, autocommit=True))
        engine = open_engine(parse_url(cluster.database_url))
        stack.callback(engine.dispose)

        def all_are_queuing():
            return database.execute("SELECT count(*) FROM pg_locks WHERE NOT granted").fetchone() == (3,)

        # Holding the write lock makes sure that each has found the database empty before any can fill it.
        with writing(engine, patient=True):
            for node in cluster.nodes:
                stack.callback(node.stop)
                node.launch()
            wait_until_ready(node.process, all_are_queuing, node.log.read_text)
        cluster.wait_until_healthy()
        assert database.execute("SELECT * FROM alembic_version").fetchall() == [(REVISIONS[-1],)]
        assert database.execute("SELECT count(*) FROM players").fetchone() == (len(HOUSE_BOTS),)
    assert [line for node in cluster.nodes for line in node.logged_errors()] == []


async def test_a_player_on_two_nodes_is_one_person_online_and_a_dead_node_has_none(cluster, site):
    first, second, third = cluster.urls

    async def online_is(count):
        return (await site.get("/api/lobby", url=first)).body.get("online") == count

    await until(lambda: online_is(0))
    ada = await site.player(url=first)
    await site.player(ada.credentials, url=third)
    await site.player(url=third)
    await site.player(await site.guest(kind="bot"), url=second)
    await until(lambda: online_is(2))
    cluster.nodes[2].kill()
    await until(lambda: online_is(1))


async def test_a_rival_is_online_on_another_node_until_that_is_killed(cluster, site):
    ann, bob = await site.player(url=cluster.urls[0]), await site.player(url=cluster.urls[2])
    await beat(site, ann, bob)

    async def is_online():
        return (await site.get("/api/me/rivals", ann.token, url=cluster.urls[0])).body["rivals"][0]["online"]

    await until(is_online)
    race = (await ann.create("friend", to=bob.id))["race"]
    item = (await bob.expect("inbox"))["item"]
    assert item["race"] == race
    await ann.send("follow", topics=["rivals"])
    await ann.settle()
    cluster.nodes[2].kill()
    await ann.expect("changed", what="rivals", despite=["unavailable"])
    assert await is_online() is False
    assert (await site.get("/api/me/inbox", bob.token, url=cluster.urls[1])).body["items"] == [item]


async def test_a_node_gets_an_event_once_however_many_of_its_sockets_follow(cluster, site):
    owner, crowded, idle = cluster.nodes
    race, host, _ = await site.race([await site.player(url=owner.url) for _ in range(2)])
    spectators = [await site.socket(url=crowded.url, binary=bool(n % 2)) for n in range(10)]
    for spectator in spectators:
        await spectator.ask("watch", race=race)
    await spectator.expect("audience", spectators=10)
    before = [node.metric("scorpion_node_items_total") for node in (crowded, idle)]

    await host.play(race, LINE[:20])
    for spectator in spectators:
        assert [(await spectator.expect("acted"))["move"] for _ in range(20)] == LINE[:20]
    assert crowded.metric("scorpion_node_items_total") == before[0] + 20
    assert idle.metric("scorpion_node_items_total") == before[1]


async def test_password_attempts_count_across_nodes(cluster, site):
    name = (await site.member())["player"]["name"]
    guess = {"name": name, "password": "not the password"}
    replies = await asyncio.gather(*(site.post("/api/login", guess) for _ in range(SIGN_INS_PER_NAME.most)))
    assert {reply.status for reply in replies} == {401}
    for url in cluster.urls:
        assert (await site.post("/api/login", {"name": name, "password": PASSWORD}, url=url)).status == 429


async def test_nodes_asked_at_once_for_the_first_daily_deal_agree(cluster, site):
    players = [await site.player(url=url) for url in cluster.urls]
    games = await asyncio.gather(*(player.create(daily=True) for player in players))
    assert len({game["race"] for game in games}) == 3
    assert len({game["commitment"] for game in games}) == len({game["day"] for game in games})
    elsewhere = await site.player(players[0].credentials, url=cluster.urls[1])
    assert (await elsewhere.create(daily=True))["race"] == games[0]["race"]


async def test_redis_holds_no_address(site, redis):
    await site.member()
    with Client.from_url(redis.url) as client:
        counters = client.keys("scorpion:count:*")
        assert counters
        assert [key for key in client.keys() if b"127.0.0.1" in key] == []  # noqa: SIM118
        assert all(client.ttl(key) != -1 for key in (*counters, "scorpion:salt"))


async def test_a_daily_deal_scouted_on_one_node_is_flagged_when_won_on_another(cluster, site):
    scout, winner = [await site.player(url=url) for url in cluster.urls[:2]]
    await scout.create(daily=True)
    race = (await winner.create(daily=True))["race"]
    await winner.play(race, winning_line(live_seed(cluster.database_url, race)))
    with psycopg.connect(cluster.database_url, autocommit=True) as database:

        async def kinds():
            return database.execute("SELECT kind FROM flags WHERE race = %s", [race]).fetchall()

        assert ("address",) in await until(kinds)
