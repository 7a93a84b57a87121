"""Where a link to a party, or to one of its rounds, leads."""

import re

from playwright.sync_api import expect

from tests.web.support.visitor import PHONE


def test_a_round_s_link_opens_no_party_and_a_member_s_screen_follows_one_that_is_locked(world):
    screen, stranger = world.visitor(), world.visitor(PHONE)
    host = world.double_of(screen, "Hana")
    host.send("host", listed=True)
    state = host.receive("party")
    party = state["party"]
    for name in ("Gus", "Ida"):
        guest = world.remote(name)
        guest.send("enter", code=state["code"])
        guest.receive("party")
    host.send("lock", party=party, locked=True)
    host.send("start", party=party)
    race = host.receive("race", status="running")["race"]
    expect(stranger.open(f"/race/{race}").heading("This round is under way")).to_be_visible()

    host.send("end_party", party=party)
    expect(stranger.link("Review")).to_be_visible()
    expect(stranger.link("Go to the party")).to_have_count(0)
    screen.open(f"/party/{party}/screen")
    expect(screen.page.get_by_role("list", name="Podium")).to_be_visible()
    host.send("play_again", party=party)
    expect(screen.heading("3 players")).to_be_visible()


def test_a_big_screen_says_that_it_needs_a_connection(world):
    screen = world.visitor()
    screen.page.route_web_socket("**/ws*", lambda socket: socket.close())
    expect(screen.open("/party/any/screen").heading("This game needs a connection")).to_be_visible()


def test_a_big_screen_s_link_names_its_language_apart_from_the_code(world):
    visitor = world.visitor()
    host = world.double_of(visitor, "Hana")
    host.send("host")
    state = host.receive("party")
    expect(visitor.open(f"/party/{state['party']}").button("Big screen")).to_be_visible()
    visitor.page.evaluate("document.documentElement.lang = 'es'")
    visitor.button("Big screen").click()
    link = visitor.page.get_by_role("textbox", name="Big screen link")
    expect(link).to_have_value(re.compile(rf"/screen\?lang=es#{state['code']}$"))
