from tests.support.client import start
from tests.support.formats import ANSWERED_AFTER_S, notes_on, unpack
from tests.support.inside import serve_inside
from tests.support.moderating import appoint
from tests.support.peeking import win_solo


async def test_games_of_the_first_format_are_on_their_deals_table(tmp_path, clock):
    answers = notes_on("0001")["answers"]
    solo, ghost = (
        next(each for each in answers.values() if "seats" in each and each.get("mode") == mode)
        for mode in ("solo", "ghost")
    )
    clock.advance(ANSWERED_AFTER_S)
    async with serve_inside(unpack("0001", tmp_path)) as site:
        rows = (await site.fetch(f"/api/races/{ghost['race']}/tries"))["rows"]
    assert [(row["player"], row["time_ms"], row["best"]) for row in rows] == [
        (solo["seats"][0]["player"], solo["clock_ms"], 100),
        (ghost["seats"][0]["player"], None, None),
    ]


async def names_on(site, race, reader=None):
    table = await site.fetch(f"/api/races/{race}/tries", reader and reader.token)
    return {row["player"]["id"] for row in table["rows"]}


async def test_a_private_try_is_shown_only_to_those_it_was_made_with(own_site, clock):
    site = own_site
    owner, by_link, by_ghost, by_seed, stranger = [await site.player() for _ in range(5)]
    win = await win_solo(site, clock, owner, 300)
    race, seed = win["race"], win["result"]["seed"]
    await win_solo(site, clock, by_link, 400, source={"race": race, "n": 0}, beat=race)
    ghost = (await by_ghost.create("ghost", source={"race": race}))["race"]
    await start(ghost, by_ghost)
    await by_ghost.send("resign", race=ghost)
    await by_ghost.result(ghost)
    await win_solo(site, clock, by_seed, 100, seed=seed)
    assert await names_on(site, race) == {owner.id, by_link.id}
    assert await names_on(site, race, owner) == {owner.id, by_link.id, by_ghost.id}
    assert await names_on(site, race, by_seed) == {owner.id, by_link.id, by_seed.id}
    own = (await win_solo(site, clock, stranger, 500, seed=seed))["race"]
    assert await names_on(site, own, stranger) == {owner.id, stranger.id}
    assert (await site.fetch(f"/api/races/{own}/tries", stranger.token))["you"]["rank"] == 4


async def test_a_player_is_told_once_that_a_first_try_beat_their_time(serve, clock):
    async with serve() as site:
        owner, slower, faster, fastest = [await site.player() for _ in range(4)]
        race = (await win_solo(site, clock, owner, 300))["race"]
        for player, seconds in ((slower, 400), (slower, 100), (owner, 100), (faster, 200), (fastest, 100)):
            await win_solo(site, clock, player, seconds, source={"race": race, "n": 0}, beat=race)
        [item] = (await site.fetch("/api/me/inbox", owner.token))["items"]
        assert (item["kind"], item["player"]["id"], item["race"]) == ("time_beaten", faster.id, race)
        assert (item["time_ms"] // 100_000, item["beaten_ms"] // 100_000) == (2, 3)
        await (await appoint(site)).do("void", race=race)
        assert [each["kind"] for each in (await site.fetch("/api/me/inbox", owner.token))["items"]] == [
            "moderated"
        ]
