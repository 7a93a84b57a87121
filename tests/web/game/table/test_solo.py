"""A solo game, from the first click to the win."""

import pytest
from playwright.sync_api import expect

from scorpion_core.rules.deals import deal_of
from scorpion_core.rules.moves import is_dead_end, legal_moves
from scorpion_core.rules.scoring import progress
from tests.web.support.deals import (
    TIDY,
    TIDY_WIN,
    TIDY_WIN_BY_RESERVE,
    arranged,
    columns_after,
    first_win,
    position_after,
    seeded_deals,
    wander_until,
    winning_line,
)

STOP_ANIMATIONS = {"playbackRate": 0}


def test_one_click_deals_a_game_that_survives_a_reload_and_back(world):
    visitor = world.visitor().open()
    expect(visitor.button("Play solo")).to_be_visible()
    assert visitor.page.context.cookies() == []
    visitor.button("Play solo").click()
    visitor.wait_for_the_start()
    deal = world.deal_of(visitor.race)
    visitor.play(["reserve"])
    visitor.expect_columns(columns_after(deal, ["reserve"]))
    visitor.page.reload()
    visitor.expect_columns(columns_after(deal, ["reserve"]))
    visitor.page.go_back()
    visitor.page.get_by_role("region", name="Continue").get_by_role("link").click()
    visitor.expect_columns(columns_after(deal, ["reserve"]))

    visitor.link("Scorpion Race").click()
    visitor.button("Give up").click()
    visitor.page.get_by_role("dialog").get_by_role("button", name="Give up").click()
    expect(visitor.heading("Continue")).to_be_hidden()


def test_new_deal_plays_a_seed_and_gives_up_the_game_that_it_replaces(world):
    visitor = world.visitor()
    double = world.deal_solo(visitor)
    replaced = visitor.race
    visitor.button("New Deal").click()
    visitor.choose("Wasp")
    visitor.unfold()
    visitor.choose("Play seed…")
    visitor.page.get_by_role("textbox", name="Seed").fill(" Lucky-7")
    visitor.button("Deal").click()
    visitor.expect_columns(columns_after(deal_of("lucky-7"), []))
    expect(visitor.page.locator(".status-bar")).to_contain_text("Wasp · Unranked")
    assert double.receive("race", race=replaced, status="finished")["result"]["reason"] == "resigned"

    visitor.button("New Deal").click()
    visitor.choose("Hard")
    visitor.button("Deal").click()
    expect(visitor.page.locator(".status-bar")).to_contain_text("Wasp · Hard")


def test_undo_redo_and_restart_around_the_reserve(world):
    visitor = world.visitor()
    world.deal_solo(visitor)
    expect(visitor.button("Undo")).to_be_disabled()
    visitor.play(["reserve", "6D>7"])
    expect(visitor.button("Deal Reserve")).to_be_disabled()
    visitor.play(["undo", "undo"])
    visitor.expect_columns(columns_after(TIDY, []))
    visitor.play(["reserve"])
    visitor.expect_columns(columns_after(TIDY, ["reserve"]))
    visitor.play(["redo"])
    visitor.expect_columns(columns_after(TIDY, ["reserve", "6D>7"]))
    expect(visitor.page.locator(".moves")).to_have_text("2 moves")
    visitor.button("Restart Deal").click()
    visitor.button("Restart").click()
    visitor.expect_columns(columns_after(TIDY, []))
    expect(visitor.button("Redo")).to_be_disabled()


@pytest.mark.parametrize("rules", ["classic", "clearing"])
def test_a_run_on_its_own_face_down_king_is_no_finished_suit(world, rules):
    blank = ". . . . . . . / "
    deal = arranged(f". . KS QS JS TS 9S / {blank * 4} 8S 7S 6S 5S 4S 3S 2S / . . . . . . AS / . . .")
    visitor = world.visitor()
    world.deal_solo(visitor, deal, ["8S>1"], rules)
    visitor.play(["AS>1"])
    assert visitor.columns()[0] == ["??"] * 3 + [f"{rank}S" for rank in "QJT98765432A"]
    expect(visitor.page.locator(".percent")).to_have_text(
        f"{progress(position_after(deal, ['8S>1', 'AS>1'], rules))}%"
    )
    expect(visitor.announcements).not_to_contain_text("finished")
    expect(visitor.result).to_have_count(0)


