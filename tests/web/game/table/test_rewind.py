"""Fewer taps: Rewind, and the offer of one-tap moves."""

from playwright.sync_api import expect

from tests.web.support.deals import TIDY, TIDY_GATHERING, TIDY_WIN, columns_after
from tests.web.support.screens import axe_faults, layout_faults, mark_messages
from tests.web.support.visitor import PHONE


def test_one_drag_rewinds_more_moves_than_may_be_in_flight_and_keys_do_the_same(world):
    visitor = mark_messages(world.visitor(PHONE, has_touch=True))
    played = [*TIDY_GATHERING, *["KC>4", "KC>2"] * 15]
    double = world.deal_solo(visitor, played=played)
    page, board = visitor.page, visitor.board.bounding_box()

    page.keyboard.press("b")
    slider = page.get_by_role("slider", name="Position to go back to")
    slider.press("Home")
    visitor.expect_columns(columns_after(TIDY, []), page.locator(".playable"))
    assert page.locator(".playable").bounding_box() == board
    assert layout_faults(page) + axe_faults(page) == []
    slider.press("Escape")
    visitor.expect_columns(columns_after(TIDY, played))
    visitor.button("Rewind").press("Enter")
    for key in ("ArrowLeft", "ArrowLeft", "Enter"):
        slider.press(key)
    expect(visitor.announcements).to_contain_text("2 moves taken back.")
    expect(visitor.button("Rewind")).to_be_focused()

    box = visitor.button("Rewind").bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    screen = page.context.new_cdp_session(page)
    for kind, at in (("touchStart", x), ("touchMove", x / 2), ("touchMove", 20), ("touchEnd", None)):
        points = [{"x": at, "y": y}] if at else []
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    double.receive("acted", n=2 * len(played), moves=0)
    expect(slider).to_have_count(0)
    visitor.play(["redo"])
    visitor.expect_columns(columns_after(TIDY, played[:1]))


def test_one_tap_moves_are_offered_after_the_first_finished_game_only(world):
    visitor = mark_messages(world.visitor(PHONE))
    world.deal_solo(visitor, played=TIDY_WIN[:-1])
    visitor.play(TIDY_WIN[-1:])
    offer = visitor.page.get_by_role("switch", name="one-tap moves")
    expect(offer).not_to_be_checked()
    expect(offer).to_be_in_viewport(ratio=0.99)
    assert layout_faults(visitor.page) == []
    offer.check()
    assert visitor.page.evaluate("JSON.parse(localStorage['scorpion.settings']).oneTap")
    offer.uncheck()
    visitor.page.reload()
    expect(visitor.result).to_be_visible()
    expect(offer).to_have_count(0)

    visitor.page.context.clear_cookies()
    world.deal_solo(visitor, played=TIDY_WIN)
    expect(offer).to_be_visible()
