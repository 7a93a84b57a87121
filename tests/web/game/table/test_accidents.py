"""A game is never lost, and a move is never made, by accident."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.support.deals import TIDY, TIDY_WIN, columns_after
from tests.web.support.visitor import LAPTOP, PHONE, PHONE_SIDEWAYS
from tests.web.support.wire import Wire

MIDDLE = """it => {
    const { x, y, width, height } = it.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
}"""

# Covers the screen with the result's first button, so that any tap that gets through presses it.
WIDEN_BUTTON = """() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(".result { animation: none } .result .primary { position: fixed; inset: 0 }");
    document.adoptedStyleSheets = [sheet];
}"""

# Runs between the result's arrival and the next frame, where the second half of a double tap would.
TAP_TARGET_ON_RESULT = """([x, y]) => { window.tapped = new Promise((resolve) => {
    new MutationObserver(() => document.querySelector("[aria-label=Result]")
        && resolve(document.elementFromPoint(x, y).tagName),
    ).observe(document.body, { childList: true, subtree: true });
}); }"""


class Outage:
    """Cuts a page's socket, and fails its probes until it is ended."""

    def __init__(self, world, page, wire):
        world.expect_errors("ERR_FAILED")
        self._page = page
        page.route("**/healthz", lambda route: route.abort())
        wire.cut()
        expect(page.get_by_text("Connection lost")).to_be_visible()

    def end(self):
        self._page.unroute("**/healthz")
        self._page.evaluate("dispatchEvent(new Event('online'))")


def seated(world, size=LAPTOP, animated=False, **game):
    visitor = world.visitor(size, animated=animated)
    wire = Wire(visitor.page)
    return visitor, wire, world.deal_solo(visitor, **game)


def test_a_drag_that_is_cancelled_or_ends_off_the_board_plays_nothing(world):
    visitor, wire, _ = seated(world, animated=True)
    mouse = visitor.page.mouse
    start, (x, y) = (visitor.card(card).evaluate(MIDDLE) for card in ("JC", "QC"))
    for end, key in (((x, 2), None), ((2, y), None), ((x, y), "Escape")):
        mouse.move(*start)
        mouse.down()
        mouse.move(*end)
        if key:
            visitor.page.keyboard.press(key)
        mouse.up()
        expect(visitor.board.locator(".held, .lifted")).to_have_count(0)
    visitor.play(["6H>6"], by="drag")
    visitor.wait_until(lambda: [it["move"] for it in wire.sent if it["type"] == "act"], ["6H>6"])


def test_with_one_tap_on_a_double_click_is_one_move_and_the_keys_still_work(world):
    visitor, _, _ = seated(world, animated=True)
    visitor.switch("One-tap moves")
    visitor.switch("Letter shortcuts")
    box = visitor.card("JC").bounding_box()
    # The ten of clubs lies here once the Jack has gone, and could follow it.
    visitor.page.mouse.dblclick(box["x"] + 20, box["y"] + 5)
    visitor.expect_columns(columns_after(TIDY, ["JC>1"]))
    visitor.play(["6H>6"], by="keys")
    visitor.page.keyboard.press("d")
    visitor.expect_columns(columns_after(TIDY, ["JC>1", "6H>6"]))
    visitor.page.keyboard.press("?")
    expect(visitor.heading("Keyboard shortcuts")).to_be_visible()


def test_a_tap_meant_for_the_winning_card_presses_no_button_of_the_result(world):
    visitor, _, _ = seated(world, animated=True, played=TIDY_WIN[:-1])
    visitor.page.evaluate(WIDEN_BUTTON)
    point = visitor.board.evaluate(MIDDLE)
    visitor.page.evaluate(TAP_TARGET_ON_RESULT, point)
    visitor.play(TIDY_WIN[-1:])
    assert visitor.page.evaluate("tapped") == "DIV"
    visitor.wait_until(
        lambda: visitor.page.evaluate("at => document.elementFromPoint(...at).tagName", point), "BUTTON"
    )


def test_closing_new_deal_while_offline_cancels_it_and_forgets_its_choices(world):
    visitor, wire, double = seated(world)
    race = visitor.race
    outage = Outage(world, visitor.page, wire)
    visitor.button("New Deal").click()
    visitor.choose("Wasp")
    visitor.button("Deal").click()
    visitor.button("Close").click()
    visitor.play(["JC>1"])
    outage.end()
    visitor.wait_until(lambda: wire.numbers(wire.heard, "acted"), [1])
    assert not {"create", "resign"} & {message["type"] for message in wire.sent}
    assert (visitor.race, double.snapshot(race)["status"]) == (race, "running")
    visitor.button("New Deal").click()
    expect(visitor.page.get_by_role("radio", name="Classic")).to_be_checked()


