import asyncio
import contextlib
import socket as sockets

import pytest
from websockets import ConnectionClosed

from scorpion_server import limits
from scorpion_server.store.engines import writing
from scorpion_server.web.sockets import connection, dispatcher
from tests.support.client import LINE, PASSWORD, WINNABLE, until


async def socket_count_is(site, count):
    async def holds():
        return await site.metric("scorpion_sockets") == count

    await until(holds)


async def test_a_classroom_behind_one_address_plays_unhindered(serve):
    async with serve(rate_limits=True) as site:

        async def pair():
            race, host, guest = await site.race(seed=None)
            await (await site.socket()).ask("watch", race=race)
            await guest.play(race, ["reserve", "undo"] * 30)
            await host.send("resign", race=race)
            await site.member(token=guest.token)
            return (await guest.result(race))["winner"]

        assert await asyncio.gather(*(pair() for _ in range(20))) == [1] * 20


async def test_a_burst_is_refused_and_a_flood_closed(serve):
    async with serve(rate_limits=True) as site:
        flooder, other = await site.socket(), await site.socket()
        with contextlib.suppress(ConnectionClosed):
            for _ in range(10 * limits.MESSAGE_BURST):
                await flooder.send("ping")
        assert await flooder.close_code() == 1008
        answers = [message.get("code", message["type"]) for message in flooder.seen[1:]]
        assert set(answers[: limits.MESSAGE_BURST]) == {"pong"}
        assert "rate_limited" in answers
        await other.settle()


async def test_sockets_are_limited_for_a_player_and_for_the_node(serve):
    async with serve(rate_limits=True, max_sockets=limits.SOCKETS_PER_PLAYER + 1) as site:
        token = (await site.guest())["token"]
        for _ in range(limits.SOCKETS_PER_PLAYER):
            await site.socket(token)
        extra = await site.socket(token)
        assert (await extra.close_code(), extra.seen[-1]["code"]) == (1013, "rate_limited")
        await socket_count_is(site, limits.SOCKETS_PER_PLAYER)
        await (await site.socket()).settle()
        extra = await site.socket()
        assert (await extra.close_code(), extra.seen[-1]["code"]) == (1013, "server_full")


@pytest.mark.parametrize(("most", "code"), [(3, "server_full"), (100, "rate_limited")])
async def test_visitors_make_way_for_players_and_an_idle_one_goes_first(serve, monkeypatch, most, code):
    monkeypatch.setattr(limits, "SOCKETS_PER_ADDRESS", 103 - most)
    async with serve(rate_limits=True, max_sockets=most) as site:
        race = (await (await site.player()).create("friend", listed=True))["race"]
        idle, watcher = await site.socket(), await site.socket()
        await watcher.ask("watch", race=race)
        for visitor in (idle, watcher):
            await visitor.settle()
            await (await site.player()).settle()
            assert (await visitor.close_code(), visitor.seen[-1]["code"]) == (1013, code)
        extra = await site.player()
        assert (await extra.close_code(), extra.seen[-1]["code"]) == (1013, code)


async def test_open_and_followed_races_are_limited_until_one_ends(serve, monkeypatch):
    monkeypatch.setattr(limits, "FOLLOWED_PER_SOCKET", limits.OPEN_RACES + 1)
    async with serve(rate_limits=True) as site:
        player = await site.player()
        races = [(await player.create("friend"))["race"] for _ in range(limits.OPEN_RACES)]
        assert "20 unfinished races" in (await player.refusal("create", opponent="friend"))["message"]
        await player.create("none")
        assert "may follow 21" in (await player.refusal("create", opponent="none"))["message"]
        await player.ask("resign", race=races[0])
        await player.create("friend")


async def test_a_full_node_opens_no_more_games_but_plays_on(serve):
    async with serve(max_races=1) as site:
        race, host, _ = await site.race()
        assert (await host.refusal("create", opponent="none"))["code"] == "server_full"
        await host.play(race, LINE[:1])


