"""The sparring bot and the ladder. A socket with the bot token stands in for the worker."""

from sqlalchemy import create_engine, select

from scorpion_server.house_bots import HOUSE_BOTS, SPARRING_BOT
from scorpion_server.store.people.players import add_house_bots, add_player
from scorpion_server.store.people.stored_names import NAME
from scorpion_server.store.schema import metadata, players
from tests.support.client import LINE, WINNABLE, start
from tests.support.inside import serve_inside

TOKEN = "a-token-for-the-worker-of-these-tests"


async def test_the_pace_is_set_before_each_race_from_results_and_outlives_a_restart(database_url, clock):
    async with serve_inside(database_url, bot_token=TOKEN) as site:
        player, worker = await site.player(), await site.socket(TOKEN)
        ladder = f"/api/players/{player.id}/ladder"
        assert await site.fetch(ladder) == {"beaten": [], "pace_ms": 12_000}

        async def begin(state):
            assignment = await worker.expect("assign", race=state["race"])
            await worker.ask("join", race=state["race"])
            await start(state["race"], player, worker)
            return assignment

        first = await player.create("bot", sparring=True, seed=WINNABLE)
        bot = first["seats"][1]
        assert (bot["player"]["name"], bot["level"], bot["pace_ms"]) == (SPARRING_BOT.name, 1, 12_000)
        assert (await begin(first))["pace_ms"] == 12_000
        await player.play(first["race"], LINE)
        await player.result(first["race"])
        assert await site.fetch(ladder) == {"beaten": [], "pace_ms": 7500}

        await player.send("rematch", race=first["race"])
        second = await player.expect("race", status="waiting")
        assert (await begin(second))["pace_ms"] == 7500

        climb = await player.create("bot", level=2, seed=WINNABLE)
        assert "pace_ms" not in await begin(climb)
        await player.play(climb["race"], LINE)
        await player.result(climb["race"])
        standing = await site.fetch(ladder)
        assert standing["beaten"] == [2]
        assert standing["pace_ms"] < 7500
        for token, told in ((player.token, 12_000), (None, None)):
            assert (await site.fetch(f"/api/races/{first['race']}", token))["seats"][1]["pace_ms"] == told
        watched = await (await site.player()).ask("watch", race=second["race"])
        assert watched["seats"][1]["pace_ms"] is None

    async with serve_inside(database_url, bot_token=TOKEN) as site:
        player = await site.player(player.credentials)
        assert (await player.ask("join", race=second["race"]))["seats"][1]["pace_ms"] == 7500
        await player.send("resign", race=second["race"])
        await player.result(second["race"])
        assert (await site.fetch(ladder))["pace_ms"] > standing["pace_ms"]


async def test_a_win_claimed_from_an_absent_bot_counts_for_nothing(serve, clock):
    async with serve(bot_token=TOKEN) as site:
        player, worker = await site.player(), await site.socket(TOKEN)
        race = (await player.create("bot", level=5))["race"]
        await worker.ask("join", race=race)
        await start(race, player, worker)
        await worker.close()
        await player.expect("race", lambda state: state["seats"][1]["away_ms"] is not None)
        clock.advance(61)
        await player.send("claim", race=race)
        assert (await player.result(race))["winner"] == 0
        assert await site.fetch(f"/api/players/{player.id}/ladder") == {"beaten": [], "pace_ms": 12_000}


async def test_a_bot_is_level_3_unless_sparring_is_asked_for(serve):
    async with serve() as site:
        player = await site.player()
        bot = (await player.create("bot"))["seats"][1]
        assert (bot["level"], bot["pace_ms"]) == (3, None)
        for fields in ({"opponent": "bot", "level": 2}, {"opponent": "friend"}):
            await player.send("create", sparring=True, **fields)
            assert "sparring" in (await player.expect("error", code="bad_message"))["message"]
        assert (await site.get("/api/players/nobody/ladder")).status == 404


def test_a_player_who_had_the_sparring_bots_name_first_keeps_it(monkeypatch):
    # As before that bot existed.
    monkeypatch.setattr("scorpion_server.store.people.players.is_house_name", lambda name: False)
    with create_engine("sqlite://").begin() as connection:
        metadata.create_all(connection)
        earlier = add_player(connection, SPARRING_BOT.name, "member")
        add_house_bots(connection, HOUSE_BOTS.values())
        named = select(players.c.id, players.c.name_key.is_not(None)).where(earlier.name == NAME)
        assert set(map(tuple, connection.execute(named))) == {(earlier.id, True), (SPARRING_BOT.id, False)}
