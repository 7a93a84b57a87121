from hashlib import sha256

import pytest

from scorpion_core.rules.deals import deal_of
from tests.support.client import LINE, WINNABLE, seed_that_is, start, winning_line


async def test_two_race_while_a_third_watches_and_all_see_one_winner(site):
    race, host, guest = await site.race()
    await guest.play(race, LINE[:3])
    watcher = await site.socket()
    late = await watcher.ask("watch", race=race)
    assert (watcher.welcome["player"], late["you"], late["invite"]) == (None, None, None)
    assert [seat["n"] for seat in late["seats"]] == [0, 3]
    assert late["commitment"] == sha256(WINNABLE.encode()).hexdigest()

    await host.play(race, LINE, seat=0)
    results = [await each.result(race) for each in (host, guest, watcher)]
    assert (
        results == [{"winner": 0, "reason": "solved", "seed": WINNABLE, "score": None, "ratings": None}] * 3
    )
    assert [message["move"] for message in watcher.seen if message["type"] == "acted"] == LINE
    record = await site.fetch(f"/api/races/{race}")
    assert [[action["move"] for action in seat["actions"]] for seat in record["seats"]] == [LINE, LINE[:3]]


@pytest.mark.parametrize("rules", ["classic", "clearing", "wasp"])
async def test_the_servers_own_deal_is_winnable(site, rules):
    race, host, guest = await site.race(seed=None, rules=rules)
    await guest.send("resign", race=race)
    result = await host.result(race)
    assert (result["winner"], result["reason"], len(result["seed"])) == (0, "resigned", 32)
    assert winning_line(result["seed"], rules)


async def test_a_chosen_deal_must_be_winnable(site):
    host, lost = await site.player(), seed_that_is("unwinnable")
    for choice in ({"seed": lost}, {"deal": deal_of(lost)}):
        error = await host.refusal("create", opponent="friend", ref=7, **choice)
        assert (error["code"], error["ref"]) == ("unwinnable_deal", 7)
    assert (await host.create("friend", deal=deal_of(WINNABLE)))["commitment"] is None
    assert (await host.create("none", seed=lost))["status"] == "running"


async def test_only_the_invite_gives_the_free_seat(site):
    host, guest, late = await site.player(), await site.player(), await site.player()
    state = await host.create("friend")
    race, invite = state["race"], state["invite"]
    assert (state["status"], state["opening"], state["seats"][1]["player"]) == ("waiting", None, None)
    assert (await guest.refusal("join", race=race))["code"] == "not_seated"
    assert (await guest.refusal("join", race=race, invite="wrong"))["code"] == "not_seated"
    assert (await host.ask("join", race=race, invite=invite))["you"] == 0
    joined = await guest.ask("join", race=race, invite=invite)
    assert (joined["you"], joined["invite"]) == (1, None)
    assert (await late.refusal("join", race=race, invite=invite))["code"] == "race_full"

    await guest.send("leave", race=race)
    await host.expect("race", lambda state: state["seats"][1]["player"])
    await host.expect("race", lambda state: not state["seats"][1]["player"])
    assert (await late.ask("join", race=race, invite=invite))["you"] == 1
    assert (await site.socket(guest.token)).welcome["races"] == []
    assert (await site.socket(late.token)).welcome["races"] == [race]


async def test_readiness_lapses_on_a_disconnect_and_the_countdown_shows_no_card(site):
    host, guest = await site.player(), await site.player()
    state = await host.create("friend")
    race = state["race"]
    await guest.ask("join", race=race, invite=state["invite"])
    await guest.send("ready", race=race)
    await host.expect("race", lambda state: state["seats"][1]["ready"])
    await guest.close()
    lapsed = await host.expect("race", lambda state: not state["seats"][1]["ready"])
    assert lapsed["seats"][1]["away_ms"] is not None
    assert (await host.refusal("act", race=race, n=1, move="reserve"))["code"] == "not_running"

    guest = await site.player(guest.credentials)
    await guest.ask("join", race=race)
    first, second = await start(race, host, guest)
    counting = next(message for message in host.seen if message.get("status") == "countdown")
    assert (counting["clock_ms"], counting["opening"], counting["seats"][0]["board"]) == (-200, None, None)
    assert first["opening"] == second["opening"] == first["seats"][0]["board"]


async def test_resigning_before_the_start_aborts(site):
    host = await site.player()
    race = (await host.create("friend"))["race"]
    await host.send("resign", race=race)
    assert (await host.result(race))["reason"] == "aborted"
    assert (await site.fetch(f"/api/players/{host.id}/games", host.token))["games"] == []