async def test_guessing_a_password_is_cut_short(serve):
    async with serve(rate_limits=True) as site:
        await site.member("Target")
        guesses = [{"name": name, "password": "a wrong guess"} for name in ("Target", "TARGET") * 6]
        assert [(await site.post("/api/login", guess)).status for guess in guesses] == [401] * 10 + [429] * 2
        assert (await site.post("/api/login", {"name": "Other", "password": PASSWORD})).status == 401


async def test_a_player_has_only_so_many_solver_jobs(serve):
    async with serve(rate_limits=True) as site:
        player = await site.player()
        race = (await player.create("none", seed=WINNABLE))["race"]
        for _ in range(30):
            await player.send("hint", race=race)
        assert (await player.expect("error"))["code"] == "rate_limited"
        await player.expect("hint", despite=["rate_limited"])


async def test_a_client_that_stops_reading_is_dropped_and_delays_nobody(serve, monkeypatch):
    monkeypatch.setattr(limits, "UNSENT_BYTES", 50_000)
    async with serve() as site:
        race, host, guest = await site.race()
        stalled = await site.socket()
        await stalled.ask("watch", race=race)
        stalled.websocket.transport.pause_reading()
        newest = list(site.server.connections.open)[-1]
        newest.transport.get_extra_info("socket").setsockopt(sockets.SOL_SOCKET, sockets.SO_SNDBUF, 4096)
        for first in range(1, 4000, 20):
            await host.play(race, ["reserve", "undo"] * 10, first)
            assert newest.transport.get_write_buffer_size() < 51_000
        await guest.expect("acted", n=4000)
        await socket_count_is(site, 2)


async def test_a_socket_that_answers_no_ping_is_dropped_and_a_quiet_one_is_not(serve, monkeypatch):
    async with serve() as site:
        _, quiet, dead = await site.race()
        dead.websocket.transport.pause_reading()
        monkeypatch.setattr(connection, "PING_AFTER_S", 2)
        monkeypatch.setattr(connection, "DEAD_AFTER_S", 3)
        await quiet.expect("race", lambda state: state["seats"][1]["away_ms"] is not None)
        await quiet.settle()


async def test_rematches_count_as_new_games_and_a_repeated_ref_does_not(serve, monkeypatch):
    monkeypatch.setattr(dispatcher, "GAMES_PER_PLAYER", limits.Rate("games_per_player", 1, 600))
    async with serve(rate_limits=True) as site:
        player = await site.player()
        race = (await player.create("bot", ref=1))["race"]
        assert (await player.create("bot", ref=1))["race"] == race
        await player.ask("resign", race=race)
        assert (await player.refusal("rematch", race=race))["code"] == "rate_limited"


async def test_finished_games_that_are_watched_leave_room_for_new_ones(serve):
    async with serve(max_races=2) as site:
        player, spectator = await site.player(), await site.socket()
        for _ in range(4):
            race = (await player.create("none", seed=WINNABLE))["race"]
            await spectator.ask("watch", race=race)
            await player.play(race, LINE)
        assert await site.metric("scorpion_races") == 4


async def test_rematches_and_quick_matches_keep_to_the_limit_on_unfinished_races(serve, monkeypatch):
    monkeypatch.setattr(limits, "OPEN_RACES", 1)
    async with serve(rate_limits=True) as site:
        race, host, guest = await site.race()
        await host.ask("resign", race=race)
        await guest.create("friend")
        assert "1 unfinished races" in (await guest.refusal("seek"))["message"]
        await guest.send("rematch", race=race)
        assert "One of you has 1 unfinished" in (await host.refusal("rematch", race=race))["message"]


async def test_creates_beyond_the_queue_are_refused_by_name(serve, monkeypatch):
    monkeypatch.setattr(dispatcher, "CREATES_UNDER_WAY", 2)
    async with serve() as site:
        players = [await site.player() for _ in range(3)]
        with writing(site.server.database.engine):
            for player in players:
                await player.send("create", opponent="none", any_shuffle=True)
            assert (await players[2].expect("error"))["code"] == "server_full"
        await players[0].expect("race")
