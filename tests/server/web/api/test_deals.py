"""The daily deal's figures and calendar, shared wins, and the table of first tries behind both."""

import asyncio
from datetime import date
from unittest import mock

from scorpion_server.clock import today
from scorpion_server.races.summary import deal_key
from scorpion_server.store.standings import tries
from scorpion_server.web.keys import DEAL_TABLES
from tests.support.client import LINE, WINNABLE, start
from tests.support.moderating import operator_of
from tests.support.peeking import line_of, win_solo

DAY_S = 86_400


async def named(site, *names):
    return [await site.player(await site.guest(name=name)) for name in names]


async def table(site, race):
    rows = (await site.fetch(f"/api/races/{race}/tries"))["rows"]
    return [(row["player"]["name"], row["time_ms"] and row["time_ms"] // 10_000 * 10) for row in rows]


async def race_ghost(socket, source):
    race = (await socket.create("ghost", source={"race": source}, beat=source))["race"]
    await start(race, socket)
    return race


async def test_a_day_counts_first_games_on_that_day_and_keeps_its_deal_secret(own_site, clock):
    site, day = own_site, today()
    assert (await site.fetch(f"/api/daily/{day}"))["spread"]["players"] == 0
    ann, bob, cy, dee = await named(site, "Ann", "Bob", "Cy", "Dee")
    slow = (await win_solo(site, clock, ann, 200, daily=True))["race"]
    fast = (await win_solo(site, clock, bob, 62, daily=True))["race"]
    given_up = (await cy.create(daily=True, seed=None, beat=fast))["race"]
    await cy.ask("resign", race=given_up)
    await win_solo(site, clock, cy, 40, daily=True)

    seen = await site.fetch(f"/api/daily/{day}", ann.token)
    assert seen["spread"] == {
        "players": 3,
        "wins": 2,
        "bar_ms": 30_000,
        "bars": [0, 0, 1, 0, 0, 0, 1, 0, 0, 0],
    }
    assert (seen["rank"], seen["streak"], seen["you"]["outcome"], seen["you"]["race"]) == (2, 1, "won", slow)
    again = await site.fetch("/api/daily", cy.token)
    assert (again["days"][day]["outcome"], again["rank"], again["streak"]) == ("solved", None, 0)

    win = await site.fetch(f"/api/races/{fast}/win")
    assert (win["secret"], win["ghost_ms"], win["time_ms"] // 10_000) == (True, None, 6)
    seed = site.server.node.rooms.runners[fast].room.race.options.deal.seed
    for path in ("/api/daily", f"/api/daily/{day}", f"/api/races/{fast}/win", f"/api/races/{fast}/tries"):
        assert seed not in str(await site.fetch(path, bob.token))

    clock.advance(DAY_S)
    assert (await site.fetch(f"/api/races/{fast}/win"))["ghost_ms"] == win["time_ms"]
    late = await win_solo(site, clock, dee, 100, daily=True, day=day, beat=fast)
    assert (late["unranked"], late["result"]["seed"], late["proved"]) == ("late", seed, True)
    after = await site.fetch(f"/api/daily/{day}", dee.token)
    assert (after["spread"], after["you"]["outcome"], after["streak"]) == (seen["spread"], "solved", 0)
    assert (await site.fetch(f"/api/players/{dee.id}"))["stats"]["solo_played"] == 0
    assert await table(site, fast) == [("Bob", 60), ("Dee", 100), ("Ann", 200), ("Cy", None)]

    await operator_of(site).set_voided(fast, voided=True)
    await operator_of(site).set_banned(ann.id, banned=True)
    after = await site.fetch(f"/api/daily/{day}", bob.token)
    assert (after["spread"]["players"], after["spread"]["wins"], after["you"]["outcome"]) == (1, 0, "voided")
    assert await table(site, fast) == [("Dee", 100), ("Cy", None)]
    for race in (fast, slow):
        assert (await site.get(f"/api/races/{race}/win")).status == 404


async def test_a_crowd_shares_one_read_and_each_sees_their_own_row(own_site, clock, monkeypatch):
    site, tables = own_site, own_site.server.app[DEAL_TABLES]
    ann, bob, cy = await named(site, "Ann", "Bob", "Cy")
    slow = (await win_solo(site, clock, ann, 200, daily=True))["race"]
    fast = (await win_solo(site, clock, bob, 100, daily=True))["race"]
    deal = deal_key("classic", site.server.node.rooms.runners[fast].room.race.options.deal.seed)
    monkeypatch.setattr(tries, "TABLE_LENGTH", 1)
    with mock.patch.object(tries, "_results", wraps=tries._results) as reads:
        seen = await asyncio.gather(
            *(
                tables.table(deal, tries.TableReader(each, frozenset()))
                for each in [ann.id, bob.id, cy.id, None] * 25
            )
        )
        spreads = await asyncio.gather(*(tables.spread(date.fromisoformat(today())) for _ in range(100)))
    assert reads.call_count == 2
    own = [(each.you and each.you.rank, each.first_try) for each in seen]
    assert own == [(2, slow), (1, fast), (None, None), (None, None)] * 25
    assert {(each.players, len(each.rows)) for each in seen} == {(2, 1)}
    assert {each.wins for each in spreads} == {2}


async def test_only_a_day_that_has_a_deal_can_be_opened(serve, clock):
    async with serve() as site:
        ann, first = await site.player(), today()
        game = (await ann.create(daily=True, seed=None))["race"]
        clock.advance(DAY_S)
        empty = today()
        clock.advance(DAY_S)
        month = await site.fetch(f"/api/daily?month={first[:7]}", ann.token)
        assert month["days"] == {first: {"outcome": "playing", "race": game, "time_ms": None}}
        assert (await ann.create(daily=True, day=first))["race"] == game
        for day, code in ((empty, "not_found"), ("2999-01-01", "not_found"), ("20300317", "bad_message")):
            assert (await ann.refusal("create", opponent="none", daily=True, day=day))["code"] == code
            assert (await site.get(f"/api/daily/{day}")).body["code"] == code
        assert (await ann.refusal("create", opponent="none", day=first))["code"] == "bad_message"
        assert (await site.get("/api/daily?month=2030-13")).status == 400
        assert (await site.fetch("/api/daily?month=9999-12"))["days"] == {}


async def test_a_first_try_stands_however_it_ended(serve, clock):
    async with serve() as site:
        ann, bob, cy, dee = await named(site, "Ann", "Bob", "Cy", "Dee")
        source = (await win_solo(site, clock, ann, 100))["race"]
        line = line_of(site, source)

        async def beat(socket, seconds):
            race = await race_ghost(socket, source)
            clock.advance(seconds)
            await socket.play(race, line)
            await socket.result(race)
            return race

        # A race that is called off before its start has shown no card.
        await bob.ask("resign", race=(await bob.create("ghost", source={"race": source}))["race"])
        first = await beat(bob, 50)
        await beat(bob, 20)
        await cy.send("resign", race=(given_up := await race_ghost(cy, source)))
        await cy.result(given_up)
        await beat(cy, 20)
        left = await race_ghost(dee, source)
        await dee.play(left, line[:-3])
        await beat(dee, 20)
        assert await table(site, source) == [("Bob", 50), ("Ann", 100), ("Cy", None)]

        clock.advance(100)
        await dee.send("join", race=left)
        await dee.result(left)
        assert await table(site, first) == [("Bob", 50), ("Ann", 100), ("Dee", None), ("Cy", None)]
        own = await site.fetch(f"/api/races/{source}/tries", dee.token)
        assert (own["players"], own["you"]["rank"], own["first_try"]) == (4, 3, left)
        assert (await site.get(f"/api/races/{left}/win")).status == 404

        await operator_of(site).set_voided(first, voided=True)
        await site.post("/api/me/delete", token=cy.token)
        assert await table(site, source) == [("Ann", 100), ("Dee", None)]


async def test_a_win_with_help_can_be_shared_but_has_no_time_on_the_table(serve, clock):
    async with serve() as site:
        ann, bob, cy = await named(site, "Ann", "Bob", "Cy")
        hinted = (await ann.create(seed=WINNABLE))["race"]
        await ann.send("hint", race=hinted)
        await ann.expect("hint")
        clock.advance(100)
        await ann.play(hinted, LINE)
        await ann.result(hinted)

        assert (await site.fetch(f"/api/races/{hinted}/win"))["helped"]

        played_on = (await bob.create(source={"race": hinted, "n": 5}))["race"]
        clock.advance(100)
        await bob.play(played_on, LINE[5:], first=6)
        await bob.result(played_on)
        win = await site.fetch(f"/api/races/{played_on}/win")
        assert (win["time_ms"], win["ghost_ms"], win["helped"]) == (None, None, False)

        actions = [{"move": move, "at_ms": 1000 * n} for n, move in enumerate(LINE, 1)]
        game = {"ref": "1", "rules": "classic", "seed": WINNABLE, "actions": actions, "finished_at": 0}
        sent = await site.post("/api/offline/games", {**game, "clock_ms": 1000 * len(LINE)}, cy.token)
        win = await site.fetch(f"/api/races/{sent.body['race']}/win")
        assert (win["offline"], win["time_ms"], win["ghost_ms"]) == (True, 1000 * len(LINE), None)

        rows = [
            (await site.fetch(f"/api/races/{hinted}/tries", each.token))["you"] for each in (ann, bob, cy)
        ]
        assert [(row["time_ms"], row["best"]) for row in rows] == [(None, 100)] * 3
