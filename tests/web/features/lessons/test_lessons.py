"""A newcomer's way through the lessons, going only by what the page shows or says."""

import re

from playwright.sync_api import expect

from tests.web.support.screens import axe_faults, layout_faults, mark_messages
from tests.web.support.visitor import PHONE

SPOKEN_MOVE = re.compile(r"Hint: (?:(.+) to column (\d)|Deal the reserve)\.")

POINTED_OUT = """() => {
    const tool = document.querySelector(".tool.suggested");
    if (tool) return tool.classList.contains("undo") ? "undo" : "reserve";
    const ends = [...document.querySelectorAll(".column > .suggested")];
    const isHigher = (one, other) =>
        !one.dataset.card || "A23456789TJQK".includes(other.dataset.card?.[0] + one.dataset.card[0]);
    if (ends.length < 2) return null;
    const [landing, card] = isHigher(...ends) ? ends : ends.reverse();
    return `${card.dataset.card}>${landing.parentElement.dataset.column}`;
}"""

# The lesson reads the date, so this is a wait that takes no time.
PAUSE = """() => {
    const now = Date.now;
    Date.now = () => now() + 9000;
}"""


def follow_the_arrows(visitor):
    """Yields before each action of one lesson."""
    page = visitor.page
    while not page.locator(".table.done").count():
        page.evaluate(PAUSE)
        action = page.wait_for_function(POINTED_OUT).json_value()
        yield action
        before = visitor.columns()
        visitor.play([action], by="tap")
        assert visitor.columns() != before


def test_on_a_phone_the_lessons_lead_from_the_lobby_to_a_win_and_a_fair_race(world):
    visitor = world.visitor(PHONE, has_touch=True, reduced_motion="reduce").open()
    page = visitor.page
    expect(visitor.button("Play solo")).to_be_in_viewport(ratio=1)
    visitor.way("Learn to play").tap()
    for number in range(1, 9):
        expect(page.get_by_text(f"Lesson {number} of 8")).to_be_visible()
        for _ in follow_the_arrows(visitor):
            # In a whole deal, a column may grow long enough to scroll.
            assert number == 8 or visitor.board.evaluate("it => it.scrollHeight <= it.clientHeight")
        if number < 8:
            visitor.button("Next").click()
    expect(visitor.result).to_contain_text("No move could lose")
    page.reload()
    visitor.button("Race a bot").click()
    expect(page.locator(".seat-bar.far")).to_contain_text("Sparring Partner")
    expect(page.locator(".status-bar")).to_contain_text("Easy")


def test_a_lesson_works_by_ear_and_keys_with_no_network(world):
    world.expect_errors("ERR_INTERNET_DISCONNECTED")
    visitor = world.visitor(reduced_motion="reduce").open("/learn")
    page, said = visitor.page, visitor.announcements.locator("p").last
    expect(said).to_contain_text(re.compile("Tap the 2 of hearts.*With keys"))
    page.context.set_offline(True)
    for _ in range(2):
        page.keyboard.press("h")
        expect(said).to_have_text(SPOKEN_MOVE)
        card, column = SPOKEN_MOVE.fullmatch(said.text_content()).groups()
        page.keyboard.press("6")
        expect(visitor.board.get_by_role("button", name=f"{card}, free")).to_be_focused()
        page.keyboard.press("Enter")
        page.keyboard.press(column)
    expect(said).to_contain_text("That is a win")
    page.keyboard.press("Tab")
    expect(visitor.button("Next")).to_be_focused()
    page.keyboard.press("Enter")
    expect(said).to_contain_text("Put the 3 of spades on the 4 of spades.")


def test_lessons_can_be_skipped_and_left(world):
    visitor = mark_messages(world.visitor(reduced_motion="reduce")).open("/learn/reserve")
    page = visitor.page
    visitor.play(["reserve"])
    page.reload()
    expect(visitor.notice).to_contain_text("Too early")
    expect(visitor.board.locator(".marked")).to_have_count(2)
    assert layout_faults(page) + axe_faults(page) == []
    visitor.play(["undo", "AS>1", "reserve", "AD>5"])
    visitor.button("Next").click()
    expect(visitor.heading("Trap: the lock")).to_be_visible()
    visitor.button("Skip").dblclick()
    expect(visitor.heading("Trap: the last space")).to_be_visible()
    visitor.link("How to play").click()
    expect(page.get_by_role("listitem").filter(has_text="Done")).to_have_text(["5. The reserveDone"])
    assert layout_faults(page) + axe_faults(page) == []
    visitor.link("The reserve").click()
    expect(visitor.notice).to_contain_text("first put the Ace of spades")


def test_a_lesson_outlives_its_tab(world):
    first = world.visitor().open("/learn/reserve")
    first.play(["reserve"])
    expect(first.notice).to_contain_text("Too early")
    second = world.second_tab(first)
    first.page.close()
    expect(second.open("/learn/reserve").notice).to_contain_text("Too early")


def test_the_ladder_ticks_the_levels_beaten(world):
    visitor = world.visitor().open()
    world.double_of(visitor)
    visitor.page.route("**/ladder", lambda route: route.fulfill(json={"beaten": [1, 3], "pace_ms": 4321}))
    visitor.open().way("Race a bot").click()
    page = visitor.page
    expect(page.get_by_role("radio", name="Your speed")).to_be_checked()
    expect(page.get_by_role("dialog")).to_contain_text("about every 4.3 seconds")
    expect(page.get_by_role("radio", name="beaten")).to_have_count(2)
    visitor.choose("3 beaten")
    expect(page.get_by_role("dialog")).to_contain_text(re.compile("Pincer.* 3 seconds. You have beaten"))
