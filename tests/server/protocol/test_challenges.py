from rig.server import QUICK, ServerProcess
from tests.support.client import Site, start, until


async def listed(site):
    return {each["race"]: each for each in (await site.fetch("/api/races"))["challenges"]}


async def becomes_unlisted(site, race):
    async def is_gone():
        return race not in await listed(site)

    await until(is_gone)


async def test_a_challenge_is_listed_while_its_owner_is_here_and_its_seat_is_free(site):
    owner, taker, late = [await site.player() for _ in range(3)]
    state = await owner.create("friend", open=True, boards="blind", limit_s=120)
    race = state["race"]
    assert state["open"]
    player = owner.credentials["player"]
    expected = {"race": race, "player": player, "rules": "classic", "boards": "blind", "limit_ms": 120_000}
    assert [(await listed(site))[race] for _ in site.urls] == [expected] * len(site.urls)

    await owner.close()
    await becomes_unlisted(site, race)
    owner = await site.player(owner.credentials)
    await owner.ask("join", race=race)
    assert race in await listed(site)

    assert (await taker.ask("join", race=race))["you"] == 1
    assert race not in await listed(site)
    assert (await late.refusal("join", race=race))["code"] == "race_full"
    await taker.send("leave", race=race)
    await owner.expect("race", lambda state: state["seats"][1]["player"])
    await owner.expect("race", lambda state: not state["seats"][1]["player"])
    assert race in await listed(site)

    await late.ask("join", race=race)
    await start(race, owner, late)
    assert race not in await listed(site)


async def test_a_bot_that_takes_a_challenge_is_held_on_any_node(site):
    person = await site.player(url=site.urls[0])
    bot = await site.player(await site.guest(kind="bot"), url=site.urls[-1])
    race = (await person.create("friend", open=True))["race"]
    await bot.ask("join", race=race)
    await start(race, person, bot)
    assert (await bot.play(race, ["reserve", "undo"]))["at_ms"] >= 1600


async def test_only_a_friend_race_can_be_open_and_only_if_asked(serve):
    async with serve() as site:
        owner, stranger = await site.player(), await site.player()
        assert "friend" in (await owner.refusal("create", opponent="none", open=True))["message"]
        private = (await owner.create("friend"))["race"]
        assert (await stranger.refusal("join", race=private))["code"] == "not_seated"
        withdrawn = (await owner.create("friend", open=True))["race"]
        await owner.ask("resign", race=withdrawn)
        assert await listed(site) == {}


async def test_a_taker_who_is_never_ready_loses_the_seat(serve, clock):
    async with serve() as site:
        owner, idler = await site.player(), await site.player()
        race = (await owner.create("friend", open=True))["race"]
        await idler.ask("join", race=race)
        clock.advance(61)
        await idler.expect("race", you=None)
        assert race in await listed(site)


async def test_a_challenge_needs_an_account_where_races_do(serve):
    async with serve(races_need_account=True) as site:
        owner, guest = await site.player(await site.member()), await site.player()
        race = (await owner.create("friend", open=True))["race"]
        assert (await guest.refusal("join", race=race))["code"] == "account_needed"


async def test_after_a_kill_a_challenge_is_listed_only_once_its_owner_is_back(tmp_path):
    with ServerProcess(tmp_path, *QUICK, "--no-bots") as server:
        async with Site(server.url) as site:
            owner = await site.player()
            race = (await owner.create("friend", open=True))["race"]
            server.kill()
            server.start()
            assert await listed(site) == {}
            await (await site.player(owner.credentials)).ask("join", race=race)
            assert race in await listed(site)
