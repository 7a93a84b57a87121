"""The coach of a practice game."""

import pytest

from tests.core.coach.games import explained_mistake


async def test_only_the_player_of_a_practice_game_hears_of_a_mistake(site):
    deal, moves, why = explained_mistake()
    player, spectator = await site.player(), await site.socket()
    await player.play((await player.create("none", deal=deal))["race"], moves)
    state = await player.create("none", deal=deal, practice=True)
    race = state["race"]
    await spectator.ask("watch", race=race)
    await player.play(race, moves)
    said = await player.expect("mistake")
    assert (said["race"], said["n"], said["line"]) == (race, len(moves), moves)
    assert (said["why"]["text"], said["why"]["cards"]) == (why.text, list(why.cards))

    await player.play(race, ["undo", moves[-1]], first=len(moves) + 1)
    assert (await player.expect("mistake"))["n"] == len(moves) + 2
    await spectator.ask("watch", race=race)
    await spectator.settle()
    assert "mistake" not in [message["type"] for message in spectator.seen]
    assert {message["race"] for message in player.seen if message["type"] == "mistake"} == {race}


async def test_a_mistake_is_told_again_after_a_restart_of_the_server_until_it_is_taken_back(serve):
    deal, moves, _ = explained_mistake()
    async with serve() as site:
        player = await site.player()
        race = (await player.create("none", deal=deal, practice=True))["race"]
        await player.play(race, moves)
    async with serve() as site:
        player = await site.player(player.credentials)
        for _ in range(2):
            await player.ask("join", race=race)
            assert (await player.expect("mistake"))["line"] == moves
        await player.play(race, ["undo"], first=len(moves) + 1)
        await player.ask("join", race=race)
        await player.settle()
        assert [message["type"] for message in player.seen].count("mistake") == 2


async def test_practice_on_a_secret_deal_is_unranked(site):
    state = await (await site.player()).create("none", practice=True)
    assert (state["ranked"], state["unranked"]) == (False, "practice")


@pytest.mark.parametrize("fields", [{"opponent": "friend"}, {"opponent": "none", "daily": True}])
async def test_practice_is_for_plain_solo_games(site, fields):
    refusal = await (await site.player()).refusal("create", practice=True, **fields)
    assert (refusal["code"], "practice" in refusal["message"]) == ("bad_message", True)
