import re
from collections import defaultdict
from pathlib import Path

import pytest

from scorpion_core.levels import LEVELS
from scorpion_server.limits import BOTS_PER_MEMBER
from scorpion_server.store.people import players
from scorpion_server.store.standings import bots_board
from scorpion_server.web.keys import DATABASE
from tests.support.client import LINE, PASSWORD, WINNABLE, start, until
from tests.support.moderating import operator_of
from tests.support.peeking import win_solo

BOARD = "/api/leaderboard?board=bots"


@pytest.fixture
def short_board(monkeypatch):
    """Each game needs a proved deal, so the real lengths would take minutes."""
    monkeypatch.setattr(bots_board, "GAMES_NEEDED", 2)
    monkeypatch.setattr(bots_board, "GAMES_COUNTED", 3)


async def values(site):
    return [row["value"] for row in (await site.fetch(BOARD))["rows"]]


async def give_up(bot, **wish):
    race = (await bot.create("none", **wish))["race"]
    await bot.ask("resign", race=race)
    return race


async def test_a_member_makes_renews_revokes_and_deletes_a_bot(site):
    owner, stranger = await site.member(), await site.member()
    made = await site.lasting_bot(owner)
    bot, path = await site.player(made), f"/api/me/bots/{made['player']['id']}"
    assert bot.welcome["player"]["kind"] == "bot"
    assert (await site.fetch(f"/api/players/{bot.id}"))["owner"] == owner["player"]
    for change in ("renew", "revoke", "delete"):
        assert (await site.post(f"{path}/{change}", None, stranger["token"])).status == 404

    renewed = await site.player((await site.post(f"{path}/renew", None, owner["token"])).body)
    assert (await bot.close_code(), renewed.id) == (1008, bot.id)
    await site.post(f"{path}/revoke", None, owner["token"])
    assert await renewed.close_code() == 1008
    [listed] = (await site.fetch("/api/me/bots", owner["token"]))["bots"]
    assert (listed["player"], listed["has_token"]) == (made["player"], False)
    await site.post(f"{path}/delete", None, owner["token"])
    assert (await site.fetch("/api/me/bots", owner["token"]))["bots"] == []


async def test_only_members_make_bots_and_only_so_many_with_free_names(serve):
    async with serve() as site:
        owner, guest = await site.member("Ann"), await site.guest()
        for caller, name, code in [
            (guest, "X", "account_needed"),
            (owner, "ANN", "name_taken"),
            (owner, "Moderator", "name_taken"),
            (owner, "", "bad_message"),
        ]:
            assert (await site.post("/api/me/bots", {"name": name}, caller["token"])).body["code"] == code
        for _ in range(BOTS_PER_MEMBER):
            await site.lasting_bot(owner)
        refusal = await site.post("/api/me/bots", {"name": "One more"}, owner["token"])
        assert f"{BOTS_PER_MEMBER} bots" in refusal.body["message"]


async def test_making_the_same_bot_twice_says_whose_it_is(site):
    owner = await site.member()
    name = (await site.lasting_bot(owner))["player"]["name"]
    again = await site.post("/api/me/bots", {"name": name}, owner["token"])
    assert (again.status, again.body["code"]) == (409, "name_taken")
    assert again.body["message"].startswith("You already have")


async def test_a_bots_token_can_play_and_do_nothing_else(serve):
    async with serve(races_need_account=True) as site:
        bot = await site.player(await site.lasting_bot(await site.member()))
        await bot.create("friend", open=True)
        assert (await site.fetch("/api/me", bot.token))["games"]
        body = {"name": "X", "password": PASSWORD, "old": PASSWORD, "new": PASSWORD}
        takes_no_token = {"/api/session", "/api/login", "/api/recover"}
        for route in site.server.app.router.routes():
            path = route.resource.canonical.format_map(defaultdict(lambda: bot.id, change="renew", act="ban"))
            if (route.method == "POST" and path not in takes_no_token) or (
                route.method == "GET" and path.startswith("/api/me/")
            ):
                reply = await site.request(route.method, path, bot.token, json=body)
                assert (reply.status, path) == (403, path)

        guest_bot = await site.guest(kind="bot")
        for path in ("/api/me/name", "/api/me/delete"):
            assert (await site.post(path, body, guest_bot["token"])).status == 200


