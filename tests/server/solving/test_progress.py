"""Par and the skill figure, as a player is told them."""

from sqlalchemy import select

from scorpion_core.coach.par import USUAL_PAR_MS
from scorpion_core.wire.errors import RefusalError
from scorpion_server.solving.progress import ProgressTracker
from scorpion_server.store.schema import seats
from tests.support.client import LINE, PASSWORD, WINNABLE, start
from tests.support.formats import ANSWERED_AFTER_S, notes_on, unpack
from tests.support.inside import serve_inside
from tests.support.moderating import operator_of
from tests.support.peeking import line_of, rows_of, win_solo


async def par(site, player, race):
    return await site.fetch(f"/api/races/{race}/par", player.token)


async def counted(site, player):
    return [game["race"] for game in (await site.fetch("/api/me/progress", player.token))["games"]]


async def give_up(site, player, opponent="none", **wish):
    race = (await player.create(opponent, **wish))["race"]
    if opponent != "none":
        await start(race, player)
    await player.play(race, line_of(site, race)[:20])
    await player.send("resign", race=race)
    await player.result(race)
    return race


async def test_a_guests_wins_are_held_against_par_and_their_best_and_a_void_undoes_one(own_site, clock):
    site, you = own_site, await own_site.player()
    races = [(await win_solo(site, clock, you, seconds))["race"] for seconds in (100, 110, 30)]
    first, slower, fastest = [await par(site, you, race) for race in races]
    assert first["moves"] == first["par"]["moves"]
    assert abs(first["skill"] - 100 * first["par"]["time_ms"] / first["time_ms"]) <= 1
    assert (first["skill_before"], first["best_ms"], first["new_best"]) == (None, None, "time")
    assert (slower["skill_before"], slower["best_ms"]) == (first["skill"], first["time_ms"])
    assert slower["new_best"] == ("moves" if slower["moves"] < first["moves"] else None)
    assert (fastest["new_best"], fastest["skill"] > slower["skill"]) == ("time", True)

    await operator_of(site).set_voided(races[0], voided=True)
    assert await counted(site, you) == races[1:]
    assert (await par(site, you, races[1]))["best_ms"] is None


async def test_par_is_told_only_to_one_who_has_finished_and_todays_only_to_a_solver(own_site, clock):
    site, you, other = own_site, await own_site.player(), await own_site.player()
    live = (await you.create("none"))["race"]
    assert (await site.get(f"/api/races/{live}/par", you.token)).body["reason"] == "game_not_over"
    won = (await win_solo(site, clock, other, daily=True))["race"]
    assert (await par(site, other, won))["par"]
    assert (await site.get(f"/api/races/{won}/par", you.token)).body["reason"] == "not_seated"
    assert (await site.get(f"/api/races/{won}/par")).status == 401

    lost = await give_up(site, you, daily=True)
    assert set((await par(site, you, lost)).values()) == {None}
    assert await counted(site, you) == []
    assert (await site.fetch("/api/me/export", you.token))["performances"] == {}
    clock.advance(86_400)
    assert (await par(site, you, lost))["par"] == (await par(site, other, won))["par"]
    assert await counted(site, you) == [lost]


async def test_first_unaided_tries_count_in_any_mode_and_no_others(own_site, clock):
    site, you, other = own_site, await own_site.player(), await own_site.player()
    source = {"race": (await win_solo(site, clock, other))["race"]}
    solo, ghost = await give_up(site, you), await give_up(site, you, "ghost", source=source)
    duel, *_ = await site.race((you, other), seed=None)
    await you.play(duel, line_of(site, duel)[:20])
    await other.play(duel, line_of(site, duel))
    await you.result(duel)

    await give_up(site, you, "ghost", source=source)
    studied = {"race": (await win_solo(site, clock, other))["race"], "studied": True}
    await give_up(site, you, "ghost", source=studied)
    await give_up(site, you, practice=True)
    hinted = (await you.create("none"))["race"]
    await you.send("hint", race=hinted)
    await you.expect("hint")
    await you.play(hinted, line_of(site, hinted))
    await you.result(hinted)
    chosen = (await win_solo(site, clock, you, seed=WINNABLE))["race"]
    assert await counted(site, you) == [solo, ghost, duel]
    told = await par(site, you, chosen)
    assert (told["par"]["moves"], told["skill"], told["new_best"]) == (len(LINE), None, None)


async def test_a_request_measures_few_games_and_one_that_fails_holds_up_no_other(
    own_site, clock, monkeypatch
):
    site, you = own_site, await own_site.player()
    races = [(await win_solo(site, clock, you))["race"] for _ in range(4)]
    measure = ProgressTracker._measure

    async def fail_on_the_last(self, race, *rest):
        if race == races[-1]:
            raise RefusalError("solver_stopped")
        await measure(self, race, *rest)

    with monkeypatch.context() as patch:
        patch.setattr(ProgressTracker, "_measure", fail_on_the_last)
        patch.setattr("scorpion_server.solving.progress.MEASURED_AT_ONCE", 2)
        assert await counted(site, you) == [races[2]]
        assert (await par(site, you, races[0]))["skill"]
    assert await counted(site, you) == races


async def test_measures_follow_a_merger_are_exported_and_go_with_a_deletion(own_site, clock):
    site, guest = own_site, await own_site.player()
    member = await site.player(await site.member("Ann"))
    first = (await win_solo(site, clock, guest, daily=True))["race"]
    second = (await win_solo(site, clock, member, daily=True))["race"]
    duel, *_ = await site.race((guest, await site.player()), seed=None)
    await guest.play(duel, line_of(site, duel))
    await guest.result(duel)
    assert (await counted(site, guest), await counted(site, member)) == ([first, duel], [second])

    await site.post("/api/login", {"name": "Ann", "password": PASSWORD, "take_games": True}, guest.token)
    assert await counted(site, member) == [first, duel]
    assert (await site.fetch("/api/me/export", member.token))["performances"][duel]["share"] == 1
    await site.post("/api/me/delete", {"password": PASSWORD}, member.token)
    assert await rows_of(site, select(seats).where(seats.c.performance.is_not(None))) == []


async def test_wins_and_then_skill_set_the_sparring_bots_pace_which_strangers_are_not_told(serve, clock):
    async with serve() as site:
        you = await site.player()

        async def pace_ms():
            return (await you.create("bot", sparring=True))["seats"][1]["pace_ms"]

        won = await win_solo(site, clock, you, 102)
        assert await pace_ms() == round(won["clock_ms"] / 68)
        skill = (await par(site, you, won["race"]))["skill"]
        pace = await pace_ms()
        assert abs(pace - 100 * USUAL_PAR_MS / skill / 68) < 10
        ladder = f"/api/players/{you.id}/ladder"
        assert [(await site.fetch(ladder, token))["pace_ms"] for token in (you.token, None)] == [pace, 12_000]


async def test_games_from_a_release_give_a_skill_figure(tmp_path, clock):
    notes = notes_on("0005")
    clock.advance(ANSWERED_AFTER_S + 60)
    async with serve_inside(unpack("0005", tmp_path)) as site:
        ann = await site.player((await site.post("/api/login", {"name": "änn", "password": PASSWORD})).body)
        games = await counted(site, ann)
    assert len(games) == 3
    assert all(f"/api/races/{race}" in notes["answers"] for race in games)
