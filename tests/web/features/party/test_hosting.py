"""A party's people, while they are not on its page."""

import re

from playwright.sync_api import expect

from tests.web.support.visitor import PHONE


def test_a_host_at_the_big_screen_is_asked_about_their_seat_and_finds_the_party_afterwards(world):
    screen = world.visitor(PHONE)
    host, guests = world.double_of(screen, "Hana"), [world.remote("Gus"), world.remote("Ida")]
    host.send("host", target=1)
    state = host.receive("party")
    for guest in guests:
        guest.send("enter", code=state["code"])
        guest.receive("party")
    screen.open(f"/party/{state['party']}/screen").button("I only host").click()
    expect(screen.heading("2 players")).to_be_visible()
    screen.page.keyboard.press("Shift")
    screen.button("Start round 1").press("Enter")
    race = guests[0].receive("race", status="running")
    assert len(race["seats"]) == 2

    screen.open(f"/player/{state['host']}")
    expect(screen.page.get_by_text("You are in your party.")).to_be_visible()
    guests[0].send("resign", race=race["race"])
    expect(screen.link("See the table")).to_be_visible()
    screen.page.reload()
    screen.link(re.compile("Hana.*party")).click()
    expect(screen.link("Table as CSV")).to_be_visible()


def test_a_locked_party_is_watched_until_it_opens_and_calls_a_member_out_of_another_race(world):
    host, visitor = world.remote("Hal"), world.visitor(PHONE)
    host.send("host")
    state = host.receive("party")
    party = state["party"]
    host.send("lock", party=party, locked=True)
    host.receive("party", locked=True)
    visitor.open(f"/join/{state['code']}").button("Join").click()
    expect(visitor.page.get_by_text(re.compile("You are watching.*The party is locked"))).to_be_visible()
    host.send("lock", party=party, locked=False)
    visitor.link("Join the party").click()
    visitor.button("Join").click()
    expect(visitor.page.get_by_text("You are in, as")).to_be_visible()

    world.start_race(visitor)
    place = visitor.board.bounding_box()
    host.send("start", party=party)
    expect(visitor.link("Go to the round")).to_be_visible()
    assert visitor.board.bounding_box() == place
    visitor.button("Later").click()
    expect(visitor.link("Go to the round")).to_be_hidden()
