import json

from scorpion_core.rules.deals import deal_of
from scorpion_core.rules.position import opening
from scorpion_server.solving.jobs import analysis_json
from scorpion_server.store.games.analyses import analysis_of, save_analysis
from tests.core.coach.games import explained_mistake
from tests.support.client import LINE, WINNABLE
from tests.support.formats import ANSWERED_AFTER_S, notes_on, unpack
from tests.support.inside import serve_inside


async def lose_by_a_mistake(site):
    deal, moves, _ = explained_mistake()
    player = await site.player()
    race = (await player.create("none", deal=deal))["race"]
    await player.play(race, moves)
    await player.send("resign", race=race)
    await player.result(race)
    return race


async def test_an_analysis_stored_without_blame_gains_it(own_site):
    race, database = await lose_by_a_mistake(own_site), own_site.server.database
    await database.write(save_analysis, race, None, json.dumps({"race": race, "seats": []}).encode())
    analysis = await own_site.fetch(f"/api/races/{race}/analysis")
    loss = analysis["seats"][0]["actions"][-1]
    assert (loss["lost"], loss["blame"], loss["odds"], loss["best_odds"] > 0) == (True, "mistake", 0, True)
    assert loss["why"]["text"] == explained_mistake()[2].text
    stored = json.loads(await database.read(analysis_of, race, None))["seats"][0]["actions"][-1]
    assert stored == loss | {"why": {name: loss["why"][name] for name in ("reason", "params", "cards")}}


async def test_the_first_formats_analysis_is_made_again(tmp_path, clock):
    ((path, then),) = [pair for pair in notes_on("0001")["answers"].items() if pair[0].endswith("/analysis")]
    clock.advance(ANSWERED_AFTER_S)
    async with serve_inside(unpack("0001", tmp_path)) as site:
        assert json.loads(await site.server.database.read(analysis_of, then["race"], None)) == then
        assert await site.fetch(path) == {"version": 2, **then}


async def test_a_brief_analysis_finds_the_losing_move_and_does_not_displace_the_full_one(own_site):
    path = f"/api/races/{await lose_by_a_mistake(own_site)}/analysis"
    brief, full = [
        (await own_site.fetch(path + query))["seats"][0]["actions"] for query in ("?brief=true", "")
    ]
    assert (full[-1]["lost"], full[-1]["blame"]) == (True, "mistake")
    assert brief == [{name: action[name] for name in ("verdict", "lost", "better")} for action in full]


async def test_a_seat_must_be_one_of_the_races(own_site):
    path = f"/api/races/{await lose_by_a_mistake(own_site)}/analysis"
    assert await own_site.fetch(f"{path}?seat=0") == await own_site.fetch(path)
    for seat in ("1", "-1", "x", "", "9" * 5000):
        reply = await own_site.get(f"{path}?seat={seat}")
        assert (reply.status, "seat" in reply.body["message"]) == (400, True)


def test_one_seat_of_many_is_analysed_alone():
    seats = [LINE[:1], LINE[:2], LINE[:3]]
    first, second, third = json.loads(analysis_json("r", opening("classic", deal_of(WINNABLE)), seats, 1))[
        "seats"
    ]
    assert (first, len(second["actions"]), third) == (None, 2, None)
