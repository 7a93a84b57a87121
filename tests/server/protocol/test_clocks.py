from tests.support.client import LINE, until


async def test_no_action_overtakes_the_time_limit(own_site, clock):
    race, host, guest = await own_site.race(limit_s=60)
    await guest.play(race, LINE[:3])
    clock.advance(60)
    await host.send("act", race=race, n=1, move=LINE[0])
    ended = await host.expect("race", status="finished")
    assert (ended["result"]["winner"], ended["result"]["reason"], ended["clock_ms"]) == (1, "time", 60_000)
    assert (await host.expect("error"))["code"] == "not_running"


async def test_a_restarted_server_ends_a_race_at_its_limit_with_nobody_connected(serve, clock):
    async with serve() as site:
        race, host, _ = await site.race(limit_s=60)
        await host.play(race, LINE[:1])
        clock.advance(58)
    async with serve() as site:

        async def result():
            return (await site.get(f"/api/races/{race}")).body.get("result")

        assert (await until(result))["reason"] == "time"


async def test_a_race_may_be_claimed_after_a_minutes_absence(own_site, clock):
    race, host, guest = await own_site.race()
    clock.advance(100)
    await guest.close()
    await host.expect("race", lambda state: state["seats"][1]["away_ms"] is not None)
    clock.advance(30)
    assert (await host.refusal("claim", race=race))["code"] == "not_allowed"
    clock.advance(30)
    await host.send("claim", race=race)
    result = await host.result(race)
    assert (result["winner"], result["reason"]) == (0, "abandoned")


async def test_an_outage_counts_towards_neither_the_limit_nor_a_claim(serve, clock):
    async with serve() as site:
        race, host, _ = await site.race(limit_s=600)
        clock.advance(100)
        await host.play(race, LINE[:1])
    clock.advance(3600)
    async with serve() as site:
        host = await site.player(host.credentials)
        state = await host.ask("join", race=race)
        assert (state["status"], state["clock_ms"] // 100_000) == ("running", 1)
        assert (await host.refusal("claim", race=race))["code"] == "not_allowed"
