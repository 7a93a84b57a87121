import pytest
from sqlalchemy import select

from scorpion_server.store import schema
from scorpion_server.store.moderation.flags import add_flag
from scorpion_server.store.moderation.suspicions import Suspicion, sentence_of
from tests.support.client import PASSWORD, start
from tests.support.commands import scorpion
from tests.support.formats import ANSWERED_AFTER_S, unpack
from tests.support.inside import serve_inside
from tests.support.moderating import appoint, operator_of
from tests.support.peeking import win_solo
from tests.support.totals import totals_in

EVEN = Suspicion("inhuman_rhythm", {"even": 40, "pauses": 40, "beat_ms": 500})


async def start_rated(*sockets):
    for socket in sockets:
        await socket.send("seek", rated=True)
    race = (await sockets[0].expect("race", mode="quick", status="waiting"))["race"]
    await start(race, *sockets)
    return race


async def resign(socket, race):
    await socket.send("resign", race=race)
    return await socket.result(race)


@pytest.mark.parametrize(
    ("daily", "boards"), [(False, ("period=all", "period=day")), (True, ("board=daily",))]
)
async def test_the_next_best_score_returns_and_the_record_stays(own_site, moderator, clock, daily, boards):
    site, cheat = own_site, await own_site.player()
    honest = (await win_solo(site, clock, cheat, 900))["race"]
    page = f"/api/players/{cheat.id}"
    paths = [page, *(f"/api/leaderboard?{each}" for each in boards)]
    without = [await site.fetch(path) for path in paths]
    race = (await win_solo(site, clock, cheat, 30, daily=daily))["race"]
    with_it = [await site.fetch(path) for path in paths]
    assert all(one != other for one, other in zip(without, with_it, strict=True))
    for act, expected in (("void", without), ("void", without), ("unvoid", with_it)):
        await moderator.do(act, race=race)
        assert [await site.fetch(path) for path in paths] == expected
        voided = act == "void"
        history = await site.fetch(f"{page}/games", moderator.token)
        assert [game["voided"] for game in history["games"]] == [voided, False]
        export = await site.fetch("/api/me/export", cheat.token)
        exported = {game["race"]: game["voided"] for game in export["secret_games" if daily else "games"]}
        assert exported[race] is voided
    record = await site.fetch(f"/api/races/{honest}")
    await moderator.do("void", race=honest)
    assert await site.fetch(f"/api/races/{honest}") == {**record, "voided": True} != record


@pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)
async def test_a_victim_who_has_raced_since_and_is_racing_gets_the_rating_back(own_site, moderator):
    site = own_site
    victim, cheat, twin, *others = [await site.player(await site.member(f"Racer {n}")) for n in "ABCDEFG"]
    stolen = await start_rated(victim, cheat)
    await resign(victim, stolen)
    # The twin has the same results against newcomers, but for the one that is voided.
    for player, first, second in ((twin, *others[:2]), (victim, *others[2:])):
        await resign(first, await start_rated(player, first))
        race = await start_rated(player, second)
        if player is victim:
            bystander = await site.fetch(f"/api/players/{first.id}")
            await moderator.do("void", race=stolen)
            assert await site.fetch(f"/api/players/{first.id}") == bystander
        await resign(second, race)

    async def standing(player):
        profile, history = [await site.fetch(f"/api/players/{player.id}{page}") for page in ("", "/games")]
        changes = [game["rating_change"] for game in history["games"] if not game["voided"]]
        return profile["rating"], profile["stats"], [each["value"] for each in profile["ratings"]], changes

    assert await standing(victim) == await standing(twin)
    assert (await standing(cheat))[0] is None
    board = {
        row["player"]["id"]: row["value"]
        for row in (await site.fetch("/api/leaderboard?board=rating"))["rows"]
    }
    assert board[victim.id] == board[twin.id]
    assert cheat.id not in board
    await moderator.do("unvoid", race=stolen)
    assert (await standing(victim))[0]["value"] < board[twin.id]
    assert (await standing(cheat))[0]["value"] > 1500


@pytest.mark.parametrize("when", ["before", "before, from the profile", "after"])
async def test_a_cheat_cannot_keep_a_win_by_deleting_their_account(serve, when):
    async with serve() as site:
        moderator = await appoint(site)
        victim, cheat = [await site.player(await site.member(name)) for name in ("Victim", "Sharp")]
        race = await start_rated(victim, cheat)
        await resign(victim, race)
        await site.server.database.write(add_flag, cheat.id, "timing", EVEN, race)
        await site.post("/api/reports", {"player": cheat.id, "reason": "name"}, victim.token)
        report = {"player": cheat.id, "reason": "cheating", "race": None if "profile" in when else race}
        steps = [
            ("/api/reports", report, victim.token),
            ("/api/me/delete", {"password": PASSWORD}, cheat.token),
        ]
        for step in reversed(steps) if when == "after" else steps:
            assert (await site.post(*step)).status == 200
        queue = await moderator.queue()
        [reasons] = [reasons for name, game, reasons in queue if (name, game) == ("Deleted player", race)]
        assert set(reasons) == {sentence_of(EVEN), "Reported for cheating (by Victim)"}
        assert "Sharp" not in str(queue)
        assert (await site.fetch("/api/me", victim.token))["rating"]["value"] < 1500
        await moderator.do("void", race=race)
        await moderator.do("dismiss", player=cheat.id)
        assert (await site.fetch("/api/me", victim.token))["rating"] is None
        assert await moderator.queue() == []


async def test_a_voided_daily_shows_as_voided_and_a_voided_win_has_no_ghost(own_site, moderator, clock):
    site, player = own_site, await own_site.player()
    daily, solo = [(await win_solo(site, clock, player, daily=each))["race"] for each in (True, False)]
    for race in (daily, solo):
        await moderator.do("void", race=race)
    month = await site.fetch("/api/daily", player.token)
    assert list(month["days"].values()) == [{"outcome": "voided", "race": daily, "time_ms": None}]
    assert (await player.refusal("create", opponent="ghost", source={"race": solo}))["code"] == "not_allowed"


async def test_each_game_of_the_first_release_can_be_voided_and_brought_back(tableless_url, tmp_path, clock):
    if tableless_url != (stored := unpack("0001", tmp_path)):
        assert scorpion("copy", tableless_url, "--database-url", stored).returncode == 0
    clock.advance(ANSWERED_AFTER_S + 60)
    async with serve_inside(tableless_url) as site:
        database, operator = site.server.database, operator_of(site)
        counted = select(schema.seats.c.race).where(schema.seats.c.outcome.is_not(None)).distinct()
        races = await database.read(lambda connection: connection.scalars(counted).all())
        assert len(races) == 4
        before = await database.read(totals_in)
        for race in races:
            await operator.set_voided(race, voided=True)
            assert await database.read(totals_in) != before
            await operator.set_voided(race, voided=False)
            assert await database.read(totals_in) == before