async def test_repeating_a_ref_returns_the_same_race(site):
    host, other = await site.player(), await site.player()
    again = await site.player(host.credentials)
    for socket in (host, host, again, other):
        await socket.send("create", opponent="friend", ref="once")
    races = [(await socket.expect("race", ref="once"))["race"] for socket in (host, host, again, other)]
    assert races[0] == races[1] == races[2] != races[3]


async def test_both_pressing_rematch_at_once_gives_one_race_on_a_fresh_deal(site):
    race, host, guest = await site.race(boards="blind", limit_s=120)
    assert (await host.refusal("rematch", race=race))["code"] == "not_allowed"
    await host.send("resign", race=race)
    old = await guest.expect("race", status="finished")
    for socket in (host, guest, host, guest):
        await socket.send("rematch", race=race)
    one, two = [await socket.expect("race", lambda state: state["race"] != race) for socket in (host, guest)]
    assert (one["race"], one["you"], two["you"]) == (two["race"], 0, 1)
    assert (one["boards"], one["limit_ms"]) == ("blind", 120_000)
    assert one["commitment"] != old["commitment"]
    assert (await (await site.socket(guest.token)).ask("watch", race=race))["next"] == one["race"]
    assert (await site.socket(host.token)).welcome["races"] == [one["race"]]
    await start(one["race"], host, guest)


async def test_the_live_list_shows_listed_races_while_they_run(site):
    unlisted, *_ = await site.race()
    listed, host, guest = await site.race(listed=True)

    async def live():
        return {race["race"]: race for race in (await site.fetch("/api/races"))["races"]}

    assert unlisted not in await live()
    assert [player["id"] for player in (await live())[listed]["players"]] == [host.id, guest.id]
    await host.send("resign", race=listed)
    await host.result(listed)
    assert listed not in await live()


async def test_racers_are_told_how_many_watch(site):
    race, host, _ = await site.race()
    watcher = await site.socket()
    await watcher.ask("watch", race=race)
    await host.expect("audience", spectators=1)
    await watcher.send("leave", race=race)
    await host.expect("audience", spectators=0)
    await host.play(race, LINE[:1])
    await watcher.settle()
    assert "acted" not in [message["type"] for message in watcher.seen]


async def test_a_result_counts_once_when_both_win_in_the_same_instant(site):
    race, host, guest = await site.race()
    for seat, socket in enumerate((host, guest)):
        await socket.play(race, LINE[:-1], seat=seat)
    for socket in (guest, host):
        await socket.send("act", race=race, n=len(LINE), move=LINE[-1])
    result = await host.result(race)
    assert result == await guest.result(race)
    loser = (guest, host)[result["winner"]]
    assert (await loser.expect("error"))["code"] == "not_running"
    stats = [(await site.fetch(f"/api/players/{socket.id}"))["stats"] for socket in (host, guest)]
    assert [each["races_played"] for each in stats] == [1, 1]
    assert [each["races_won"] for each in stats] == [result["winner"] == 0, result["winner"] == 1]


async def test_the_bot_wins_against_one_who_does_not_move_and_takes_a_rematch(site):
    player = await site.player()
    state = await player.create("bot", level=5)
    assert (state["seats"][1]["player"]["kind"], state["seats"][1]["level"]) == ("bot", 5)
    race = state["race"]
    for _ in range(2):
        await player.send("ready", race=race)
        assert (await player.result(race))["winner"] == 1
        await player.send("rematch", race=race)
        race = (await player.expect("race", status="waiting"))["race"]
    await player.send("resign", race=race)
    assert (await player.result(race))["reason"] == "aborted"


async def test_a_repeated_ref_is_answered_even_straight_after_leaving(site):
    player = await site.player()
    race = (await player.create("none", ref="again"))["race"]
    await player.send("act", race=race, n=1, move="reserve")
    await player.send("leave", race=race)
    assert (await player.create("none", ref="again"))["race"] == race


async def test_idle_solo_games_do_not_crowd_the_live_list(own_site, clock):
    race, *_ = await own_site.race(listed=True, limit_s=3600)
    player = await own_site.player()
    await player.create("none", listed=True)
    clock.advance(2000)
    solo = (await player.create("none", listed=True))["race"]
    assert [each["mode"] for each in (await own_site.fetch("/api/races"))["races"]] == [
        "friend",
        "solo",
        "solo",
    ]
    clock.advance(2000)
    assert {each["race"] for each in (await own_site.fetch("/api/races"))["races"]} - {race} == {solo}
