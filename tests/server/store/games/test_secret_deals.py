"""No route leads to help with a deal that is being played for a result."""

import random

from sqlalchemy import insert

from scorpion_core.rules.deals import deal_of
from scorpion_core.rules.rule_sets import RULE_SETS
from scorpion_server.clock import today
from scorpion_server.store.games import secret_deals
from scorpion_server.store.schema import dailies
from tests.core.coach.games import explained_mistake
from tests.server.web.api.test_offline import ROUTE, game
from tests.support.client import LINE, WINNABLE, start, until
from tests.support.disguises import disguised, with_wrong_guesses

DEAL = deal_of(WINNABLE)


async def draw_daily(site):
    drawing = insert(dailies).values(day=today(), seed=WINNABLE)
    await site.server.database.write(lambda connection: connection.execute(drawing).close())


async def why_refused(socket, kind, **fields):
    error = await socket.refusal(kind, **fields)
    assert error["code"] == "not_allowed"
    return error["message"]


async def test_todays_cards_open_no_other_game_until_midnight(own_site, clock):
    await draw_daily(own_site)
    player = await own_site.player()
    copies = [{"seed": WINNABLE}, {"deal": with_wrong_guesses(DEAL, random.Random(1))}]
    copies += [{"deal": disguised(DEAL), "rules": rules} for rules in RULE_SETS]
    kinds = [{"opponent": each} for each in ("none", "bot", "friend")]
    for kind in [*kinds, {"opponent": "none", "practice": True}]:
        for copy in copies:
            assert "daily deal" in await why_refused(player, "create", **kind, **copy)
    assert (await player.create("none", seed="another"))["chosen"]

    clock.advance(86_400)
    await player.send("hint", race=(await player.create("none", deal=DEAL))["race"])
    assert (await player.expect("hint"))["verdict"] == "winnable"


async def test_older_games_and_offline_ones_get_no_help_until_midnight(own_site, clock):
    site, player = own_site, await own_site.player()
    won, solo = [(await player.create("none", deal=DEAL))["race"] for _ in range(2)]
    await player.play(won, LINE)
    await player.result(won)
    await site.fetch(f"/api/races/{won}/analysis")
    await draw_daily(site)

    assert "daily deal" in await why_refused(player, "hint", race=solo)
    for opponent in ("none", "ghost"):
        source = {"race": won, "n": 3}
        assert "daily deal" in await why_refused(player, "create", opponent=opponent, source=source)
    offline = (await site.post(ROUTE, game(LINE[:1]), player.credentials["token"])).body["race"]
    for race in (won, offline):
        assert (await site.get(f"/api/races/{race}/analysis")).status == 403

    clock.advance(86_400)
    assert (await site.fetch(f"/api/races/{offline}/analysis"))["line"]


async def test_the_coach_of_an_older_game_is_silent_until_midnight(own_site, clock, monkeypatch):
    deal, moves, _ = explained_mistake()
    monkeypatch.setattr(secret_deals, "deal_of", lambda _: tuple(deal))
    player = await own_site.player()
    race = (await player.create("none", deal=deal, practice=True))["race"]
    await draw_daily(own_site)
    await player.play(race, moves)
    coach = own_site.server.node.rooms.runners[race].room._coach

    async def has_thought():
        return not coach._is_thinking

    await until(has_thought)
    await player.settle()
    assert "mistake" not in [message["type"] for message in player.seen]
    clock.advance(86_400)
    await player.send("join", race=race)
    await player.expect("mistake", race=race)


async def test_a_player_cannot_enter_the_cards_of_their_own_game_while_it_counts(own_site):
    player, friend = await own_site.player(), await own_site.player()
    solo, duel = (await player.create("none"))["race"], await player.create("friend")
    await friend.ask("join", race=duel["race"], invite=duel["invite"])
    await start(duel["race"], player, friend)
    for race in (solo, duel["race"]):
        copy = disguised(deal_of(own_site.server.node.rooms.runners[race].room.race.options.deal.seed))
        assert "you are playing" in await why_refused(player, "create", opponent="none", deal=copy)
        await player.send("resign", race=race)
        await player.result(race)
        assert (await player.create("none", deal=copy))["chosen"]
