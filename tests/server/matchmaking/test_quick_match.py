import pytest

from scorpion_server.matchmaking import matchmaker
from tests.support.client import start


async def match(*sockets, **wish):
    for socket in sockets:
        await socket.send("seek", **wish)
    states = [await socket.expect("race", status="waiting", mode="quick") for socket in sockets]
    assert states[0]["race"] == states[1]["race"]
    return states[0]


async def rated_race_lost_by(loser, winner):
    state = await match(loser, winner, rated=True)
    await start(state["race"], loser, winner)
    await loser.send("resign", race=state["race"])
    await winner.result(state["race"])
    return await loser.expect("race", race=state["race"], status="finished")


async def test_two_seekers_get_one_listed_race(site):
    one, two = await site.player(), await site.player()
    await one.send("seek", rules="wasp")
    await two.send("seek")
    race = (await one.expect("race"))["race"]
    await two.expect("race", race=race)
    state, _ = await start(race, one, two)
    assert (state["rules"], state["boards"], state["rated"]) == ("wasp", "open", False)
    assert race in [each["race"] for each in (await site.fetch("/api/races"))["races"]]


async def test_a_second_tab_takes_the_place_and_is_never_the_partner(site):
    first = await site.player()
    second = await site.player(first.credentials)
    for socket in (first, second):
        await socket.send("seek")
        await socket.expect("seeking")
    await first.expect("unsought")
    await second.send("unseek")
    await second.settle()
    state = await match(await site.player(), await site.player())
    assert first.id not in [seat["player"]["id"] for seat in state["seats"]]


async def test_a_race_or_a_rematch_in_another_tab_ends_the_search(site):
    seeking, friend = await site.player(), await site.player()
    racing = await site.player(seeking.credentials)
    created = await friend.create("friend")
    race = created["race"]
    await racing.send("join", race=race, invite=created["invite"])
    await racing.expect("race", race=race)
    for _ in range(2):
        await seeking.send("seek")
        await seeking.expect("seeking")
        await start(race, racing, friend)
        await seeking.expect("unsought", reason="racing")
        await racing.send("resign", race=race)
        await friend.result(race)
        for socket in (racing, friend):
            await socket.send("rematch", race=race)
        race = (await racing.expect("race", status="waiting"))["race"]
    state = await match(await site.player(), await site.player())
    assert seeking.id not in [seat["player"]["id"] for seat in state["seats"]]


async def test_a_seekers_games_are_read_again_only_when_they_change(own_site, clock, monkeypatch):
    asked = []
    monkeypatch.setattr(matchmaker, "racing_since", lambda _, since: asked.append(list(since)) or set())
    hold_rounds, seeking = own_site.server._matchmaker.hold_rounds, await own_site.player()
    await seeking.send("seek")
    await seeking.expect("seeking")
    for _ in range(3):
        clock.advance(2)
        await hold_rounds()
    assert asked == [[seeking.id]]


async def test_a_round_of_a_party_ends_the_search_but_a_solo_game_does_not(site):
    seeking, friend = await site.player(), await site.player()
    host = await site.player(seeking.credentials)
    await seeking.send("seek")
    await seeking.expect("seeking")
    await host.create("none")
    await friend.send("seek")
    await seeking.expect("race", mode="quick")
    await friend.send("leave", race=(await friend.expect("race", mode="quick"))["race"])
    await seeking.expect("race", status="finished")
    await seeking.send("seek")
    await seeking.expect("seeking")
    await host.send("host")
    party = await host.expect("party")
    await friend.send("enter", code=party["code"], join=True)
    await friend.expect("party")
    await host.send("start", party=party["party"])
    await seeking.expect("unsought", reason="racing")


async def test_a_rated_race_is_blind_moves_both_ratings_and_excludes_another(site):
    loser, winner = await site.player(await site.member()), await site.player(await site.member())
    state = await match(loser, winner, rated=True)
    assert (state["rated"], state["boards"], state["rules"]) == (True, "blind", "classic")
    mine, _ = await start(state["race"], loser, winner)
    assert (await loser.refusal("seek", rated=True))["code"] == "not_allowed"
    await loser.send("resign", race=state["race"])
    changes = (await loser.result(state["race"]))["ratings"]
    down, up = changes[mine["you"]], changes[1 - mine["you"]]
    assert down["after"] < down["before"] == 1500 == up["before"] < up["after"]
    profile = await site.fetch(f"/api/players/{winner.id}")
    assert profile["rating"] == {"value": up["after"], "provisional": True}
    assert [point["value"] for point in profile["ratings"]] == [up["after"]]
    assert (await site.fetch("/api/leaderboard?board=rating", loser.token))["you"]["value"] == down["after"]


