"""A person at a browser tab."""

import time

from playwright.sync_api import expect

PHONE = {"width": 360, "height": 640}
PHONE_SIDEWAYS = {"width": 640, "height": 360}
TABLET = {"width": 768, "height": 1024}
#: The least that gets the wide layout, and so the quickest to paint.
LAPTOP = {"width": 1000, "height": 700}
DESK = {"width": 1440, "height": 900}

#: The browser sends this name to loopback, yet treats it as any other site on plain http.
INSECURE_HOST = "scorpion.test"
PATIENCE_S = 30

STEP_ABOVE = {
    **dict.fromkeys(("Race a bot", "Quick match", "Rated race", "Open a challenge"), "More ways to race"),
    **dict.fromkeys(
        ("Invite a friend", "Play later", "Host a party", "Start a club", "Join with a code"), "With friends"
    ),
    **dict.fromkeys(("Learn to play", "Choose a deal", "Daily calendar"), "More ways to play alone"),
}

READ_COLUMNS = """board => [...board.querySelectorAll(".column")].map((column) =>
    [...column.querySelectorAll(".card")].map(
        (card) => card.dataset.card ?? (card.classList.contains("down") ? "??" : "turning")))"""

# A player cannot aim at a card that is still turning, or that a long column has pushed out of view.
AIM = """async ([card, column]) => {
    const board = document.querySelector(".playable");
    while (board.querySelector(".card:not(.down) > .back")) {
        await new Promise((resolve) => setTimeout(resolve, 5));
    }
    const ends = [`[data-card="${card}"]`, `[data-column="${column}"] > :last-child`];
    const [picked, landing] = ends.map((selector) => board.querySelector(selector));
    picked.scrollIntoView({ block: "nearest" });
    const { top, bottom } = board.getBoundingClientRect();
    return [picked, landing].map((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return [x + width / 2, Math.max(top + 5, Math.min(bottom - 5, y + height / 2))];
    });
}"""

SET_HIDDEN = """hidden => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


class Visitor:
    def __init__(self, page, origin):
        self.page = page
        self.origin = origin
        self.board = page.get_by_role("application", name="Your board")
        self.watched_boards = page.locator(".board:not(.playable, .featured *)")
        self.result = page.get_by_role("region", name="Result")
        self.notice = page.locator(".notice")
        self.toast = page.locator(".toast")
        self.announcements = page.get_by_role("log")

    def open(self, path="/"):
        self.page.goto(self.origin + path)
        return self

    @property
    def race(self):
        return self.page.url.partition("?")[0].rpartition("/")[2]

    def button(self, name):
        """The button of that name, in the dialog if one is open."""
        in_reach = self.page.locator("dialog[open], body:not(:has(dialog[open]))")
        return in_reach.get_by_role("button", name=name).first

    def link(self, name):
        return self.page.get_by_role("link", name=name).first

    def heading(self, name):
        return self.page.get_by_role("heading", name=name)

    def choose(self, label):
        self.page.get_by_role("radio", name=label, exact=True).check()

    def way(self, name):
        """The button of a way to play, after any step that leads to it from the lobby."""
        if name in STEP_ABOVE:
            self.button(STEP_ABOVE[name]).click()
        return self.page.get_by_role("button", name=name, exact=True) if name == "Race" else self.button(name)

    def unfold(self):
        self.page.get_by_text("More choices").click()

    def switch(self, setting):
        self.button("Settings").click()
        self.page.get_by_role("switch", name=setting).click()
        self.button("Close").click()

    def set_hidden(self, hidden):
        """Headless tabs are never hidden, so the page is told that it is."""
        self.page.evaluate(SET_HIDDEN, hidden)

    def card(self, card):
        return self.board.locator(f"[data-card='{card}']")

    def columns(self, board=None):
        return (board or self.board).evaluate(READ_COLUMNS)

    def wait_until(self, read, expected=True, patience_s=PATIENCE_S):
        deadline = time.monotonic() + patience_s
        while (found := read()) != expected and time.monotonic() < deadline:
            self.page.wait_for_timeout(50)
        assert found == expected

    def expect_columns(self, expected, board=None):
        self.wait_until(lambda: self.columns(board), expected)

    def wait_for_the_start(self):
        expect(self.board.locator("[data-card]").first).to_be_visible()
        expect(self.page.locator(".countdown")).to_have_count(0)

    def play(self, moves, by="click"):
        """Makes moves by `click`, `tap`, `drag`, `swipe` or `keys`."""
        for move in moves:
            card, _, column = move.partition(">")
            if column:
                getattr(self, f"_move_by_{by}")(card, column)
            elif by == "keys":
                self.page.keyboard.press({"reserve": "d", "undo": "u"}[move])
            else:
                self.page.locator(f".tool.{move}").click()

    def _move_by_click(self, card, column):
        for point in self.page.evaluate(AIM, [card, column]):
            self.page.mouse.click(*point)

    def _move_by_tap(self, card, column):
        for point in self.page.evaluate(AIM, [card, column]):
            self.page.touchscreen.tap(*point)

    def _move_by_drag(self, card, column):
        start, end = self.page.evaluate(AIM, [card, column])
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end)
        self.page.mouse.up()

    def _move_by_swipe(self, card, column):
        (x, y), (to_x, to_y) = self.page.evaluate(AIM, [card, column])
        touches = [
            ("touchStart", [{"x": x, "y": y}]),
            ("touchMove", [{"x": (x + to_x) / 2, "y": (y + to_y) / 2}]),
            ("touchMove", [{"x": to_x, "y": to_y}]),
            ("touchEnd", []),
        ]
        screen = self.page.context.new_cdp_session(self.page)
        for kind, points in touches:
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        screen.detach()

    def _move_by_keys(self, card, column):
        columns = self.columns()
        while any("turning" in cards for cards in columns):
            columns = self.columns()
        source, cards = next((n, cards) for n, cards in enumerate(columns, 1) if card in cards)
        climb = ["ArrowUp"] * (len(cards) - 1 - cards.index(card))
        for key in (str(source), *climb, "Enter", column):
            self.page.keyboard.press(key)
