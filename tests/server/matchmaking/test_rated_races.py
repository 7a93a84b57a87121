"""What establishes a rating, and every way out of a rated race."""

import pytest

from scorpion_server.matchmaking import pairing
from tests.server.matchmaking.test_quick_match import match, rated_race_lost_by
from tests.support.client import PASSWORD, start
from tests.support.moderating import appoint
from tests.support.peeking import line_of, screened_flags


@pytest.fixture(autouse=True)
def _any_ratings_match_at_once(monkeypatch):
    monkeypatch.setattr(pairing, "FIRST_WINDOW", 10_000)
    monkeypatch.setattr("scorpion_server.server.ROUND_S", 0.02)


async def members(site, count):
    return [await site.player(await site.member()) for _ in range(count)]


async def rating(site, socket):
    return (await site.fetch(f"/api/players/{socket.id}"))["rating"]


async def test_a_farm_stays_provisional_until_real_races_establish_it(own_site, clock):
    site = own_site
    farmer, *throwaways = await members(site, 6)
    for throwaway in throwaways:
        for _ in range(3):
            last = await rated_race_lost_by(throwaway, farmer)
    assert await rating(site, farmer) == {"value": 2032, "provisional": True}
    assert last["result"]["ratings"][1 - last["you"]]["provisional"]
    assert (await site.fetch("/api/leaderboard?board=rating", farmer.token))["you"]["provisional"]

    flags = await screened_flags(site)
    assert [(flag.player, flag.kind) for flag in flags] == [(farmer.id, "farming")] * 15
    assert (flags[0].params["given"], flags[0].params["races"]) == (15, 15)

    clock.advance(86_400)
    provisional = []
    for opponent in throwaways * 2:
        race = (await match(farmer, opponent, rated=True))["race"]
        await start(race, farmer, opponent)
        for socket in (opponent, farmer):
            await socket.play(race, line_of(site, race)[:10])
        clock.advance(60)
        await farmer.send("resign", race=race)
        await opponent.result(race)
        provisional.append((await rating(site, farmer))["provisional"])
    assert provisional == [True] * 9 + [False]

    moderator = await appoint(site)
    for act, is_provisional in (("void", True), ("unvoid", False)):
        await moderator.do(act, race=race, why="To count again")
        assert (await rating(site, farmer))["provisional"] == is_provisional


async def test_no_way_out_of_a_rated_race_avoids_a_loss_once_a_card_is_shown(serve, clock):
    async with serve(countdown_ms=30_000) as site:
        stayer, quitter = await members(site, 2)

        async def counting_down():
            race = (await match(stayer, quitter, rated=True))["race"]
            for socket in (stayer, quitter):
                await socket.send("ready", race=race)
            return race, await quitter.expect("race", race=race, status="countdown")

        async def assert_lost(race, state, reason):
            result = await stayer.result(race)
            change = result["ratings"][state["you"]]
            assert (result["winner"], result["reason"]) == (1 - state["you"], reason)
            assert change["after"] < change["before"]

        race, state = await counting_down()
        assert (state["opening"], [seat["board"] for seat in state["seats"]]) == (None, [None, None])
        await quitter.send("resign", race=race)
        assert (await stayer.result(race))["reason"] == "aborted"

        # The countdown is over, though no timer has said so yet.
        race, state = await counting_down()
        clock.advance(30)
        await quitter.send("resign", race=race)
        await assert_lost(race, state, "resigned")

        race, state = await counting_down()
        clock.advance(30)
        await quitter.send("leave", race=race)
        await stayer.expect("race", lambda now: now["seats"][state["you"]]["away_ms"] is not None, race=race)
        clock.advance(60)
        await stayer.send("claim", race=race)
        await assert_lost(race, state, "abandoned")

        race, state = await counting_down()
        clock.advance(30)
        assert (await site.post("/api/me/delete", {"password": PASSWORD}, quitter.token)).status == 200
        await assert_lost(race, state, "resigned")
