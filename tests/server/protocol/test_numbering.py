"""Lost links, resent actions and second tabs."""

import pytest

from tests.support.client import LINE


@pytest.mark.parametrize("server_took_it", [False, True])
async def test_an_undo_resent_after_a_cut_is_applied_once(site, server_took_it):
    race, host, guest = await site.race()
    await host.play(race, LINE[:2])
    if server_took_it:
        await host.send("act", race=race, n=3, move="undo")
        await guest.expect("acted", n=3)
    host.websocket.transport.abort()

    host = await site.player(host.credentials)
    assert host.welcome["races"] == [race]
    await host.ask("join", race=race)
    await host.send("act", race=race, n=3, move="undo")
    await host.play(race, [LINE[1]], first=4)
    mine = (await host.ask("join", race=race))["seats"][0]
    assert (mine["n"], [kept["move"] for kept in mine["line"]]) == (4, LINE[:2])
    assert (await guest.expect("acted", n=4))["board"] == mine["board"]
    assert [message["n"] for message in guest.seen if message["type"] == "acted"] == [1, 2, 3, 4]


async def test_a_repeat_is_answered_with_the_race_even_after_the_finish(site):
    race, host, _ = await site.race()
    await host.play(race, LINE)
    await host.result(race)
    assert (await host.ask("act", race=race, n=len(LINE), move=LINE[-1]))["status"] == "finished"


async def test_a_gap_or_an_illegal_move_uses_up_no_number(site):
    race, host, _ = await site.race()
    for n, move, code in [
        (2, LINE[0], "out_of_order"),
        (0, LINE[0], "out_of_order"),
        (1, "undo", "illegal_move"),
    ]:
        error = await host.refusal("act", race=race, n=n, move=move)
        assert (error["code"], error["race"], error["n"]) == (code, race, n)
    assert (await host.play(race, LINE[:1]))["moves"] == 1


async def test_two_tabs_share_one_history_and_closing_one_forfeits_nothing(site):
    race, first, guest = await site.race()
    second = await site.player(first.credentials)
    assert (await second.ask("watch", race=race))["you"] == 0
    await first.play(race, LINE[:1])
    assert (await second.refusal("act", race=race, n=1, move="reserve"))["code"] == "out_of_order"
    assert (await second.refusal("act", race=race, n=2, move="undo"))["code"] == "out_of_order"
    await second.ask("join", race=race)
    await second.play(race, LINE[1:2], first=2)
    await first.expect("acted", n=2)

    await first.close()
    await second.play(race, LINE[2:3], first=3)
    await guest.expect("acted", n=3)
    assert (await guest.ask("join", race=race))["seats"][0]["away_ms"] is None
    assert (await guest.refusal("claim", race=race))["code"] == "not_allowed"
