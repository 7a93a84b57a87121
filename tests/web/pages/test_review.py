"""Looking back at a finished game."""

import itertools

import pytest
from playwright.sync_api import expect

from scorpion_core.solver.solve import solve
from tests.web.support.deals import TIDY, TIDY_WIN, columns_after, first_win, wander_until
from tests.web.support.remote import call
from tests.web.support.screens import axe_faults, layout_faults, mark_messages

DEAL, WIN = first_win()
_, BLUNDER = wander_until(lambda position: solve(position).verdict == "unwinnable", itertools.repeat(DEAL))


@pytest.fixture
def reviewer(world):
    """A visitor at the review of a game that was lost by its last move."""
    player = world.remote()
    race = player.create(deal=DEAL)["race"]
    player.play(race, BLUNDER)
    player.send("resign", race=race)
    player.receive("race", status="finished")
    return world.visitor().open(f"/review/{race}")


def test_step_scrub_play_and_play_on(reviewer):
    board = reviewer.watched_boards
    reviewer.button("Play on from here").wait_for()
    reviewer.page.get_by_role("button", name="Play", exact=True).click()
    reviewer.expect_columns(columns_after(DEAL, BLUNDER), board)
    reviewer.button("Step back").click()
    reviewer.expect_columns(columns_after(DEAL, BLUNDER[:-1]), board)
    reviewer.page.get_by_role("slider").fill("0")
    reviewer.expect_columns(columns_after(DEAL, []), board)
    reviewer.button("Step forward").click()
    reviewer.button("Play on from here").click()
    reviewer.expect_columns(columns_after(DEAL, BLUNDER[:1]))
    expect(reviewer.page.locator(".status-bar")).to_contain_text("Unranked")
    for come_back in (reviewer.page.go_back, reviewer.page.reload):
        come_back()
        expect(reviewer.page.get_by_role("slider")).to_have_value("1")


def test_the_solvers_line_is_played_to_a_win(reviewer):
    reviewer.link("solver").click()
    expect(reviewer.page.locator(".seat-name")).to_have_text("The solver")
    reviewer.button("To the end").click()
    expect(reviewer.page.locator(".percent")).to_have_text("100%")


def test_a_win_that_was_played_on_from_another_game_offers_no_ghost(world):
    owner = world.visitor()
    player = world.double_of(owner, "Remote")
    first = player.create(deal=TIDY)["race"]
    player.play(first, TIDY_WIN)
    second = player.create(source={"race": first, "seat": 0, "n": 30})["race"]
    player.play(second, TIDY_WIN[30:])
    visitor = world.visitor().open(f"/review/{second}")
    expect(visitor.page.get_by_text("Played on from move 30")).to_be_visible()
    expect(visitor.button("Race the ghost")).to_have_count(0)
    owner.open(f"/review/{second}").page.locator(".seat-name a").click()
    expect(owner.link("Solo game")).to_contain_text("Unranked")

    for race, ghosts in ((first, 1), (second, 0)):
        expect(visitor.open(f"/race/{race}").result).to_contain_text("Review")
        expect(visitor.result.get_by_role("button", name="Race the ghost")).to_have_count(ghosts)


def test_a_seed_that_does_not_match_its_commitment_is_called_out(world):
    player, visitor = world.remote(), world.visitor()
    race = player.create(seed="42")["race"]
    player.play(race, ["reserve"])
    world.expect_errors("status of 409")
    visitor.open(f"/review/{race}")
    expect(visitor.heading("No review yet")).to_be_visible()

    player.send("resign", race=race)
    player.receive("race", status="finished")
    forged = {**call(world.server, f"/api/races/{race}"), "commitment": "0" * 64}
    visitor.page.route(f"**/api/races/{race}", lambda route: route.fulfill(json=forged))
    visitor.page.reload()
    expect(visitor.page.get_by_text("The seed does not match")).to_be_visible()


def test_the_deal_is_held_against_the_commitment_that_the_browser_kept(world):
    visitor, stranger = world.visitor(), world.visitor()
    double = world.double_of(visitor)
    race, other = (double.create(seed=seed)["race"] for seed in ("42", "43"))
    visitor.open(f"/race/{race}").wait_for_the_start()
    for game in (race, other):
        double.send("resign", race=game)
        double.receive("race", race=game, status="finished")
    visitor.open(f"/review/{race}")
    expect(visitor.page.get_by_text("that this browser kept before the first move")).to_be_visible()
    stranger.open(f"/review/{race}")
    expect(stranger.page.get_by_text("kept no commitment")).to_be_visible()

    swapped = {**call(world.server, f"/api/races/{other}"), "race": race}
    visitor.page.route(f"**/api/races/{race}", lambda route: route.fulfill(json=swapped))
    visitor.page.reload()
    expect(visitor.page.get_by_text("The seed does not match")).to_be_visible()


def test_a_deleted_player_is_no_link(world):
    visitor, leaver = mark_messages(world.visitor()), world.visitor()
    rival = world.start_race(leaver, rival="Stayer")
    race = leaver.race
    leaver.page.goto("about:blank")
    leaver.page.request.post(world.server.url + "/api/me/delete", data={})
    rival.receive("race", status="finished")
    visitor.open(f"/review/{race}")
    expect(visitor.page.locator(".seat-name")).to_have_text(["Stayer", "Deleted player"])
    expect(visitor.page.locator(".seat-name a")).to_have_text(["Stayer"])
    expect(visitor.heading("Where the time went")).to_be_visible()
    assert layout_faults(visitor.page) + axe_faults(visitor.page) == []
