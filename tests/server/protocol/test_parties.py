"""Parties over real sockets, on one server and across two nodes."""

import asyncio
import csv
import io

import msgspec

from scorpion_core.records.record import Record
from scorpion_core.records.verify import verify
from tests.support.commands import scorpion
from tests.support.moderating import operator_of
from tests.support.parties import between_rounds, column, enter, gather, host, next_round, resign_in_turn
from tests.support.peeking import line_of


async def test_a_party_from_its_code_to_playing_again(site):
    first, (ann, bob, cat) = await gather(site, 3, target=2)
    party, watcher, late = first["party"], await site.socket(), await site.player()
    await watcher.send("enter", party=party)
    assert (await watcher.expect("party"))["code"] is None

    one = await next_round(party, [ann, bob, cat, watcher])
    await enter(late, {**first, "code": f" {first['code'][:3].lower()}-{first['code'][3:]}"})
    watched = await late.expect("race", race=one)
    assert (watched["you"], watched["mode"], watched["party"]) == (None, "party", None)
    assert one not in [each["race"] for each in (await site.fetch("/api/races"))["races"]]
    await resign_in_turn(one, [cat, bob])
    state = await between_rounds(ann, 1)
    assert column(state, "points", [ann, bob, cat, late]) == [2, 1, 0, 0]
    assert (await bob.refusal("rematch", race=one))["code"] == "not_allowed"

    two = await next_round(party, [ann, bob, cat, late])
    await resign_in_turn(two, [ann, cat, late])
    state = await between_rounds(watcher, 2)
    assert (state["status"], state["winners"], state["rounds"]) == ("finished", [bob.id], [one, two])
    assert {"type": "party", **await site.fetch(f"/api/parties/{party}")} == state
    assert {"type": "party", **await site.fetch(f"/api/parties/{party}")} == state
    table = list(csv.reader(io.StringIO(await site.fetch(f"/api/parties/{party}?format=csv"))))
    assert table[1] == ["1", bob.credentials["player"]["name"], "4", "1", "2", "1", bob.id, "no"]
    assert not any(first["code"] in str(message) for message in watcher.seen)

    await ann.send("play_again", party=party)
    again = (await watcher.expect("party", lambda state: state["next"]))["next"]
    state = await cat.expect("party", party=again)
    assert (state["target"], state["code"], column(state, "points", [ann, late])) == (
        2,
        first["code"],
        [0, 0],
    )
    assert [each["party"] for each in (await site.fetch("/api/me", cat.token))["parties"]] == [again]


async def test_the_others_race_on_when_one_of_three_is_absent(site):
    first, (ann, bob, cat) = await gather(site, 3)
    await cat.close()
    await ann.expect("party", lambda state: len(state["members"]) == 3 and column(state, "away", [cat])[0])
    race = await next_round(first["party"], [ann, bob])
    await resign_in_turn(race, [ann])
    assert column(await between_rounds(bob, 1), "points", [ann, bob, cat]) == [0, 1, 0]


async def test_ending_a_party_in_its_last_round_has_one_outcome(site):
    first, sockets = await gather(site, 3, target=1)
    ann, bob, cat = sockets
    race = await next_round(first["party"], sockets)
    await resign_in_turn(race, [cat])
    for _ in range(2):
        await ann.send("end_party", party=first["party"])
    state = await bob.expect("party", status="finished")
    assert (state["winners"], column(state, "points", sockets)) == ([ann.id, bob.id], [1, 1, 0])
    assert column(state, "away", sockets) == [False] * 3

    assert (await bob.refusal("act", race=race, n=1, move="reserve"))["code"] == "not_running"
    record = await site.fetch(f"/api/races/{race}")
    assert (record["stopped"], record["result"]["reason"]) == (True, "time")
    verify(msgspec.convert(record, Record))


async def test_a_host_who_is_done_opens_another_party_and_both_go_on(site):
    first, (ann, bob, cat) = await gather(site, 3)
    race = await next_round(first["party"], [ann, bob, cat])
    await resign_in_turn(race, [ann])
    second, dan = await host(ann), await site.player()
    await enter(dan, second)
    other = await next_round(second["party"], [ann, dan])
    await resign_in_turn(race, [bob])
    await resign_in_turn(other, [dan])
    assert column(await between_rounds(cat, 1), "points", [ann, bob, cat]) == [0, 1, 2]
    assert column(await between_rounds(dan, 1), "points", [ann, dan]) == [1, 0]


async def test_several_bots_race_in_one_round(site):
    first, [ann] = await gather(site, 1, plays=False, target=1, grace_s=600)
    for level in (5, 5, 4):
        await ann.send("add_bot", party=first["party"], level=level)
    race = await next_round(first["party"], [ann])
    state = await ann.expect("party", status="finished")
    record = await site.fetch(f"/api/races/{race}")
    verify(msgspec.convert(record, Record))
    assert sum(bool(seat["actions"]) for seat in record["seats"]) >= 2
    assert len({member["player"]["name"] for member in state["members"]}) == 4
    for member in state["members"]:
        assert (await site.fetch(f"/api/players/{member['player']['id']}"))["player"] == member["player"]


