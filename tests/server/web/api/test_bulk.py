import json

import pytest

import scorpion_race as sr
from scorpion_server.clock import now_ms
from scorpion_server.store.games import published
from scorpion_server.web.keys import PUBLISHED_GAMES
from tests.support.client import LINE, WINNABLE
from tests.support.contests import give_up, open_contest, solve
from tests.support.moderating import appoint
from tests.support.peeking import win_solo


async def games(site, since=0):
    return [json.loads(line) for line in (await site.fetch(f"/api/games.ndjson?since={since}")).splitlines()]


async def ids(site, since=0):
    return [game["race"] for game in await games(site, since)]


async def resigned(player, **wish):
    race = (await player.create("none", seed=WINNABLE, **wish))["race"]
    await player.play(race, LINE[:3])
    await player.send("resign", race=race)
    await player.result(race)
    return race


async def test_it_has_only_what_a_stranger_may_see_and_a_daily_game_once_its_day_is_over(own_site, clock):
    site, judge = own_site, await appoint(own_site)
    ann, banned, leaver = await site.player(await site.member()), await site.player(), await site.player()
    daily = (await win_solo(site, clock, ann, daily=True))["race"]
    on_the_board = (await win_solo(site, clock, ann))["race"]
    await win_solo(site, clock, ann, 900)
    await resigned(ann)
    await ann.create("none", listed=True)
    await ann.ask("resign", race=(await ann.create("friend", open=True))["race"])
    await judge.do("void", race=await resigned(ann, listed=True))
    await resigned(banned, listed=True)
    await judge.do("ban", player=banned.id)
    duel, *_ = await site.race((ann, leaver), listed=True)
    await leaver.ask("resign", race=duel)
    await site.post("/api/me/delete", token=leaver.token)
    listed = await resigned(ann, listed=True)

    first, last = await games(site)
    assert [first["race"], last["race"]] == [on_the_board, listed]
    assert first == {**await site.fetch(f"/api/races/{on_the_board}"), "published_at": first["finished_at"]}
    clock.advance(86_400)
    assert await ids(site, last["published_at"]) == [daily]


async def test_a_contest_is_not_in_it_while_open_or_after(own_site, clock):
    ann, bob = await own_site.player(await own_site.member()), await own_site.player()
    contest = await open_contest(own_site, ann, bob)
    await solve(own_site, clock, ann, contest, 120)
    assert await ids(own_site) == []
    await give_up(bob, contest)
    assert await ids(own_site) == []


async def test_a_reader_resumes_with_no_game_skipped_or_doubled_whatever_the_clock_does(
    own_site, clock, monkeypatch
):
    monkeypatch.setattr(published, "BATCH", 2)
    player, leaver = await own_site.player(), await own_site.player()
    played = [await resigned(player, listed=True) for _ in range(5)]
    clock.advance(5)
    played.append(await resigned(leaver, listed=True))
    assert await ids(own_site, now_ms() + 1000) == []
    read = await games(own_site)
    assert [game["race"] for game in read] == played
    assert await ids(own_site, read[2]["published_at"]) == played[3:]

    await own_site.post("/api/me/delete", token=leaver.token)
    clock.advance(-3)
    late = await resigned(player, listed=True)
    assert await ids(own_site, read[-1]["published_at"]) == [late]


async def test_the_library_reads_it_however_it_was_saved(serve, tmp_path):
    async with serve() as site:
        race = await resigned(await site.player(), listed=True)
        text = await site.fetch("/api/games.ndjson")
    file = tmp_path / "games"
    for saved, encoding in (
        (text, "utf-8"),
        (text, "utf-16"),
        (json.dumps(json.loads(text), indent=2), "utf-8-sig"),
    ):
        file.write_text(saved, encoding, newline="\r\n")
        (record,) = sr.read_records(file)
        sr.verify(record)
        assert (record.race, sr.Game.from_record(record).history) == (race, tuple(LINE[:3]))
    sr.verify(json.loads(text))
    assert sr.Game.from_record(json.loads(text), actions=2).history == tuple(LINE[:2])
    with pytest.raises(sr.BadRecordError, match="not a game's record"):
        sr.verify({})
    file.write_text(text + text[:50])
    with pytest.raises(sr.BadRecordError, match="Line 2"):
        list(sr.read_records(file))


async def test_too_many_readers_and_a_bad_time_are_refused_by_name(serve):
    async with serve() as site:
        readers = site.server.app[PUBLISHED_GAMES]
        with readers.admitting("127.0.0.1"), readers.admitting("127.0.0.1"):
            assert (await site.get("/api/games.ndjson")).body["reason"] == "archive_busy"
        assert await games(site) == []
        assert "since must be milliseconds" in (await site.get("/api/games.ndjson?since=May")).body["message"]