async def test_only_a_pairs_first_three_races_of_a_day_are_rated(own_site, clock):
    one, two = await own_site.player(await own_site.member()), await own_site.player(await own_site.member())
    rated = [(await rated_race_lost_by(one, two))["rated"]]
    race = one.seen[-1]["race"]
    for turn in range(4):
        clock.advance(86_400 if turn == 3 else 0)
        for socket in (one, two):
            await socket.send("rematch", race=race)
        race = (await one.expect("race", status="waiting"))["race"]
        await start(race, one, two)
        await one.send("resign", race=race)
        await two.result(race)
        rated.append((await one.result(race))["ratings"] is not None)
    assert rated == [True, True, True, False, True]


async def test_a_partner_who_vanished_is_dropped_and_the_other_keeps_their_place(own_site, clock):
    site = own_site
    vanished, patient, newcomer = [await site.player(await site.member()) for _ in range(3)]
    race = (await match(vanished, patient, rated=True))["race"]
    await patient.send("ready", race=race)
    await patient.expect("race", lambda state: state["seats"][state["you"]]["ready"])
    clock.advance(10)
    await patient.send("join", race=race)
    result = await patient.result(race)
    assert (result["reason"], result["ratings"]) == ("aborted", None)
    assert (await patient.expect("seeking"))["waited_ms"] >= 10_000

    await newcomer.send("seek", rated=True)
    state = await patient.expect("race", status="waiting")
    assert [seat["player"]["id"] for seat in state["seats"]] == [patient.id, newcomer.id]
    await vanished.settle()
    assert [message["type"] for message in vanished.seen].count("seeking") == 1
    assert (await site.fetch("/api/leaderboard?board=rating"))["rows"] == []


async def test_one_who_left_the_queue_is_not_matched_and_one_alone_is_offered_a_bot(own_site, clock):
    gone, alone = await own_site.player(), await own_site.player()
    await gone.send("seek")
    await gone.expect("seeking")
    await gone.close()
    await alone.send("seek")
    await alone.expect("seeking")
    clock.advance(15)
    assert (await alone.expect("offer"))["level"] == 2
    assert "race" not in [message["type"] for message in alone.seen]


async def test_only_the_partner_of_one_who_backs_out_returns_to_the_queue(serve):
    async with serve(countdown_ms=600_000) as site:
        quitter, partner = await site.player(), await site.player()
        race = (await match(quitter, partner))["race"]
        assert (await quitter.ask("seek"))["race"] == race
        for socket in (quitter, partner):
            await socket.send("ready", race=race)
        await quitter.expect("race", status="countdown")
        await (await site.player(quitter.credentials)).send("resign", race=race)
        await partner.expect("seeking")
        await quitter.result(race)
        await quitter.settle()
        assert [message["type"] for message in quitter.seen].count("seeking") == 1


@pytest.mark.parametrize("way_out", ["leave", "resign"])
async def test_one_who_backs_out_and_seeks_at_once_is_queued_afresh(site, way_out):
    quitter, partner = await site.player(), await site.player()
    race = (await match(quitter, partner))["race"]
    await quitter.send(way_out, race=race)
    await quitter.send("seek")
    await quitter.expect("seeking")
    await partner.expect("seeking")
    again = [await each.expect("race", lambda state: state["race"] != race) for each in (quitter, partner)]
    assert again[0]["race"] == again[1]["race"]
    await start(again[0]["race"], quitter, partner)


async def test_a_race_that_is_not_rated_after_all_says_why(own_site):
    one, two = await own_site.player(await own_site.member()), await own_site.player(await own_site.member())
    reasons = [(await rated_race_lost_by(one, two))["unrated"] for _ in range(4)]
    assert reasons == [None, None, None, "pair_limit"]
