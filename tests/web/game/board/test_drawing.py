"""The deck, the tray, the marks and the motion."""

import struct

from playwright.sync_api import expect

from scorpion_core.rules.cards import DECK
from tests.web.support.deals import TIDY, TIDY_GATHERING, TIDY_WIN, columns_after
from tests.web.support.modules import offer_modules
from tests.web.support.visitor import PHONE

READ_DECK = """async (cards) => {
    const { cardFace } = await import("/modules.js");
    return cards.map(cardFace).map((face) => ({
        text: face.textContent,
        pips: face.querySelectorAll(".picture [transform]").length,
        index: face.querySelector(".index").outerHTML,
        picture: [...face.querySelectorAll(".picture :not([transform])")].map((it) => it.outerHTML).join(),
    }));
}"""

SHOW_BOARD = """async (columns) => {
    const { BoardView } = await import("/modules.js");
    window.view = new BoardView("Example");
    view.show({ columns, reserve: 3, finished: [] });
    view.element.style.height = "60vh";
    document.querySelector("main").replaceChildren(view.element);
}"""

# The cards in which each arrow starts and ends. The third point of its outline after the shaft is its tip.
ARROW_ENDS = """() => [...document.querySelectorAll(".arrows path")].map((arrow) => {
    const tip = arrow.getAttribute("d").split("L")[1].split(" ")[1].split(",").map(Number);
    return [[0, 0], tip].map((point) => {
        const { x, y } = new DOMPoint(...point).matrixTransform(arrow.getScreenCTM());
        return document.elementFromPoint(x, y)?.dataset.card;
    });
})"""

FREEZE_MOTION = """() => {
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...details) {
        const animation = animate.apply(this, details);
        if (this.closest(".board")) animation.pause();
        return animation;
    };
}"""


def test_every_card_is_a_drawing_of_its_own_with_the_right_pips(world):
    page = world.visitor().open().page
    offer_modules(page, "game/board/card-face.js")
    faces = dict(zip(DECK, page.evaluate(READ_DECK, list(DECK)), strict=True))
    assert {face["text"] for face in faces.values()} == {""}
    assert len({face["index"] for face in faces.values()}) == 52
    assert len({face["picture"] for card, face in faces.items() if card[0] in "JQK"}) == 12
    for suit in "SHDC":
        assert [faces[rank + suit]["pips"] for rank in "A23456789T"] == list(range(1, 11))


def test_no_font_changes_a_ten(world):
    visitor = world.visitor(PHONE, reduced_motion="reduce")
    world.deal_solo(visitor)
    ten = visitor.card("TS")
    pictures = set()
    for font in ("8px serif", "bold 30px 'DejaVu Sans'"):
        visitor.board.evaluate("(board, font) => { board.style.font = font }", font)
        pictures.add(ten.screenshot())
    assert len(pictures) == 1


def test_the_tray_deals_the_reserve_and_shows_finished_suits(world):
    visitor = world.visitor(PHONE, has_touch=True)
    played = [*TIDY_GATHERING, "KC>4"]
    world.deal_solo(visitor, played=played)
    expect(visitor.board.get_by_role("img", name="Finished suits: clubs")).to_be_in_viewport(ratio=1)
    visitor.board.get_by_role("img", name="Reserve, 3 cards").tap()
    visitor.expect_columns(columns_after(TIDY, [*played, "reserve"]))
    expect(visitor.board.get_by_role("img", name="Reserve, dealt")).to_be_visible()


def test_marks_and_arrows_keep_to_their_cards(world):
    visitor = world.visitor(reduced_motion="reduce").open()
    page = visitor.page
    expect(visitor.button("Play solo")).to_be_visible()
    offer_modules(page, "game/board/board-view.js")
    page.evaluate(SHOW_BOARD, columns_after(TIDY, []))
    page.evaluate("view.markCards(['6S', 'AS']); view.suggest('6S>5')")
    expect(page.locator(".marked")).to_have_attribute("data-card", "6S")
    visitor.wait_until(lambda: page.evaluate(ARROW_ENDS), [["6S", "7S"]])
    page.set_viewport_size(PHONE)
    visitor.wait_until(lambda: page.evaluate(ARROW_ENDS), [["6S", "7S"]])
    page.evaluate("view.suggest('reserve')")
    visitor.wait_until(lambda: [end for _, end in page.evaluate(ARROW_ENDS)], ["QC", "JC", "9C"])
    page.evaluate(
        "columns => view.show({ columns, reserve: 0, finished: [] })", columns_after(TIDY, ["reserve"])
    )
    expect(page.locator(".marked")).to_have_count(2)
    expect(page.locator(".arrows path")).to_have_count(0)


def test_a_game_is_won_though_no_animation_ever_ends_and_they_leave_nothing_behind(world):
    visitor = world.visitor(animated=True)
    visitor.page.add_init_script(f"({FREEZE_MOTION})()")
    world.deal_solo(visitor)
    visitor.play(TIDY_WIN)
    expect(visitor.result).to_contain_text("You win!")
    for_show = visitor.board.locator(".board-layout > .face, .face > .face")
    assert for_show.count() > 12
    visitor.board.evaluate("board => board.getAnimations({ subtree: true }).forEach((it) => it.finish())")
    expect(for_show).to_have_count(0)


def test_the_manifest_names_icons_of_the_sizes_that_it_says(world):
    def fetch(path):
        return visitor.page.request.get(visitor.origin + path)

    visitor = world.visitor()
    icons = [icon for icon in fetch("/static/manifest.json").json()["icons"] if icon["type"] == "image/png"]
    assert {(icon["sizes"], icon.get("purpose")) for icon in icons} == {
        ("192x192", None),
        ("512x512", None),
        ("512x512", "maskable"),
    }
    for icon in icons:
        assert "{}x{}".format(*struct.unpack(">II", fetch(icon["src"]).body()[16:24])) == icon["sizes"]