def test_a_race_that_is_opened_after_its_dialog_was_closed_is_called_off(world):
    visitor = world.visitor()
    wire = Wire(visitor.page)
    double = world.double_of(visitor)
    visitor.open().button("Play solo").click()
    visitor.wait_for_the_start()
    visitor.link("Scorpion Race").click()
    visitor.way("Invite a friend").click()
    wire.holds_heard = True
    visitor.button("Get the link").click()
    visitor.wait_until(lambda: any(it.get("mode") == "friend" for it in wire.heard))
    visitor.button("Close").click()
    expect(visitor.page.locator("dialog")).to_have_count(0)
    wire.release()
    race = next(it["race"] for it in wire.heard if it.get("mode") == "friend")
    visitor.wait_until(lambda: double.snapshot(race)["status"], "finished")
    assert visitor.race == ""


@pytest.mark.parametrize("reloads", [False, True])
def test_unsent_moves_are_sent_from_another_page_and_redo_is_kept(world, reloads):
    visitor, wire, double = seated(world)
    race = visitor.race
    outage = Outage(world, visitor.page, wire)
    visitor.play([*TIDY_WIN[:3], "undo"])
    visitor.link("How to play").click()
    expect(visitor.heading("The rules")).to_be_visible()
    if reloads:
        visitor.page.reload()
    outage.end()
    visitor.wait_until(lambda: double.snapshot(race)["seats"][0]["n"], 4)
    visitor.page.go_back()
    visitor.expect_columns(columns_after(TIDY, TIDY_WIN[:2]))
    visitor.play(["redo"])
    visitor.expect_columns(columns_after(TIDY, TIDY_WIN[:3]))


def test_a_win_made_offline_shows_and_the_banner_covers_no_card(world):
    visitor, wire, _ = seated(world, PHONE, played=TIDY_WIN[:-1])
    outage = Outage(world, visitor.page, wire)
    for size in (PHONE_SIDEWAYS, LAPTOP, PHONE):
        visitor.page.set_viewport_size(size)
        banner, board = (
            visitor.page.get_by_text("Connection lost").bounding_box(),
            visitor.board.bounding_box(),
        )
        assert banner["y"] + banner["height"] <= board["y"] or banner["x"] >= board["x"] + board["width"]
    visitor.play(TIDY_WIN[-1:])
    expect(visitor.heading("Solved!")).to_be_visible()
    outage.end()
    expect(visitor.result).to_contain_text("You win!")


def test_leaving_a_running_race_warns_and_a_racer_keeps_in_touch(world):
    visitor = world.visitor(PHONE)
    wire = Wire(visitor.page)
    world.start_race(visitor)
    race = visitor.race
    visitor.link("Lobby").click()
    expect(visitor.page.get_by_role("dialog")).to_contain_text("may claim the win")
    visitor.button("Stay").click()
    assert visitor.race == race
    visitor.wait_until(lambda: any(message["type"] == "ping" for message in wire.sent))
    visitor.link("Lobby").click()
    visitor.button("Leave").click()
    expect(visitor.button("Play solo")).to_be_visible()
    visitor.page.go_back()
    visitor.wait_for_the_start()
    visitor.page.go_forward()
    expect(visitor.page.get_by_role("region", name="Reminders")).to_contain_text("can claim the win")


def test_a_daily_game_can_be_given_up(world):
    visitor = world.visitor(PHONE).open()
    visitor.way("Daily deal").click()
    visitor.wait_for_the_start()
    visitor.button("Give Up").click()
    visitor.button("Give up").click()
    expect(visitor.result).to_contain_text(re.compile("Game given up.*review opens at 00:00 UTC"))
    expect(visitor.result.get_by_role("link")).to_have_text(["Lobby"])


def test_a_dialog_says_when_it_goes_on_below_its_edge(world):
    visitor = world.visitor(PHONE_SIDEWAYS).open()
    visitor.button("Settings").click()
    dialog = visitor.page.get_by_role("dialog")
    cue = "it => getComputedStyle(it, '::after').content.includes('More below')"
    visitor.wait_until(lambda: dialog.evaluate(cue))
    dialog.evaluate("it => it.scrollTo(0, it.scrollHeight)")
    visitor.wait_until(lambda: dialog.evaluate(cue), expected=False)


def test_a_chosen_dark_theme_holds_before_any_module_has_loaded(world):
    world.expect_errors("ERR_FAILED")
    visitor = world.visitor(color_scheme="light").open()
    visitor.button("Settings").click()
    visitor.choose("Dark")
    visitor.page.route("**/main.js*", lambda route: route.abort())
    visitor.page.reload()
    expect(visitor.page.locator("html")).to_have_attribute("data-theme", "dark")
