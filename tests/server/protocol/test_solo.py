import pytest

from scorpion_core.solver.grading import is_fit
from scorpion_server.clock import DAY
from tests.support.client import LINE, WINNABLE, seed_that_is
from tests.support.peeking import line_of, win_solo


async def test_a_chosen_seed_is_scored_but_unranked(site):
    player = await site.player()
    state = await player.create("none", seed=WINNABLE)
    assert (state["status"], state["limit_ms"], state["unranked"]) == ("running", None, "chosen_deal")
    await player.play(state["race"], [LINE[0], "undo", *LINE])
    end = await player.expect("race", status="finished")
    assert end["result"]["score"] == 5_000_000 // (10 * len(LINE) + end["clock_ms"] // 1000)
    assert (await site.get("/api/leaderboard", player.token)).body["you"] is None


async def test_following_hints_wins_even_from_a_lost_position(site):
    player = await site.player()
    race = (await player.create("none", seed=WINNABLE))["race"]
    acted = await player.play(race, ["reserve"])
    while acted["progress"] < 100:
        assert acted["n"] < 200
        await player.send("hint", race=race)
        hint = await player.expect("hint")
        acted = await player.play(race, [*["undo"] * hint["undo"], hint["move"]], first=acted["n"] + 1)


async def test_a_hint_says_when_the_deal_cannot_be_won(site):
    player = await site.player()
    race = (await player.create("none", seed=seed_that_is("unwinnable")))["race"]
    await player.send("hint", race=race)
    assert (await player.expect("hint", move=None))["verdict"] == "unwinnable"


@pytest.mark.parametrize("grade", ["easy", "hard"])
async def test_a_graded_deal_is_of_that_grade(site, grade):
    player = await site.player()
    race = (await player.create("none", grade=grade))["race"]
    await player.send("resign", race=race)
    assert is_fit("classic", (await player.result(race))["seed"], grade)


async def test_a_hint_outlasts_a_reload_a_restart_and_a_new_server(serve, clock):
    async with serve() as site:
        player = await site.player()
        state = await player.create("none")
        assert state["ranked"]
        await player.send("hint", race=state["race"])
        await player.expect("hint")
    clock.advance(7 * DAY / 1000)
    async with serve() as site:
        player, race = await site.player(player.credentials), state["race"]
        assert player.welcome["races"] == [race]
        assert (await player.ask("join", race=race))["clock_ms"] >= 7 * DAY
        await player.play(race, ["restart", *line_of(site, race)])
        end = await player.expect("race", status="finished")
        assert (end["ranked"], end["unranked"], end["result"]["reason"]) == (False, "hint", "solved")
        assert (await site.fetch("/api/leaderboard"))["rows"] == []


async def test_a_bots_win_is_not_ranked(own_site, clock):
    bot = await own_site.player(await own_site.guest(kind="bot"))
    assert (await win_solo(own_site, clock, bot))["unranked"] == "bot"


async def test_the_daily_deal_is_one_for_all_counts_once_and_is_secret_until_midnight(own_site, clock):
    site, first, second = own_site, await own_site.player(), await own_site.player()
    won = await win_solo(site, clock, first, daily=True)
    race = won["race"]
    assert (won["ranked"], won["result"]["seed"]) == (True, None)
    other = await second.create("none", daily=True)
    assert other["commitment"] == won["commitment"]
    assert (await second.create("none", daily=True))["race"] == other["race"]
    assert (await win_solo(site, clock, first, seconds=20, daily=True))["unranked"] == "repeat"
    board = await site.fetch("/api/leaderboard?board=daily")
    assert [(row["player"]["id"], row["value"]) for row in board["rows"]] == [
        (first.id, won["result"]["score"])
    ]

    assert (await second.refusal("hint", race=other["race"]))["code"] == "not_allowed"
    assert (await second.refusal("watch", race=race))["code"] == "not_allowed"
    for opponent in ("none", "ghost"):
        assert (await second.refusal("create", opponent=opponent, source={"race": race}))[
            "code"
        ] == "not_allowed"
    for path in (f"/api/races/{race}", f"/api/races/{race}/analysis"):
        assert (await site.get(path, first.token)).status == 409
    assert (await site.fetch("/api/me/export", first.token))["games"] == []

    clock.advance(12 * 3600)
    assert (await site.fetch(f"/api/races/{race}"))["seed"]
    await second.play(other["race"], line_of(site, other["race"]))
    assert (await site.fetch("/api/leaderboard?board=daily"))["rows"] == []
    assert (await site.fetch(f"/api/leaderboard?board=daily&day={won['day']}"))["rows"] == board["rows"]
    assert (await win_solo(site, clock, first, daily=True))["commitment"] != won["commitment"]
    assert (await site.fetch(f"/api/players/{first.id}"))["stats"]["daily_streak"] == 2


async def test_a_races_loser_can_play_on_unranked(site):
    race, host, guest = await site.race()
    await guest.play(race, [*LINE[:6], "undo"])
    await host.play(race, LINE, seat=0)
    state = await guest.create("none", source={"race": race, "seat": 1})
    assert (state["unranked"], [kept["move"] for kept in state["seats"][0]["line"]]) == (
        "chosen_deal",
        LINE[:5],
    )
    await guest.play(state["race"], LINE[5:], first=6)
    assert (await guest.result(state["race"]))["reason"] == "solved"
    assert (await site.fetch(f"/api/players/{guest.id}"))["stats"]["solo_won"] == 0
    assert (await host.refusal("create", opponent="ghost", source={"race": state["race"]}))[
        "code"
    ] == "not_allowed"
    assert (await guest.refusal("create", opponent="none", source={"race": race}))["code"] == "not_allowed"


async def test_a_ghost_plays_its_recorded_win_at_its_own_pace(own_site, clock):
    site, recorded, player = own_site, await own_site.player(), await own_site.player()
    source = (await recorded.create("none", seed=WINNABLE))["race"]
    clock.advance(100)
    await recorded.play(source, LINE[:10])
    clock.advance(800)
    await recorded.play(source, LINE[10:], first=11)

    state = await player.create("ghost", source={"race": source})
    race, ghost = state["race"], state["seats"][1]
    assert (ghost["ghost"], ghost["player"]["id"], state["rated"]) == (True, recorded.id, False)
    await player.send("ready", race=race)
    await player.expect("race", status="running")
    clock.advance(500)
    assert (await player.ask("join", race=race))["seats"][1]["n"] == 10
    assert (await player.refusal("claim", race=race))["code"] == "not_allowed"
    clock.advance(500)
    assert (await player.ask("join", race=race))["result"]["winner"] == 1
    records = [await site.fetch(f"/api/races/{each}") for each in (source, race)]
    assert records[0]["seats"][0]["actions"] == records[1]["seats"][1]["actions"]
    assert (await site.fetch(f"/api/players/{recorded.id}"))["stats"]["races_played"] == 0
