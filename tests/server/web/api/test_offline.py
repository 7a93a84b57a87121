"""Deals that are given out for offline play, and the games that come back."""

import asyncio

from scorpion_core.rules.scoring import score
from scorpion_core.solver.grading import is_fit
from scorpion_server.clock import DAY, now_ms
from tests.support.client import LINE, WINNABLE, winning_line

ROUTE = "/api/offline/games"


def game(moves=LINE, **fields):
    actions = [{"move": move, "at_ms": 1000 * n} for n, move in enumerate(moves, 1)]
    times = {"clock_ms": 1000 * len(moves), "finished_at": now_ms() - DAY}
    return {"ref": "a", "rules": "classic", "seed": WINNABLE, "actions": actions, **times, **fields}


async def history(site, guest):
    return (await site.fetch(f"/api/players/{guest['player']['id']}/games", guest["token"]))["games"]


async def test_a_win_joins_the_history_once_ranks_nowhere_and_goes_with_its_player(site):
    guest, sent = await site.guest(), game()
    replies = await asyncio.gather(*(site.post(ROUTE, sent, guest["token"]) for _ in range(4)))
    [race] = {reply.body["race"] for reply in replies}
    [row] = await history(site, guest)
    assert (row["race"], row["outcome"], row["ranked"]) == (race, "won", False)
    assert (row["score"], row["finished_at"]) == (score(len(LINE), sent["clock_ms"]), sent["finished_at"])
    assert (await site.fetch("/api/leaderboard?period=all", guest["token"]))["you"] is None
    export = await site.fetch("/api/me/export", guest["token"])
    stats, [record] = export["profile"]["stats"], export["games"]
    assert (stats["solo_won"], stats["best_score"], stats["fastest_ms"]) == (1, None, None)
    assert (record["offline"], record["seats"][0]["actions"]) == (True, sent["actions"])
    assert (await (await site.player()).ask("watch", race=race))["unranked"] == "offline"

    assert (await site.post("/api/me/delete", {}, guest["token"])).status == 200
    assert (await site.get(f"/api/races/{race}")).status == 404


async def test_a_game_that_is_not_won_was_given_up_and_no_game_ends_in_the_future(site):
    guest = await site.guest()
    longest = game([LINE[0], "undo"] * 500, finished_at=now_ms() + DAY)
    assert (await site.post(ROUTE, longest, guest["token"])).status == 200
    [row] = await history(site, guest)
    assert (row["outcome"], row["reason"], row["score"]) == ("lost", "resigned", None)
    assert row["finished_at"] <= now_ms()


async def test_a_deal_of_the_stock_stays_proved_and_one_that_only_looks_so_is_not(site):
    player = await site.player()
    seeds = (f"offline-{n:032x}" for n in range(100))
    for fit in (True, False):
        seed = next(each for each in seeds if is_fit("classic", each) == fit)
        race = (await site.post(ROUTE, game(["reserve"], ref=seed, seed=seed), player.token)).body["race"]
        state = await player.ask("watch", race=race)
        assert (state["proved"], state["ranked"]) == (fit, False)


async def test_a_game_that_cannot_have_been_played_is_refused_by_its_cause(site):
    guest = await site.guest()
    assert (await site.post(ROUTE, game())).status == 401
    for sent, cause in (
        (game([*LINE[:2], "reserve", "reserve"]), "cannot be made"),
        (game([*LINE, "undo"]), "This game is over"),
        (game(["\0"]), "Action 1"),
        (game([]), "length >= 1"),
        (game(["restart"] * 1001), "length <= 1000"),
        (game(clock_ms=5), "never backwards"),
        (game(seed="No seed"), "seed"),
        (game(ref="a" * 70_000), "at most 64 KiB"),
    ):
        reply = await site.post(ROUTE, sent, guest["token"])
        assert (reply.status in (400, 413), cause in reply.body["message"]) == (True, True), reply
    assert await history(site, guest) == []


async def test_deals_are_proved_shared_for_a_while_and_never_raced_or_ranked(serve, monkeypatch):
    monkeypatch.setattr("scorpion_server.offline.deals.BATCH_LIFE_S", 0.01)
    async with serve() as site:
        first, again = await asyncio.gather(*(site.fetch("/api/offline/deals") for _ in range(2)))
        seeds = {deal["seed"] for deal in first["deals"]}
        assert (len(seeds), again) == (40, first)
        assert all(map(winning_line, seeds))
        await asyncio.sleep(0.02)
        assert not seeds & {deal["seed"] for deal in (await site.fetch("/api/offline/deals"))["deals"]}
        assert (await site.get("/api/offline/deals?rules=spider")).status == 400

        player, seed = await site.player(), seeds.pop()
        race = (await site.post(ROUTE, game(), player.token)).body["race"]
        assert (await player.create("none", seed=seed))["ranked"] is False
        for wish in ({"opponent": "friend", "seed": seed}, {"opponent": "ghost", "source": {"race": race}}):
            await player.send("create", **wish)
            assert "cannot be raced" in (await player.expect("error"))["message"]


async def test_a_player_may_send_only_so_many(serve):
    async with serve(rate_limits=True) as site:
        token = (await site.guest())["token"]
        replies = [await site.post(ROUTE, game(LINE[:1], ref=str(n)), token) for n in range(31)]
        assert [reply.status for reply in replies] == [200] * 30 + [429]
