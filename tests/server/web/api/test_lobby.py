"""What the lobby shows, and the ghost that a lonely player is offered."""

import asyncio
from itertools import count

import pytest
from sqlalchemy import update

from scorpion_core.rules.deals import deal_of
from scorpion_core.rules.game import Game
from scorpion_core.rules.position import is_won, opening
from scorpion_server.clock import now_ms
from scorpion_server.lobby.featured import FeaturedPicker
from scorpion_server.store.games.excerpts import options_of
from scorpion_server.store.schema import players, races
from tests.support.client import LINE, WINNABLE, winning_line


@pytest.fixture
def lobby(own_site, clock):
    async def fresh(query=""):
        clock.advance(2)
        return await own_site.fetch(f"/api/lobby{query}")

    return fresh


async def win(site, clock, player, seconds, **wish):
    """A solo win on a secret deal, which takes about so long."""
    race = (await player.create(**wish))["race"]
    options = (await site.server.database.read(options_of, [race]))[race]
    line = winning_line(options.deal.seed, options.rules)
    for n, move in enumerate(line, 1):
        clock.advance(seconds / len(line))
        await player.play(race, [move], first=n)
    await player.result(race)
    return race


async def mark(site, table, key, column):
    change = update(table).where(table.c.id == key).values({column: now_ms()})
    await site.server.database.write(lambda connection: connection.execute(change))


async def test_an_empty_site_shows_a_legal_race_between_its_bots_and_sends_it_once(lobby):
    first = await lobby()
    featured = first["featured"]
    assert (first["online"], featured["kind"], featured["race"]) == (0, "recording", None)
    for index, seat in enumerate(featured["seats"]):
        game = Game.start(opening(featured["rules"], tuple(featured["deal"])))
        for move, _ in seat["actions"]:
            game.act(move)
        assert (seat["player"]["kind"], is_won(game.position)) == ("bot", index == featured["winner"])
    assert "featured" not in await lobby(f"?version={first['version']}")


async def test_a_live_race_shows_only_turned_cards_and_is_then_replayed(own_site, clock, lobby):
    race, host, guest = await own_site.race(listed=True)
    game, seen = Game.start(opening("classic", deal_of(WINNABLE))), set()
    for n in range(12):
        position = game.position
        seen.update(*(cards[down:] for cards, down in zip(position.columns, position.hidden, strict=True)))
        featured = (await lobby())["featured"]
        assert (featured["kind"], set(featured["deal"]) - {"??"}) == ("live", seen)
        assert [move for move, _ in featured["seats"][0]["actions"]] == LINE[:n]
        game.act(LINE[n])
        await host.play(race, [LINE[n]], first=n + 1)
    assert 37 < len(seen) < 52

    await host.play(race, LINE[12:], first=13)
    await host.result(race)
    featured = (await lobby())["featured"]
    assert (featured["kind"], featured["winner"]) == ("ended", 0)
    clock.advance(12)
    featured = (await lobby())["featured"]
    assert (featured["kind"], featured["race"]) == ("replay", race)
    await mark(own_site, players, guest.id, "banned_at")
    assert (await lobby())["featured"]["kind"] == "recording"


async def test_private_blind_stalled_secret_and_old_games_are_not_shown(own_site, clock, lobby):
    private, host, _ = await own_site.race()
    await own_site.race(listed=True, boards="blind")
    assert (await lobby())["featured"]["kind"] == "recording"
    await host.play(private, LINE)
    await host.result(private)
    await own_site.race(listed=True)
    assert (await lobby())["featured"]["kind"] == "live"
    daily = await win(own_site, clock, host, 90, daily=True)
    assert (await lobby())["featured"]["kind"] == "recording"
    assert await own_site.fetch("/api/me/ghost", (await own_site.guest())["token"]) == {"ghost": None}
    clock.advance(86_400)
    assert (await lobby())["featured"]["race"] == daily
    clock.advance(7 * 86_400)
    assert (await lobby())["featured"]["kind"] == "recording"


async def test_a_crowd_of_lobbies_costs_the_reads_of_one(lobby, monkeypatch):
    current, reads = FeaturedPicker.current, count()
    monkeypatch.setattr(FeaturedPicker, "current", lambda *query: (next(reads), current(*query))[1])
    monkeypatch.setattr("scorpion_server.lobby.cache.FRESH_MS", 10**15)
    await asyncio.gather(*(lobby() for _ in range(20)))
    assert next(reads) == 1


async def test_people_count_once_and_bots_not_at_all(own_site, clock, lobby):
    ada = await own_site.player()
    await own_site.player(ada.credentials)
    await own_site.socket()
    bot = await own_site.player(await own_site.guest(kind="bot"))
    for token in (ada.token, bot.token, (await own_site.guest())["token"]):
        await own_site.fetch("/api/me", token)
    assert (await lobby())["online"] == 2
    clock.advance(25)
    assert (await lobby())["online"] == 1


async def test_the_ghost_is_a_strangers_win_near_your_pace_on_a_deal_new_to_you(own_site, clock):
    you, other = await own_site.player(), await own_site.player()

    async def offered(query=""):
        ghost = (await own_site.fetch(f"/api/me/ghost{query}", you.token))["ghost"]
        return ghost and ghost["race"]

    slow = await win(own_site, clock, other, 600)
    assert await offered() == slow
    await win(own_site, clock, you, 120)
    assert await offered() is None
    await win(own_site, clock, await own_site.player(), 120, seed=WINNABLE, listed=True)
    await win(own_site, clock, await own_site.player(await own_site.guest(kind="bot")), 120, listed=True)
    assert await offered() is None

    nearest = await win(own_site, clock, other, 130, listed=True)
    near = await win(own_site, clock, other, 190, listed=True, rules="wasp")
    assert (await offered(), await offered("?rules=wasp")) == (nearest, near)
    await you.create("ghost", source={"race": nearest})
    assert await offered() == near
    await mark(own_site, races, near, "voided_at")
    assert await offered() is None
    assert (await own_site.get("/api/me/ghost?rules=poker", you.token)).status == 400
    assert (await own_site.get("/api/me/ghost")).status == 401


async def test_a_seeker_who_refuses_bots_waits_for_a_person(own_site):
    wary, person = await own_site.player(), await own_site.player()
    bot = await own_site.player(await own_site.guest(kind="bot"))
    for socket, wish in ((wary, {"bots": False}), (bot, {})):
        await socket.send("seek", **wish)
        await socket.expect("seeking")
    await person.send("seek", bots=False)
    assert {seat["player"]["id"] for seat in (await wary.expect("race"))["seats"]} == {wary.id, person.id}
    await (await own_site.player()).send("seek")
    await bot.expect("race", mode="quick")