async def test_the_board_has_the_mean_of_the_latest_games_that_count(own_site, clock, short_board):
    site = own_site
    bot = await site.player(await site.lasting_bot(await site.member()))
    guest_bot = await site.player(await site.guest(kind="bot"))
    won = (await win_solo(site, clock, bot))["seats"][0]["n"]
    for wish in (
        {"practice": True},
        {"seed": WINNABLE},
        {"any_shuffle": True},
        {"daily": True},
        {"rules": "wasp"},
    ):
        await give_up(bot, **wish)
    for _ in range(2):
        await give_up(guest_bot)
    assert await values(site) == []

    given_up = await give_up(bot)
    assert await values(site) == [(won + 500) / 2]
    assert (await site.fetch(BOARD, bot.token))["you"]["rank"] == 1

    hidden = (await bot.create("none"))["race"]
    assert (await bot.refusal("hint", race=hidden))["code"] == "not_allowed"
    assert await values(site) == [(won + 500) / 2]
    await bot.create("none")
    assert await values(site) == [round((won + 1000) / 3, 2)]
    await bot.close()

    async def the_win_has_dropped_out():
        return await values(site) == [500]

    await until(the_win_has_dropped_out)

    await operator_of(site).set_voided(given_up, voided=True)
    assert await values(site) == [round((won + 1000) / 3, 2)]


async def test_a_bot_cannot_ask_for_easy_deals_in_games_that_count(own_site, short_board):
    bot = await own_site.player(await own_site.lasting_bot(await own_site.member()))
    assert (await bot.create("none", grade="easy", practice=True))["grade"] == "easy"
    for _ in range(2):
        state = await bot.create("none", grade="easy")
        assert state["grade"] is None
        await bot.ask("resign", race=state["race"])
    assert await values(own_site) == [500]


async def test_a_bot_stops_with_its_owners_ban_and_goes_with_their_account(own_site, short_board):
    site, app = own_site, own_site.server.app
    owner = await site.member()
    bot = await site.player(await site.lasting_bot(owner))
    games = [await give_up(bot) for _ in range(2)]
    export = await site.fetch("/api/me/export", owner["token"])
    [exported] = export["bots"]
    assert (exported["profile"]["player"]["id"], [game["race"] for game in exported["games"]]) == (
        bot.id,
        games,
    )

    async def set_ban(at):
        await app[DATABASE].write(lambda each: players.change(each, owner["player"]["id"], banned_at=at))

    await set_ban(1)
    assert (await bot.close_code(), (await site.get("/api/me", bot.token)).status) == (1008, 401)
    assert await values(site) == []
    await set_ban(None)
    assert ((await site.get("/api/me", bot.token)).status, await values(site)) == (200, [500])

    await site.post("/api/me/delete", {"password": PASSWORD}, owner["token"])
    assert (await site.get("/api/me", bot.token)).status == 401
    assert (await site.get(f"/api/players/{bot.id}")).status == 404
    assert (await site.get(f"/api/races/{games[0]}")).status == 404
    assert await values(site) == []


@pytest.mark.parametrize(
    ("meeting", "other", "is_held"),
    [("open", "guest", True), ("quick", "guest", True), ("open", "bot", False), ("invite", "guest", False)],
)
async def test_where_a_bot_is_held_to_a_pace(serve, meeting, other, is_held):
    async with serve() as site:
        bot, rival = [await site.player(await site.guest(kind=kind)) for kind in ("bot", other)]
        if meeting == "quick":
            for socket in (bot, rival):
                await socket.send("seek", rules="classic")
            state = await bot.expect("race")
        else:
            state = await bot.create("friend", seed=WINNABLE, open=meeting == "open")
            await rival.ask("join", race=state["race"], invite=state["invite"])
        await start(state["race"], bot, rival)
        await bot.play(state["race"], ["reserve", "undo"] if meeting == "quick" else LINE[:2])
        first, second = [message["at_ms"] for message in bot.seen if message["type"] == "acted"]
        assert (second - first >= 800) == is_held


def test_the_docs_give_the_figures_that_the_board_uses():
    text = (Path(__file__).parents[4] / "docs" / "bots.md").read_text()
    measured = re.findall(r"\| (\d) \| \d+ of \d+ \| [\d.]+% \| ([\d.]+) \|", text)
    assert measured == [(str(level.level), str(level.mean_actions)) for level in LEVELS.values()]
    for figure in (
        "last {GAMES_COUNTED} solo",
        "takes {GAMES_NEEDED} games",
        "counts as {ACTIONS_IF_NOT_WON}",
    ):
        assert figure.format_map(vars(bots_board)) in text
