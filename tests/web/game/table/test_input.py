"""Every way of handling the cards."""

import re

import pytest
from playwright.sync_api import expect

from scorpion_core.rules.cards import FACE_DOWN
from tests.web.support.deals import CHAIN, CHAIN_LINE, TIDY, TIDY_WIN, columns_after
from tests.web.support.visitor import LAPTOP, PHONE, PHONE_SIDEWAYS
from tests.web.support.wire import Wire

# For each card: whether its rank is big enough to read, lies clear of the next card, and takes a tap.
# A capital of 14-pixel type is about 10 pixels high.
INSPECT_CARDS = """cards => cards.map((card) => {
    card.scrollIntoView({ block: "center" });
    const index = card.querySelector(".index");
    const { left, top, width, height, bottom } = index.getBoundingClientRect();
    return index.firstChild.getBBox().height * index.getScreenCTM().d >= 10.5
        && bottom <= card.getBoundingClientRect().bottom + 0.5
        && document.elementFromPoint(left + width / 2, top + height / 2) === card;
})"""


def visitor_for(world, way, animated):
    touches = way in ("tap", "swipe")
    return world.visitor(
        PHONE if touches else LAPTOP, animated=animated, has_touch=touches, is_mobile=touches
    )


@pytest.mark.parametrize("way", ["click", "drag", "tap", "swipe", "keys"])
def test_a_game_is_won(world, way):
    visitor = visitor_for(world, way, animated=way in ("tap", "swipe"))
    world.deal_solo(visitor)
    visitor.play(TIDY_WIN, by=way)
    expect(visitor.result).to_contain_text("You win!")
    expect(visitor.result).to_contain_text(re.compile(rf"Moves{len(TIDY_WIN)}Time\d+:\d\dScore[\d,]+"))
    expect(visitor.result).to_contain_text("Not ranked, because its deal could be known beforehand")


@pytest.mark.parametrize("way", ["tap", "drag", "keys"])
def test_a_buried_card_takes_its_load_along_but_never_within_its_column(world, way):
    visitor = visitor_for(world, way, animated=True)
    world.deal_solo(visitor, CHAIN)
    visitor.play(["8H>6"], by=way)
    visitor.expect_columns(columns_after(CHAIN, ["8H>6"]))
    visitor.play(["JD>4"], by=way)
    expect(visitor.toast).to_have_text("A card cannot move within its own column.")
    assert visitor.columns() == columns_after(CHAIN, ["8H>6"])


def test_a_tap_selects_a_pile_and_a_second_tap_cancels(world):
    visitor = world.visitor()
    world.deal_solo(visitor)
    visitor.card("6S").click()
    expect(visitor.card("6S")).to_have_attribute("aria-pressed", "true")
    assert (
        visitor.board.locator(".held").evaluate_all("held => held.map((it) => it.dataset.card)") == TIDY[4:7]
    )
    expect(visitor.board.locator(".goes-on")).to_have_attribute("data-card", "7S")
    expect(visitor.board.locator(".comes-next")).to_have_attribute("data-card", "5S")
    visitor.card("6S").click()
    expect(visitor.board.locator(".held")).to_have_count(0)

    visitor.card("6S").click()
    visitor.card("KH").click()
    expect(visitor.toast).to_have_text("The 6 of spades goes on the 7 of spades.")
    visitor.card("6S").click()
    visitor.card("KS").click()
    visitor.expect_columns(columns_after(TIDY, ["6S>5"]))


def test_one_tap_mode_sends_a_card_to_its_place(world):
    visitor = world.visitor()
    world.deal_solo(visitor)
    visitor.switch("One-tap moves")
    visitor.card("JC").click()
    visitor.expect_columns(columns_after(TIDY, ["JC>1"]))
    visitor.card("KH").click()
    expect(visitor.toast).to_have_text("A King goes only into an empty column.")


def test_moves_show_and_queue_while_the_server_is_silent(world):
    visitor = world.visitor(animated=True)
    wire = Wire(visitor.page)
    world.deal_solo(visitor)
    wire.holds_heard = True
    moves = TIDY_WIN[:6]
    visitor.play(moves)
    expected = columns_after(TIDY, moves)
    assert expected[1] == [FACE_DOWN, FACE_DOWN, "4H"]
    assert visitor.columns() == [expected[0], [FACE_DOWN, FACE_DOWN, "turning"], *expected[2:]]
    visitor.wait_until(lambda: wire.numbers(wire.sent, "act"), [1, 2, 3, 4, 5, 6])
    wire.release()
    visitor.expect_columns(expected)


def test_every_card_of_a_very_long_column_can_be_read_and_picked_on_a_phone(world):
    visitor = visitor_for(world, "tap", animated=False)
    world.deal_solo(visitor, CHAIN, CHAIN_LINE)
    longest = visitor.columns()[4]
    assert len(longest) >= 35
    for size in (PHONE, PHONE_SIDEWAYS):
        visitor.page.set_viewport_size(size)
        visitor.wait_until(lambda: all(visitor.board.locator("[data-card]").evaluate_all(INSPECT_CARDS)))
        for card in (longest[0], longest[17], longest[-1]):
            visitor.card(card).tap()
            expect(visitor.card(card)).to_have_attribute("aria-pressed", "true")


def test_the_shortcut_sheet_and_the_keys_that_find_a_place(world):
    visitor = world.visitor()
    world.deal_solo(visitor)
    keyboard = visitor.page.keyboard
    keyboard.press("?")
    expect(visitor.page.get_by_role("dialog")).to_contain_text("Move this card to its place")
    keyboard.press("Escape")
    for key in ("2", "g"):
        keyboard.press(key)
    expect(visitor.card("QC")).to_be_focused()
    for key in ("ArrowRight", "m"):
        keyboard.press(key)
    visitor.expect_columns(columns_after(TIDY, ["JC>1"]))
    keyboard.press("Control+z")
    visitor.expect_columns(columns_after(TIDY, []))
