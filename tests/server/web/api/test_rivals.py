"""Live challenges, who is shown as online, and blocks."""

from scorpion_server import limits
from tests.support.client import start, until
from tests.support.parties import gather
from tests.support.rivals import beat, beat_a_stranger, block, rivals_of


async def challenges_of(site, player):
    return [
        (item["race"], item["lapsed"]) for item in (await site.fetch("/api/me/inbox", player.token))["items"]
    ]


async def is_online(site, viewer, rival):
    return (await rivals_of(site, viewer))[rival.id]["online"]


async def test_a_challenge_is_for_that_rival_alone_and_makes_strangers_keep_each_other(site):
    ann, bob, cy = [await site.player() for _ in range(3)]
    assert (await ann.refusal("create", opponent="friend", to=bob.id))["reason"] == "not_a_rival"
    await beat_a_stranger(ann, bob)
    assert await is_online(site, ann, bob) is None

    state = await ann.create("friend", to=bob.id, ref="once")
    race = state["race"]
    assert (state["to"]["id"], state["invite"]) == (bob.id, None)
    assert (await ann.create("friend", to=bob.id, ref="once"))["race"] == race
    item = (await bob.expect("inbox"))["item"]
    assert (item["kind"], item["race"], item["player"]["id"]) == ("challenge", race, ann.id)
    assert (await cy.refusal("join", race=race))["reason"] == "challenge_for_another"
    assert (await cy.refusal("decline", race=race))["reason"] == "not_seated"
    await bob.ask("join", race=race)
    await start(race, ann, bob)
    assert await challenges_of(site, bob) == [(race, True)]
    await bob.send("resign", race=race)
    await ann.result(race)
    await until(lambda: is_online(site, ann, bob))

    await ann.send("follow", topics=["rivals"])
    await ann.settle()
    await bob.close()
    while await is_online(site, ann, bob):
        await ann.expect("changed", what="rivals")


async def test_a_rival_is_online_only_while_a_page_is_in_view(site):
    ann, bob = await site.player(), await site.player()
    await beat(site, ann, bob)
    await bob.send("follow", topics=[], hidden=True)
    await bob.settle()

    async def is_away():
        return await is_online(site, ann, bob) is False

    await until(is_away)
    second_tab = await site.player(bob.credentials)
    await until(lambda: is_online(site, ann, bob))
    await second_tab.close()
    await until(is_away)
    await bob.send("follow", topics=[])
    await until(lambda: is_online(site, ann, bob))


async def test_a_block_stops_another_series(site):
    state, (host, other) = await gather(site, 2, format="wins", target=2)
    party = state["party"]
    await host.send("configure", party=party, size=2)
    await host.send("end_party", party=party)
    await block(site, host, other)
    assert (await host.refusal("play_again", party=party))["reason"] == "blocked_by_you"
    await block(site, host, other, blocked=False)
    await block(site, other, host)
    await host.send("play_again", party=party)
    again = await host.expect("party", lambda state: state["party"] != party)
    assert [member["player"]["id"] for member in again["members"]] == [host.id]


async def test_a_challenge_ends_when_it_is_declined_or_left_unanswered_or_its_rival_goes(serve, clock):
    async with serve() as site:
        ann, bob = await site.player(), await site.player()
        await beat(site, ann, bob)
        declined, ignored = [(await ann.create("friend", to=bob.id))["race"] for _ in range(2)]
        await bob.send("decline", race=declined)
        assert (await ann.expect("race", race=declined, status="finished"))["aborted_by"] == 1
        assert await challenges_of(site, bob) == [(ignored, False), (declined, True)]
        clock.advance(601)
        assert (await ann.result(ignored))["reason"] == "aborted"
        last = (await ann.create("friend", to=bob.id))["race"]
    async with serve() as site:
        ann = await site.player(ann.credentials)
        assert (await ann.ask("join", race=last))["to"]["id"] == bob.id
        await site.post("/api/me/delete", {}, bob.token)
        assert (await ann.result(last))["reason"] == "aborted"


async def test_unanswered_challenges_are_limited(serve, clock):
    async def send_until_refused(count):
        for _ in range(count):
            await ann.create("friend", to=bob.id)
        return (await ann.refusal("create", opponent="friend", to=bob.id))["reason"]

    async with serve() as site:
        ann, bob = await site.player(), await site.player()
        await beat_a_stranger(ann, bob)
        assert await send_until_refused(limits.UNANSWERED_CHALLENGES) == "too_many_challenges"
        clock.advance(86_400)
        assert await send_until_refused(0) == "too_many_challenges"
        await beat(site, ann, bob)
        for _ in range(2):
            assert await send_until_refused(limits.UNANSWERED_CHALLENGES_A_DAY) == "too_many_challenges_today"
            clock.advance(86_400)


