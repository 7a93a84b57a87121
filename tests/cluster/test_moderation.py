"""The operator's acts reach a player on whichever node they are."""

import asyncio

import pytest

from tests.support.client import LINE, PASSWORD
from tests.support.commands import scorpion


@pytest.mark.parametrize("act", ["ban", "delete-player"])
async def test_a_racer_who_is_removed_loses_the_race_and_their_socket_on_every_node(cluster, site, act):
    name = f"Soon to {act}"
    member = await site.member(name)
    tabs = [await site.player(member, url=url) for url in cluster.urls]
    race, host, _ = await site.race((await site.player(url=cluster.urls[0]), tabs[1]))
    await tabs[1].play(race, LINE[:2])

    done = await asyncio.to_thread(scorpion, act, name, "--database-url", cluster.database_url)
    assert done.returncode == 0, done.stderr
    assert [await tab.close_code() for tab in tabs] == [1008] * 3
    assert (await host.result(race))["winner"] == 0
    for url in cluster.urls:
        racer = (await site.get(f"/api/races/{race}", url=url)).body["seats"][1]["player"]
        assert racer["name"] == (name if act == "ban" else "Deleted player")
    sign_in = await site.post("/api/login", {"name": name, "password": PASSWORD})
    assert sign_in.status == (403 if act == "ban" else 401)
