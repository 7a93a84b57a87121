"""The compose file's commands and proxy configuration, at work."""

import asyncio
import http.client

import pytest

from rig.server import METRICS_TOKEN, is_healthy
from scorpion_server.limits import GUESTS_PER_ADDRESS
from tests.deploy.compose import NODES, Stack, read_compose
from tests.support.backends import Postgres
from tests.support.client import LINE, WINNABLE, Site, until

OUTER_PROXY = "127.0.0.2"


@pytest.fixture(scope="module")
def stack(tmp_path_factory):
    services = read_compose(OUTER_PROXY=OUTER_PROXY, SCORPION_METRICS_TOKEN=METRICS_TOKEN)["services"]
    with (
        Postgres() as postgres,
        Stack(services, tmp_path_factory.mktemp("stack"), postgres.new_database()) as stack,
    ):
        stack.postgres = postgres
        stack.up()
        yield stack


@pytest.fixture
async def site(stack):
    async with Site(stack.urls["proxy"]) as site:
        yield site


def ask(stack, method, path, headers=None, source="127.0.0.1", service="proxy"):
    """Unlike other clients, this one sends a path as it is given."""
    connection = http.client.HTTPConnection(
        "127.0.0.1", int(stack.ports[service]), source_address=(source, 0)
    )
    connection.request(method, path, headers=headers or {})
    reply = connection.getresponse()
    reply.text = reply.read().decode()
    connection.close()
    return reply


async def test_friends_race_through_the_proxy_from_both_nodes(stack, site):
    guests = [await site.guest(), await site.guest()]
    race, host, friend = await site.race([await site.player(guest) for guest in guests])
    spectators = [await site.socket() for _ in range(4)]
    for spectator in spectators:
        await spectator.ask("watch", race=race)
    for node in NODES:
        assert await site.metric("scorpion_sockets", stack.urls[node]) >= 2
    await host.play(race, LINE)
    for socket in (host, friend, *spectators):
        assert (await socket.result(race))["winner"] == 0


async def test_the_worker_plays_a_bot_race_through_the_proxy(site):
    player = await site.player()
    race = (await player.create("bot", level=5, seed=WINNABLE))["race"]
    await player.send("ready", race=race)
    await player.expect("acted", seat=1)
    await player.play(race, LINE, seat=0)
    assert (await player.result(race))["reason"] == "solved"


async def test_pages_of_the_proxys_origin_are_served_and_let_in(stack, site):
    assert "<html" in await site.fetch("/")
    socket = await site.socket(origin=stack.urls["proxy"])
    assert socket.welcome["player"] is None


@pytest.mark.parametrize(
    "path", ["/metrics", "/metrics?x", "/%6detrics", "/x/../metrics", "//metrics", "/metrics?%zz"]
)
def test_metrics_are_not_public(stack, path):
    token = {"Authorization": f"Bearer {METRICS_TOKEN}"}
    assert "scorpion_sockets" in ask(stack, "GET", "/metrics", token, service="node1").text
    assert ask(stack, "GET", path, token).status == 404


def test_only_the_outer_proxy_can_vouch_for_https(stack):
    def is_secure(source):
        reply = ask(stack, "POST", "/api/session", {"X-Forwarded-Proto": "https"}, source)
        return "Secure" in reply.headers["Set-Cookie"]

    assert is_secure(OUTER_PROXY)
    assert not is_secure("127.0.0.1")


def test_limits_count_the_real_address_of_each_client(stack):
    def new_guest(source, claimed):
        return ask(stack, "POST", "/api/session", {"X-Forwarded-For": claimed}, source).status

    assert {new_guest("127.0.0.3", f"127.0.1.{n}") for n in range(GUESTS_PER_ADDRESS.most)} == {200}
    assert new_guest("127.0.0.3", "127.0.0.4") == 429
    assert new_guest(OUTER_PROXY, "127.0.0.3") == 429
    assert new_guest("127.0.0.4", "127.0.0.3") == 200


async def test_sockets_and_pages_outlast_a_database_outage(stack, site):
    race, host, _ = await site.race()
    logged = len(stack.log("proxy"))

    async def proxy_has_noticed():
        return "backend ready has no server available" in stack.log("proxy")[logged:]

    stack.postgres.stop()
    try:
        await until(proxy_has_noticed)
        # Longer than the three failed checks after which a node's sockets would be closed.
        for _ in range(10):
            assert "<html" in await site.fetch("/")
            await asyncio.sleep(0.5)
        assert (await site.get("/api/leaderboard")).body["code"] == "unavailable"
    finally:
        stack.postgres.start()

    async def all_ready():
        return all(is_healthy(stack.urls[node]) for node in NODES)

    async def rejoined():
        await host.send("join", race=race)
        return (await host.receive())["type"] == "race"

    await until(all_ready)
    await until(rejoined)


# Last, since it leaves the stack a node short.
async def test_a_race_goes_on_through_the_proxy_when_a_node_dies(stack, site):
    async with Site(stack.urls["node1"]) as first_node:
        race, host, _ = await first_node.race()
        await host.play(race, LINE[:5])
        stack.processes["node1"].kill()
    assert not stack.passes_health_check("node1")
    host = await site.player(host.credentials)

    async def rejoined():
        await host.send("join", race=race)
        return (await host.receive())["type"] == "race"

    await until(rejoined)
    await host.play(race, LINE[5:], first=6)
    assert (await host.result(race))["winner"] == 0