async def test_a_kicked_player_loses_their_seat_and_stays_out(site):
    first, (ann, bob) = await gather(site, 2)
    party = first["party"]
    assert (await bob.refusal("kick", party=party, player=ann.id))["code"] == "not_allowed"
    await next_round(party, [ann, bob])
    await ann.send("kick", party=party, player=bob.id)
    assert (await bob.expect("error"))["party"] == party
    assert [member["wins"] for member in (await between_rounds(ann, 1))["members"]] == [1, 0]
    assert (await bob.refusal("enter", code=first["code"]))["code"] == "not_allowed"


async def test_reactions_reach_a_party_and_a_duel_from_players_only(site):
    first, (ann, bob) = await gather(site, 2)
    stranger = await site.player()
    await ann.send("react", party=first["party"], reaction="clap")
    await bob.expect("reacted", party=first["party"], player=ann.id, reaction="clap")
    race, *_ = await site.race((ann, bob))
    await bob.send("react", race=race, reaction="oops")
    await ann.expect("reacted", race=race, player=bob.id, reaction="oops")
    for fields, code in (
        ({"party": first["party"], "reaction": "wow"}, "not_allowed"),
        ({"race": race, "reaction": "wow"}, "not_seated"),
        ({"race": race, "reaction": "free text"}, "bad_message"),
        ({"party": race, "reaction": "wow"}, "no_such_party"),
        ({"reaction": "wow"}, "bad_message"),
    ):
        assert (await stranger.refusal("react", **fields))["code"] == code


async def test_what_does_not_exist_is_refused_by_its_kind(site):
    first, [ann] = await gather(site, 1)
    race, unknown = (await ann.create())["race"], "p" * 17
    for party in (race, unknown, "\0"):
        error = await ann.refusal("enter", party=party)
        assert (error["code"], error["party"]) == ("no_such_party", party)
    for code in ("AAAAAA", "", "\0"):
        assert (await ann.refusal("enter", code=code))["code"] == "no_such_party"
    assert (await ann.refusal("watch", race=first["party"]))["code"] == "no_such_race"
    assert (await ann.refusal("enter"))["code"] == "bad_message"
    for path in (unknown, f"{unknown}?format=csv", race):
        reply = await site.get(f"/api/parties/{path}")
        assert (reply.status, reply.body["code"]) == (404, "no_such_party")
    await ann.send("host", ref=first["ref"])
    assert (await ann.expect("party", ref=first["ref"]))["party"] == first["party"]


async def test_a_banned_host_is_out_of_the_party_and_of_the_next(site, servers):
    async def ban(socket):
        arguments = ("ban", socket.credentials["player"]["name"], "--database-url", servers[0].database_url)
        assert (await asyncio.to_thread(scorpion, *arguments)).returncode == 0

    first, (ann, bob, cat) = await gather(site, 3, target=2, listed=True)
    party = first["party"]
    await resign_in_turn(await next_round(party, [ann, bob, cat]), [cat, bob])
    await between_rounds(bob, 1)
    await ban(ann)
    await bob.expect("party", host=bob.id)
    await bob.send("end_party", party=party)
    state = await bob.expect("party", status="finished")
    assert (state["winners"], column(state, "rank", [ann, bob, cat])) == ([], [None, 1, 2])

    await ban(cat)
    await bob.expect("party", lambda state: column(state, "gone", [cat])[0])
    await bob.send("play_again", party=party)
    state = await bob.expect("party", lambda state: state["party"] != party)
    assert [member["player"]["id"] for member in state["members"]] == [bob.id]


async def test_a_voided_round_leaves_the_table_until_it_counts_again(own_site):
    first, (ann, bob) = await gather(own_site, 2, target=1)
    race = await next_round(first["party"], [ann, bob])
    await resign_in_turn(race, [bob])
    await ann.expect("party", winners=[ann.id])
    await operator_of(own_site).set_voided(race, voided=True)
    state = await ann.expect("party", voided=[race])
    assert (state["winners"], column(state, "points", [ann])) == ([], [0])
    assert "round 1 (voided)" in await own_site.fetch(f"/api/parties/{first['party']}?format=csv")
    await operator_of(own_site).set_voided(race, voided=False)
    await ann.expect("party", voided=[], winners=[ann.id])


async def test_a_host_who_ends_their_own_game_while_ahead_resigns_it(own_site):
    first, (ann, bob) = await gather(own_site, 2, format="wins", target=2)
    race = await next_round(first["party"], [ann, bob])
    await ann.play(race, line_of(own_site, race)[:-1])
    await ann.send("end_round", party=first["party"])
    assert column(await between_rounds(bob, 1), "wins", [ann, bob]) == [0, 1]
    assert (await own_site.fetch(f"/api/races/{race}"))["result"]["reason"] == "resigned"
