import asyncio
from ipaddress import ip_network

import pytest
from sqlalchemy import select, update

from scorpion_server.clock import now_ms
from scorpion_server.screening import screener
from scorpion_server.screening.judging import Finding, judge
from scorpion_server.screening.signals import conclude
from scorpion_server.store.moderation import screenings
from scorpion_server.store.schema import daily_addresses, flags, metadata, races, salts, seats
from tests.support.inside import serve_inside
from tests.support.moderating import appoint
from tests.support.peeking import line_of, rows_of, screened_flags, win_solo

HOME, ELSEWHERE = "203.0.113.7", "203.0.113.8"


@pytest.fixture
async def site(database_url, clock, monkeypatch):
    monkeypatch.setattr(screener, "_REST", 0)
    async with serve_inside(database_url, trusted_proxies=(ip_network("127.0.0.1"),)) as opened:
        yield opened


async def player_at(site, address):
    return await site.player(headers={"X-Forwarded-For": address})


async def test_a_scouted_daily_win_is_flagged_and_the_address_is_only_a_hash_that_expires(site, clock):
    scout, winner, stranger = [await player_at(site, address) for address in (HOME, HOME, ELSEWHERE)]
    await win_solo(site, clock, scout, daily=True)
    await win_solo(site, clock, stranger, daily=True)
    won = (await win_solo(site, clock, winner, seconds=16, daily=True))["race"]
    address, timing = await screened_flags(site)
    assert {(flag.player, flag.race) for flag in (address, timing)} == {(winner.id, won)}
    assert (address.reason, address.params["gap_s"] // 60, address.params["player"]) == (
        "same_address",
        3,
        scout.id,
    )
    [(_, _, reasons)] = await (await appoint(site)).queue()
    assert f"by {scout.credentials['player']['name']}." in " ".join(reasons)
    assert timing.reason == "inhuman_speed"
    assert (await site.fetch("/api/leaderboard?board=daily"))["rows"][0]["race"] == won

    assert HOME not in str([await rows_of(site, select(table)) for table in metadata.sorted_tables])
    exported = (await site.fetch("/api/me/export", winner.token))["screening"]
    assert ([each["race"] for each in exported["addresses"]], list(exported["luck"])) == ([won], [won])

    clock.advance(86_400)
    await winner.create(daily=True)
    await site.server.pruner.prune()
    own = select(daily_addresses.c.address_hash).where(daily_addresses.c.player == winner.id)
    assert len(set(await rows_of(site, own))) == 2
    clock.advance(86_400)
    await site.server.pruner.prune()
    assert [len(await rows_of(site, select(table))) for table in (daily_addresses, salts)] == [1, 1]


async def test_a_scout_cannot_hide_by_deleting_their_account(site, clock):
    scout, winner = [await player_at(site, HOME) for _ in range(2)]
    await scout.create(daily=True)
    await site.post("/api/me/delete", {}, scout.token)
    await win_solo(site, clock, winner, daily=True)
    [flag] = await screened_flags(site)
    assert (flag.reason, flag.params["player"]) == ("same_address", None)
    assert scout.id not in str(await rows_of(site, select(daily_addresses)))


async def test_a_game_is_taken_by_one_node_then_by_another_if_that_dies_and_concluded_once(site, clock):
    player, database = await site.player(), site.server.database
    race = (await win_solo(site, clock, player))["race"]
    await player.ask("resign", race=(await player.create(seed="1"))["race"])
    due = await database.read(screenings.due, now_ms(), 8)
    assert due == [(race, [player.id])]
    takers = (database.write_locking([player.id], screenings.take, due, now_ms()) for _ in range(2))
    assert sorted(await asyncio.gather(*takers)) == [[], due]
    assert await database.read(screenings.due, now_ms(), 8) == []

    clock.advance(301)
    assert await screened_flags(site) == []
    await database.write(conclude, due[0], [Finding(player.id, 0.1, True, "From the node that had stalled.")])
    assert await rows_of(site, select(flags)) == []
    assert (await database.read(screenings.luck_of_finished, player.id))[race] >= 1


async def test_luck_waits_for_a_game_left_unfinished_and_leaves_out_a_voided_one(site, clock):
    player, database = await site.player(), site.server.database
    left = (await player.create())["race"]
    await player.play(left, ["reserve"])
    clock.advance(1)
    lucky, voided = [(await win_solo(site, clock, player))["race"] for _ in range(2)]
    await screened_flags(site)

    def arrange(connection):
        connection.execute(update(seats).where(seats.c.race.in_([lucky, voided])).values(luck=20_000))
        connection.execute(update(races).where(races.c.id == voided).values(voided_at=1))

    await database.write(arrange)
    await win_solo(site, clock, player)
    assert await screened_flags(site) == []
    clock.advance(3600)
    [flag] = await screened_flags(site)
    assert (flag.kind, flag.race) == ("luck", lucky)
    assert (flag.reason, flag.params["games"]) == ("lucky_guesses", 3)
    await win_solo(site, clock, player)
    assert await screened_flags(site) == [flag]


async def test_moves_made_after_a_hint_are_not_judged(serve):
    async with serve() as site:
        player = await site.player()
        race = (await player.create())["race"]
        await player.send("hint", race=race)
        await player.expect("hint")
        await player.play(race, line_of(site, race))
        journal = await site.server.database.read(screenings.journal_of, race)
    assert judge(race, journal) == [Finding(player.id, None, False, None)]
