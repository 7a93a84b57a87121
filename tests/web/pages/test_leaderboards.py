"""Scores, the daily deal, and the pages that list them."""

import re

from playwright.sync_api import expect

from scorpion_core.rules.scoring import FASTEST_RANKED_MOVE_MS
from tests.web.support.deals import winning_line
from tests.web.support.remote import secret_deal
from tests.web.support.screens import axe_faults, layout_faults, mark_messages
from tests.web.support.visitor import PHONE


def test_a_daily_win_is_ranked_by_itself_and_keeps_its_secrets(world):
    visitor = world.visitor()
    double = world.double_of(visitor, "Early Bird")
    visitor.open().way("Daily deal").click()
    visitor.wait_for_the_start()
    expect(visitor.button("Hint")).to_have_count(0)
    race = visitor.race
    line = winning_line(secret_deal(world.server, double.snapshot(race)["commitment"]))
    visitor.play(line[:-1], by="keys")
    # A quicker win would not be ranked.
    visitor.wait_until(lambda: double.snapshot(race)["clock_ms"] > len(line) * FASTEST_RANKED_MOVE_MS)
    visitor.play(line[-1:])
    score = double.receive("race", status="finished")["result"]["score"]
    expect(visitor.result).to_contain_text(f"{score:,}")
    expect(visitor.link("Review")).to_have_count(0)
    visitor.link("the leaderboard").click()
    expect(visitor.page.locator("tbody tr")).to_have_text([f"1Early Bird You{score:,}"])
    expect(visitor.link("Review the game")).to_have_count(0)
    visitor.link("Scores").click()
    expect(visitor.page.get_by_text("No score yet")).to_be_visible()


def test_a_long_name_is_cut_short_and_not_broken(world):
    names = ["Al", "Wolfeschlegelsteinha"]
    players = [{"id": name, "name": name, "kind": "member"} for name in names]
    rows = [{"rank": 1, "player": player, "value": 12345, "race": "r"} for player in players]
    visitor = mark_messages(world.visitor(PHONE))
    visitor.page.route("**/api/leaderboard?*", lambda route: route.fulfill(json={"rows": rows}))
    shown = visitor.open("/leaderboards").page.locator("tbody bdi")
    expect(shown).to_have_text(names)
    assert len({name.bounding_box()["height"] for name in shown.all()}) == 1
    expect(visitor.link("Review the game")).to_be_in_viewport(ratio=0.99)
    assert layout_faults(visitor.page) + axe_faults(visitor.page) == []


def test_your_own_rank_shows_below_a_page_that_lacks_it(world):
    def standing(rank):
        player = {"id": f"p{rank}", "name": f"Player {rank}", "kind": "member"}
        return {
            "rank": rank,
            "player": player,
            "value": 9000 - rank,
            "race": f"r{rank}",
            "provisional": False,
        }

    # Seventy ranked wins would take the real server a quarter of a minute each.
    def answer(route):
        second = "page=2" in route.request.url
        ranks = range(51, 71) if second else range(1, 51)
        route.fulfill(
            json={"rows": [standing(rank) for rank in ranks], "you": standing(64), "more": not second}
        )

    visitor = world.visitor()
    visitor.page.route("**/api/leaderboard?*", answer)
    visitor.open("/leaderboards?rules=wasp&period=nonsense")
    expect(visitor.page.locator("tfoot")).to_have_text("64Player 64 You8,936")
    expect(visitor.page.locator("tfoot")).to_be_in_viewport()
    visitor.link("Next page").click()
    expect(visitor.page).to_have_url(re.compile("rules=wasp&period=all&page=2"))
    expect(visitor.page.locator("tbody .own")).to_contain_text("Player 64")
    expect(visitor.page.locator("tfoot")).to_have_count(0)


def test_a_day_that_has_had_no_deal_shows_todays(world):
    visitor = world.visitor()
    for day in ("2026-02-31", "0000-01-01", "2999-01-01"):
        visitor.open(f"/leaderboards?board=daily&day={day}")
        expect(visitor.page.get_by_text("so here is today")).to_be_visible()
        expect(visitor.page.get_by_role("region", name="Standings")).to_contain_text(
            re.compile("Rank|Nobody has won")
        )
