from tests.support.client import LINE, WINNABLE, until


async def games_in_memory_become(site, count):
    async def holds():
        return await site.metric("scorpion_races") == count

    await until(holds)


async def test_only_followed_games_and_running_races_stay_in_memory(serve, clock):
    async with serve() as site:
        _, *racers = await site.race()
        player, idler = await site.player(), await site.player()
        solo = (await player.create("none", seed=WINNABLE))["race"]
        await player.play(solo, LINE[:4])
        await player.create("friend")
        finished = (await idler.create("none", seed=WINNABLE))["race"]
        await idler.play(finished, LINE)
        assert await site.metric("scorpion_races") == 4
        for socket in (player, *racers):
            await socket.close()
        await games_in_memory_become(site, 2)

        player = await site.player(player.credentials)
        assert (await player.ask("join", race=solo))["seats"][0]["n"] == 4
        clock.advance(3600)
        await games_in_memory_become(site, 1)
        await player.play(solo, LINE[4:5], first=5)