async def test_to_a_blocked_player_the_other_seems_offline_and_never_answers(site):
    ann, pest = await site.player(), await site.player()
    played = await beat(site, pest, ann)
    earlier = (await pest.create("friend", to=ann.id))["race"]
    await block(site, ann, pest)
    assert (await rivals_of(site, ann), await is_online(site, pest, ann)) == ({}, False)
    assert await site.fetch(f"/api/me/rivals/{pest.id}", ann.token) == {"rival": None, "blocked": True}
    assert not (await site.fetch(f"/api/me/rivals/{ann.id}", pest.token))["blocked"]

    assert (await pest.create("friend", to=ann.id))["to"]["id"] == ann.id
    assert await challenges_of(site, ann) == [(earlier, True)]
    for request in (
        {"kind": "join", "race": earlier},
        {"kind": "create", "opponent": "friend", "to": pest.id},
    ):
        assert (await ann.refusal(**request))["reason"] == "blocked_by_you"

    assert (await pest.ask("rematch", race=played))["seats"][0]["rematch"]
    assert not (await ann.ask("watch", race=played))["seats"][0]["rematch"]
    assert (await ann.refusal("rematch", race=played))["reason"] == "blocked_by_you"
    assert not (await pest.ask("decline", race=played))["seats"][0]["rematch"]

    await block(site, ann, pest, blocked=False)
    await until(lambda: is_online(site, pest, ann))
    assert list(await rivals_of(site, ann)) == [pest.id]


async def test_a_block_parts_two_players_in_the_queue(site):
    ann, pest, cy, dee = [await site.player() for _ in range(4)]
    await block(site, ann, pest)
    for socket in (pest, ann, cy, dee):
        await socket.send("seek", rules="wasp")
        await socket.expect("seeking")
    matches = [await socket.expect("race", mode="quick") for socket in (pest, ann)]
    assert matches[0]["race"] != matches[1]["race"]
    for socket in (pest, ann, cy, dee):
        await socket.close()


async def test_a_block_that_no_ticket_names_still_parts_them(serve, monkeypatch):
    monkeypatch.setattr("scorpion_server.matchmaking.matchmaker._AVOIDED_AT_FIRST", 0)
    async with serve() as site:
        ann, pest, cy = [await site.player() for _ in range(3)]
        await block(site, ann, pest)
        for socket in (pest, ann, cy):
            await socket.send("seek")
            await socket.expect("seeking")
        match = await pest.expect("race", mode="quick")
        assert {seat["player"]["id"] for seat in match["seats"]} == {pest.id, cy.id}


async def test_a_block_hides_open_challenges_from_both_and_keeps_their_seats(serve, clock):
    async with serve() as site:
        ann, pest, cy = [await site.player() for _ in range(3)]
        await block(site, ann, pest)
        anns, pests = [(await each.create("friend", open=True))["race"] for each in (ann, pest)]
        clock.advance(2)
        for viewer, listed in ((ann, {anns}), (pest, {pests}), (cy, {anns, pests})):
            await viewer.send("follow", topics=["lobby"])
            assert {
                each["race"] for each in (await site.fetch("/api/lobby", viewer.token))["challenges"]
            } == listed
        assert [each["race"] for each in (await pest.expect("lobby"))["lobby"]["challenges"]] == [pests]
        assert (await pest.refusal("join", race=anns))["reason"] == "challenge_for_another"
        assert (await cy.ask("join", race=anns))["you"] == 1


async def test_a_return_to_ones_seat_reads_no_blocks(serve, monkeypatch):
    async with serve() as site:
        ann = await site.player()
        race = (await ann.create("none"))["race"]
        monkeypatch.delattr("scorpion_server.web.sockets.dispatcher.blockers_in")
        assert (await (await site.player(ann.credentials)).ask("join", race=race))["you"] == 0


async def test_a_block_names_what_is_wrong_with_it(serve, monkeypatch):
    monkeypatch.setattr("scorpion_server.store.rivals.blocks.BLOCKS_PER_PLAYER", 1)
    async with serve() as site:
        ann, bob, cy = [await site.player() for _ in range(3)]
        for _ in range(2):
            await block(site, ann, bob)
        refused = {
            ann.id: "block_of_self",
            "bot1": "house_bot",
            "\0": "no_such_player",
            cy.id: "too_many_blocks",
        }
        for player, reason in refused.items():
            reply = await site.post("/api/me/blocks", {"player": player, "blocked": True}, ann.token)
            assert reply.body["reason"] == reason
