from tests.support.client import LINE, WINNABLE, start
from tests.support.peeking import win_solo


async def test_a_snapshot_says_where_its_deal_came_from(serve):
    async with serve() as site:
        player = await site.player()
        asked = [
            ("none", {}),
            ("none", {"any_shuffle": True}),
            ("none", {"seed": "1"}),
            ("friend", {"seed": WINNABLE}),
        ]
        states = [await player.create(opponent, **fields) for opponent, fields in asked]
        flags = [(state["chosen"], state["proved"]) for state in states]
        assert flags == [(False, True), (False, False), (True, False), (True, True)]
        assert ((await player.create("bot"))["listed"], states[-1]["listed"]) == (True, False)


async def test_a_ghost_skips_a_long_pause(serve, clock):
    async with serve() as site:
        player = await site.player()
        won = (await player.create("none", seed=WINNABLE))["race"]
        await player.play(won, LINE[:5])
        clock.advance(7200)
        await player.play(won, LINE[5:], first=6)
        state = await player.create("ghost", source={"race": won})
        await player.send("ready", race=state["race"])
        await player.expect("race", status="running")
        clock.advance(100)
        await player.send("join", race=state["race"])
        assert ((await player.result(state["race"]))["reason"], state["limit_ms"]) == ("solved", 600_000)


async def test_another_go_at_a_known_deal_counts_in_no_statistics(serve, clock):
    async with serve() as site:
        player = await site.player()
        won = (await win_solo(site, clock, player))["race"]
        for _ in range(2):
            await win_solo(site, clock, player, daily=True)
        for n in (0, 3):
            state = await player.create("none", source={"race": won, "seat": 0, "n": n})
            assert state["played_on"] == bool(n)
            await player.play(state["race"], ["restart"], first=n + 1)
            await player.ask("resign", race=state["race"])
        stats = (await site.fetch(f"/api/players/{player.id}"))["stats"]
        assert (stats["solo_played"], stats["solo_won"], stats["streak"]) == (2, 2, 2)


async def test_another_try_keeps_the_proof_and_ones_own_practice(serve):
    async with serve() as site:
        player, other = await site.player(), await site.player()
        for fields in ({}, {"seed": WINNABLE}):
            race = (await player.create("none", practice=True, **fields))["race"]
            await player.ask("resign", race=race)
            source = {"race": race, "n": 0}
            tries = [
                await player.create("none", source=source),
                await player.create("none", source=source, practice=False),
                await other.create("none", source=source),
            ]
            assert [each["unranked"] for each in tries] == ["practice", "chosen_deal", "chosen_deal"]
            assert all(each["proved"] for each in tries)


async def test_an_open_challenge_says_so_wherever_it_is_listed(serve):
    async with serve() as site:
        host, taker = await site.player(), await site.player()
        race = (await host.create("friend", open=True))["race"]
        await taker.ask("join", race=race)
        await start(race, host, taker)
        [own] = (await site.fetch("/api/me", host.token))["games"]
        [live] = (await site.fetch("/api/races"))["races"]
        await host.send("resign", race=race)
        await host.result(race)
        [past] = (await site.fetch(f"/api/players/{host.id}/games"))["games"]
        record = await site.fetch(f"/api/races/{race}")
        assert [each["open"] for each in (own, live, past, record)] == [True] * 4


async def test_a_loser_finishes_the_deal_on_the_races_clock_and_no_result_changes(serve, clock):
    async with serve() as site:
        winner, loser = await site.player(), await site.player()
        created = await winner.create("friend", seed=WINNABLE)
        race = created["race"]
        await loser.ask("join", race=race, invite=created["invite"])
        await start(race, winner, loser)
        await loser.play(race, LINE[:5])
        clock.advance(100)
        await winner.play(race, LINE)
        await loser.result(race)
        record, profile = await site.fetch(f"/api/races/{race}"), f"/api/players/{loser.id}"
        stats = (await site.fetch(profile))["stats"]
        won_ms = record["seats"][0]["actions"][-1]["at_ms"]

        clock.advance(500)
        source = {"race": race, "seat": 1}
        plain = await loser.create("none", source=source)
        early = await loser.create("none", source={**source, "n": 2, "same_clock": True})
        assert [(it["to_beat_ms"], it["clock_ms"] < won_ms) for it in (plain, early)] == [(None, True)] * 2
        state = await loser.create("none", source={**source, "same_clock": True})
        assert (state["to_beat_ms"], state["ranked"]) == (won_ms, False)
        clock.advance(30)
        await loser.play(state["race"], LINE[5:], first=6)
        finished = await loser.expect("race", race=state["race"], status="finished")
        assert 30_000 <= finished["clock_ms"] - won_ms < 130_000
        assert await site.fetch(f"/api/races/{race}") == record
        assert (await site.fetch(profile))["stats"] == stats
        assert (await loser.create("ghost", source={"race": race}))["to_beat_ms"] == won_ms


async def test_a_clock_that_is_carried_on_does_not_make_a_second_try_the_first(serve, clock):
    async with serve() as site:
        slow, player = await site.player(), await site.player()
        long = (await slow.create("none", seed=WINNABLE))["race"]
        clock.advance(600)
        first = (await player.create("none", seed=WINNABLE))["race"]
        await player.play(first, LINE)
        await slow.play(long, LINE[:5])
        await slow.send("resign", race=long)
        await slow.result(long)
        await player.create("none", source={"race": long, "same_clock": True})
        assert (await site.fetch(f"/api/races/{first}/tries", player.token))["first_try"] == first
