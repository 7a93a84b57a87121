import asyncio

from scorpion_server.store.games import archive, journal
from tests.support.client import LINE, WINNABLE


async def won_game(player):
    race = (await player.create("none", seed=WINNABLE))["race"]
    await player.play(race, LINE)
    return f"/api/races/{race}"


async def test_a_crowd_of_readers_costs_one_replay_and_still_sees_a_new_name_or_a_deletion(
    own_site, monkeypatch
):
    player, loads, load = await own_site.player(), [], journal.load
    path = await won_game(player)
    monkeypatch.setattr(journal, "load", lambda *arguments: loads.append(1) or load(*arguments))
    records = await asyncio.gather(*(own_site.fetch(path) for _ in range(20)))
    assert records == [records[0]] * 20
    await own_site.post("/api/me/name", {"name": "Renamed"}, player.token)
    assert ((await own_site.fetch(path))["seats"][0]["player"]["name"], loads) == ("Renamed", [1])
    await own_site.post("/api/me/delete", token=player.token)
    assert (await own_site.get(path)).status == 404


async def test_the_cache_and_its_queue_are_bounded(serve, monkeypatch):
    monkeypatch.setattr(archive, "CACHED_EVENTS", 150)
    async with serve() as site:
        player = await site.player()
        older, newer = await won_game(player), await won_game(player)
        await site.fetch(older)
        await site.fetch(newer)
        loads, load = [], journal.load
        monkeypatch.setattr(
            journal, "load", lambda *arguments: loads.append(arguments[1]) or load(*arguments)
        )
        await site.fetch(newer)
        await site.fetch(older)
        assert loads == [[older.rpartition("/")[2]]]
        monkeypatch.setattr(archive, "ARCHIVE_QUEUE", 0)
        assert (await site.get(newer)).body["code"] == "server_full"
        assert (await site.get("/api/me/export", token=player.token)).body["code"] == "server_full"