@pytest.mark.parametrize("ending", ["plain", "king", "reserve"])
def test_any_last_action_wins_once_without_waiting_for_an_animation(world, ending):
    deal, line = {
        "plain": lambda: (TIDY, TIDY_WIN),
        "king": lambda: first_win(lambda _, moves: moves[-1].startswith("K")),
        "reserve": lambda: (TIDY, TIDY_WIN_BY_RESERVE),
    }[ending]()
    visitor = world.visitor(animated=True)
    world.deal_solo(visitor, deal, line[:-1])
    visitor.page.context.new_cdp_session(visitor.page).send("Animation.setPlaybackRate", STOP_ANIMATIONS)
    visitor.play(line[-1:])
    expect(visitor.result).to_contain_text("You win!")
    expect(visitor.announcements.get_by_text("You win!")).to_have_count(1)


def test_finished_suits_leave_the_table_and_come_back_on_undo(world):
    visitor = world.visitor(animated=True)
    moves = TIDY_WIN[: TIDY_WIN.index("AC>2") + 1]
    world.deal_solo(visitor, TIDY, moves[:-1], "clearing")
    visitor.play(moves[-1:])
    assert visitor.columns()[1] == []
    expect(visitor.announcements).to_contain_text("The clubs are finished.")
    visitor.play(["undo"])
    visitor.expect_columns(columns_after(TIDY, moves[:-1], "clearing"))


def test_it_is_no_dead_end_while_the_reserve_is_left(world):
    visitor = world.visitor()
    world.deal_solo(visitor, *wander_until(lambda position: legal_moves(position) == ["reserve"]))
    expect(visitor.button("Deal Reserve")).to_be_enabled()
    expect(visitor.notice).to_be_hidden()


def test_only_shifts_left_is_a_dead_end_and_hints_lead_out_of_it(world):
    winnable = (deal for deal in seeded_deals() if winning_line(deal))
    deal, line = wander_until(lambda position: is_dead_end(position) and legal_moves(position), winnable)
    visitor = world.visitor()
    world.deal_solo(visitor, deal, line[:-1])
    expect(visitor.notice).to_be_hidden()
    visitor.play(line[-1:])
    expect(visitor.notice).to_contain_text("Dead end")
    expect(visitor.notice.get_by_role("button")).to_have_text(["Undo", "Restart Deal", "Review"])
    visitor.notice.get_by_role("button", name="Restart Deal").click()
    expect(visitor.heading("Restart this deal?")).to_be_visible()
    visitor.button("Cancel").click()

    visitor.page.keyboard.press("h")
    visitor.button("Take back").click()
    seen = []
    for _ in range(6):
        expect(visitor.page.locator(".suggested").first).to_be_visible()
        assert visitor.columns() not in seen
        seen.append(visitor.columns())
        visitor.button("Play it").click()
        visitor.page.keyboard.press("h")


def test_a_hint_warns_that_the_game_will_be_unranked(world):
    visitor = world.visitor().open()
    visitor.button("Play solo").click()
    visitor.wait_for_the_start()
    visitor.button("Hint").click()
    visitor.button("Show the hint").click()
    expect(visitor.notice).to_contain_text("Hint:")
    visitor.page.reload()
    expect(visitor.page.locator(".status-bar")).to_contain_text("Unranked")


def test_a_hint_says_when_a_deal_cannot_be_won(world):
    visitor = world.visitor()
    world.deal_solo(visitor, list(deal_of("1")))
    visitor.button("Hint").click()
    expect(visitor.notice.locator("p")).to_have_text("This deal cannot be won.")
    visitor.notice.get_by_role("button", name="New Deal").click()
    visitor.button("Deal").click()
    expect(visitor.notice).to_be_hidden()


def test_settings_take_effect_and_are_remembered(world):
    visitor = world.visitor(animated=True, color_scheme="dark")
    world.deal_solo(visitor)
    root = visitor.page.locator("html")
    expect(root).to_have_attribute("data-theme", "dark")
    for setting in ("Four-colour suits", "Reduce motion"):
        visitor.switch(setting)
    visitor.button("Settings").click()
    visitor.choose("Light")
    visitor.page.reload()
    visitor.wait_for_the_start()
    expect(root).to_have_attribute("data-theme", "light")
    visitor.play(["JC>1"])
    assert visitor.board.evaluate("board => board.getAnimations({ subtree: true }).length") == 0
    colours = visitor.board.locator("[data-suit]").evaluate_all(
        "faces => faces.map((it) => getComputedStyle(it).color)"
    )
    assert len(set(colours)) == 4
