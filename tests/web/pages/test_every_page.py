"""What must hold everywhere: fit, accessibility, weight, and a way on after a failure."""

import re
import sys
from itertools import chain
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from scorpion_web import PAGES
from tests.web.support.screens import axe_faults, layout_faults, mark_messages
from tests.web.support.tour import tour
from tests.web.support.visitor import DESK, PHONE, PHONE_SIDEWAYS, TABLET
from tests.web.support.world import World

OVERFLOW = """boxes => ({
    sideways: boxes.some((box) => box.scrollWidth > box.clientWidth),
    down: boxes.some((box) => box.scrollHeight > box.clientHeight),
})"""


#: The tour is too long for one test, so each checks the sights with these numbers.
LEGS = [range(12), range(12, 24), range(24, 36), range(36, sys.maxsize)]


def faults_of(page, sight):
    faults = [(sight, fault) for fault in layout_faults(page)]
    for size, theme in ((PHONE, "dark"), (PHONE_SIDEWAYS, None), (TABLET, None), (DESK, "light")):
        page.set_viewport_size(size)
        overflow = page.locator("html, dialog, .playable, .overlay").evaluate_all(OVERFLOW)
        if overflow["sideways"] or (overflow["down"] and sight.endswith("opening")):
            faults.append((sight, size, overflow))
        if theme:
            faults += [(sight, violation) for violation in axe_faults(page, [theme])]
    return faults


@pytest.fixture(scope="class")
def walk(browser, server):
    """One tour, which each test takes up where the last left it."""
    with World(browser, server) as world:
        visitor, requested, seen = mark_messages(world.visitor()), [], set()
        visitor.page.on("request", lambda request: requested.append(request.url))

        def sights():
            for sight in tour(world, visitor):
                seen.add(urlsplit(visitor.page.url).path)
                yield sight

        yield SimpleNamespace(visitor=visitor, requested=requested, seen=seen, sights=enumerate(sights()))


class TestTheTour:
    @pytest.mark.parametrize("leg", LEGS, ids=lambda leg: f"from {leg.start}")
    def test_every_page_fits_every_screen_text_size_and_language_and_passes_axe(self, walk, leg):
        faults = []
        for number, sight in walk.sights:
            if number in leg:
                faults.append(faults_of(walk.visitor.page, sight))
            if number + 1 == leg.stop:
                break
        assert faults, "The tour ended early."
        assert list(chain(*faults)) == []

    def test_it_shows_every_page_and_keeps_to_its_origin(self, walk):
        list(walk.sights)
        patterns = [address.format(id="[^/]+") for address in PAGES]
        # That address only leads on to a lesson.
        patterns.remove("/learn")
        assert [it for it in patterns if not any(re.fullmatch(it, path) for path in walk.seen)] == []
        assert [url for url in walk.requested if not url.startswith(walk.visitor.origin + "/")] == []


def test_the_first_load_with_a_dealt_table_is_under_150_kb(world):
    visitor, requests = world.visitor(), []
    visitor.page.on("requestfinished", lambda request: requests.append(request))
    visitor.open().button("Play solo").click()
    visitor.wait_for_the_start()
    sizes = [request.sizes() for request in list(requests)]
    sent = sum(size["responseHeadersSize"] + size["responseBodySize"] for size in sizes)
    print(f"{len(sizes)} responses, {sent} bytes")
    assert 20_000 < sent < 150_000


def test_the_client_draws_every_address_that_the_server_lists(world):
    world.expect_errors("status of 404")
    visitor = world.visitor()
    for address in PAGES:
        visitor.open(address.format(id="unknown"))
        expect(visitor.page.locator("h1")).not_to_contain_text("Nothing under this rock")


def test_a_page_that_fails_to_load_offers_another_try(world):
    world.expect_errors("ERR_FAILED")
    visitor = world.visitor()
    for path in ("me", "leaderboard?*"):
        visitor.page.route(f"**/api/{path}", lambda route: route.abort(), times=1)
    visitor.open("/leaderboards?board=daily")
    expect(visitor.heading("This page did not load")).to_be_visible()
    visitor.button("Try again").click()
    expect(visitor.page.get_by_role("region", name="Standings")).to_contain_text("cannot be reached")
    visitor.button("Try again").click()
    expect(visitor.page.get_by_text("Nobody has won")).to_be_visible()
