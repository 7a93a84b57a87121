"""A short race, and a look at each page, in Firefox and in WebKit."""

import pytest
from selenium.webdriver import ActionChains

from rig.remote import Remote, call, socket_to
from scorpion_server.web.callers import COOKIE
from tests.web.support.deals import TIDY, TIDY_WIN, columns_after
from tests.web.support.engines import firefox, webkit
from tests.web.support.overflow import OVERFLOWING_TEXT
from tests.web.support.visitor import LAPTOP, PHONE, PHONE_SIDEWAYS

#: A driver is slow, so it is left the last moves: a card's turn, a drag, the reserve and the win.
HEAD_START = TIDY_WIN.index("4S>5")

USE_WIDE_FONT = """() => {
    document.documentElement.style.setProperty("--sans", "DejaVu Sans");
    document.documentElement.style.setProperty("--serif", "DejaVu Serif");
}"""

IS_SETTLED = """() => !document.querySelector(".loading")
    && !document.getAnimations().some((it) => it.playState === "running")"""

# WebKit's driver reads no text in a box that cuts long names short, so the page is asked.
SHOWS_THE_WIN = """() => [...document.querySelectorAll(".result h2")]
    .some((it) => it.innerText.includes("You win") && it.offsetHeight > 20 && it.offsetWidth > 20)"""

SCROLLING_BOXES = """() => [...document.querySelectorAll("html, dialog, .playable, .overlay")]
    .filter((box) => box.scrollWidth > box.clientWidth)
    .map((box) => `${box.localName}.${box.className} scrolls sideways`)"""

# Layout leans on container units and nested calculations, which engines could work out differently.
MISDRAWN_CARDS = """() => [...document.querySelectorAll(".playable [data-card]")].filter((card) => {
    const [board, box, index, picture] = [card.closest(".board"), card, ...card.querySelectorAll("svg")]
        .map((element) => element.getBoundingClientRect());
    return box.bottom > board.bottom + 1 || index.height < 14 || index.bottom > box.bottom + 1
        || (!card.nextSibling && picture.height < box.width);
}).map((card) => `${card.dataset.card} is misdrawn`)"""


@pytest.fixture(params=[firefox, webkit])
def tab(request):
    with request.param() as opened:
        yield opened


def faults_of(tab, sight):
    tab.call(USE_WIDE_FONT)
    faults = []
    for size in (LAPTOP, PHONE_SIDEWAYS, PHONE):
        tab.resize(size)
        tab.wait_for(lambda: tab.call(IS_SETTLED), f"{sight} does not settle")
        for check in (OVERFLOWING_TEXT, SCROLLING_BOXES, MISDRAWN_CARDS):
            faults += [(sight, size["width"], fault) for fault in tab.call(check)]
    return faults


def play(tab, played, move):
    """Clubs are dragged, and the rest clicked."""
    card, _, column = move.partition(">")
    if column:
        picked = tab.find(f".playable [data-card='{card}']")
        landing = tab.find(f".playable [data-column='{column}'] > :last-child")
        mouse = ActionChains(tab.driver, duration=0)
        (
            mouse.drag_and_drop(picked, landing) if card[1] == "C" else mouse.click(picked).click(landing)
        ).perform()
    else:
        tab.find(".playable .reserve-pile").click()
    expect_position(tab, [*played, move])


def expect_position(tab, played):
    tab.wait_for(lambda: tab.columns() == columns_after(TIDY, played), f"{played[-1]} was not played")


def test_a_race_is_won_and_no_text_overflows(tab, server):
    tab.driver.get(server.url)
    tab.find("button", "Play solo")
    faults = faults_of(tab, "lobby")
    tab.find(".split:last-child .icon-button").click()
    tab.find("button", "Choose a deal").click()
    tab.find("dialog[open] form")
    faults += faults_of(tab, "new deal")

    with socket_to(server, call(server, "/api/session", {})["token"]) as socket:
        host = Remote(socket)
        created = host.create("friend", deal=TIDY)
        host.send("ready", race=created["race"])
        tab.driver.get(f"{server.url}/race/{created['race']}?invite={created['invite']}")
        ready = tab.find("button", "ready")
        faults += faults_of(tab, "waiting room")
        ready.click()
        tab.find(".playable [data-card]")
        tab.wait_for(lambda: tab.call("() => !document.querySelector('.countdown')"), "no start")
        faults += faults_of(tab, "opening")
        with socket_to(server, tab.driver.get_cookie(COOKIE)["value"]) as second_socket:
            Remote(second_socket).play(created["race"], TIDY_WIN[:HEAD_START])
        expect_position(tab, TIDY_WIN[:HEAD_START])
        for count, move in enumerate(TIDY_WIN[HEAD_START:], HEAD_START):
            play(tab, TIDY_WIN[:count], move)
        tab.wait_for(lambda: tab.call(SHOWS_THE_WIN), "no result")
        faults += faults_of(tab, "result")

    profile = f"/player/{host.player['id']}"
    for path in (f"/review/{created['race']}", profile, "/leaderboards", "/account", "/how-to-play"):
        tab.driver.get(server.url + path)
        assert "Nothing under" not in tab.find("h1").text
        faults += faults_of(tab, path)
    assert faults == []

    tab.call("() => { document.querySelector('h1').style.width = '4px' }")
    assert tab.call(OVERFLOWING_TEXT), "the check itself is blind in this browser"
