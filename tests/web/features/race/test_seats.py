"""A seat, an offer and a place in the queue follow the person, and not the page."""

import re

from playwright.sync_api import expect

from rig.server import ServerProcess
from tests.web.support.deals import TIDY
from tests.web.support.world import World


def reminders(visitor):
    return visitor.page.get_by_role("region", name="Reminders")


def invite(world, visitor, **terms):
    """Returns a remote host and its race, whose invite the visitor has opened."""
    host = world.remote("Host")
    created = host.create("friend", deal=TIDY, **terms)
    visitor.open(f"/race/{created['race']}?invite={created['invite']}")
    return host, created["race"]


def finish_a_race(world, visitor):
    rival = world.start_race(visitor)
    rival.send("resign", race=visitor.race)
    expect(visitor.result).to_be_visible()
    return rival, visitor.race


def offers(remote, race):
    return [seat["rematch"] for seat in remote.snapshot(race)["seats"]]


def test_an_invitee_who_reads_the_rules_keeps_the_seat_and_is_called_back(world):
    visitor = world.visitor()
    host, race = invite(world, visitor, listed=True)
    expect(visitor.page.get_by_text("chose this deal, and may know it")).to_be_visible()
    expect(visitor.page.get_by_text("shown in the lobby")).to_be_visible()
    visitor.button("ready").click()
    visitor.wait_until(lambda: host.snapshot(race)["seats"][1]["ready"])
    visitor.link("How to play").click()
    expect(reminders(visitor)).to_contain_text("is here")
    host.send("ready", race=race)
    expect(visitor.page).to_have_title(re.compile("Host. is ready to race"))
    visitor.page.reload()
    visitor.link("Go to the race").click()
    assert host.snapshot(race)["status"] == "waiting"
    visitor.button("ready").click()
    visitor.wait_for_the_start()
    expect(reminders(visitor)).to_be_hidden()


def test_opening_an_invite_takes_no_seat_and_the_host_can_free_one(world):
    host, chat_app, real = world.visitor().open(), world.visitor(), world.visitor()
    host.way("Invite a friend").click()
    host.button("Get the link").click()
    expect(host.page).to_have_url(re.compile("invite="))
    for browser in (chat_app, real):
        browser.page.goto(host.page.url)
        expect(browser.button("ready")).to_be_visible()
    assert not chat_app.page.context.cookies()

    chat_app.button("ready").click()
    expect(real.heading("This race is full")).to_be_visible()
    host.button("Free the seat").click()
    host.button("Free the seat").click()
    expect(chat_app.page.get_by_text("Free seat", exact=False).first).to_be_visible()
    real.button("ready").click()
    expect(chat_app.heading("This race is full")).to_be_visible()
    host.button("ready").click()
    for racer in (host, real):
        racer.wait_for_the_start()
        assert "invite" not in racer.page.url


def test_leave_frees_the_seat(world):
    visitor = world.visitor()
    host, race = invite(world, visitor)
    visitor.button("ready").click()
    visitor.button("Leave").click()
    visitor.wait_until(lambda: host.snapshot(race)["seats"][1]["player"], None)
    expect(visitor.button("Play solo")).to_be_visible()
    expect(reminders(visitor)).to_be_hidden()
    expect(visitor.page.get_by_role("region", name="Continue")).to_be_hidden()


def test_carry_on_shows_a_friend_arriving_and_a_race_called_off(world):
    visitor, friend = world.visitor(), world.remote("Friend")
    created = world.double_of(visitor).create("friend", deal=TIDY)
    games = visitor.open().page.get_by_role("region", name="Continue")
    expect(games).to_contain_text("Waiting for an opponent")
    friend.send("join", race=created["race"], invite=created["invite"])
    expect(games).to_contain_text(re.compile("Friend. is here"))
    friend.send("resign", race=created["race"])
    expect(games).to_be_hidden()


def test_a_place_in_the_queue_lasts_on_other_pages_until_it_is_cancelled(world):
    visitor, partner = world.visitor().open("/quick-match"), world.remote()
    expect(visitor.heading("Looking for an opponent")).to_be_visible()
    visitor.link("How to play").click()
    expect(reminders(visitor)).to_contain_text("Looking for an opponent")
    partner.send("seek")
    race = partner.receive("race")["race"]
    partner.send("ready", race=race)
    expect(reminders(visitor)).to_contain_text("Opponent found!")
    assert partner.snapshot(race)["status"] == "waiting"
    visitor.link("Race now").click()
    visitor.wait_for_the_start()
    partner.send("resign", race=race)

    visitor.link("Lobby").click()
    visitor.way("Quick match").click()
    expect(visitor.heading("Looking for an opponent")).to_be_visible()
    visitor.page.go_back()
    visitor.button("Cancel").click()
    expect(reminders(visitor)).to_be_hidden()
    third = world.remote("Third")
    for seeker in (partner, third):
        seeker.send("seek")
    assert {seat["player"]["name"] for seat in third.receive("race")["seats"]} == {
        partner.player["name"],
        "Third",
    }


def test_backing_out_of_the_countdown_returns_the_partner_to_the_queue(browser, tmp_path):
    with ServerProcess(tmp_path, "--countdown", "60") as server, World(browser, server) as world:
        visitor, partner = world.visitor().open(), world.remote()
        visitor.way("Quick match").click()
        partner.send("seek")
        partner.send("ready", race=partner.receive("race")["race"])
        expect(visitor.page.locator(".countdown")).to_be_visible()
        visitor.page.go_back()
        assert partner.receive("race", status="finished")["result"]["reason"] == "aborted"
        partner.receive("seeking")
        expect(reminders(visitor)).to_be_hidden()


def test_an_offer_can_be_withdrawn_declined_and_accepted_from_another_page(world):
    visitor = world.visitor()
    rival, race = finish_a_race(world, visitor)
    visitor.button("Rematch").click()
    visitor.button("Withdraw").click()
    visitor.wait_until(lambda: offers(rival, race), [False, False])
    expect(visitor.result).to_contain_text("A rematch starts when")
    expect(visitor.result).not_to_contain_text("The coach is looking")
    before = visitor.link("Review").bounding_box()
    rival.send("rematch", race=race)
    expect(visitor.button("Decline")).to_be_visible()
    assert visitor.link("Review").bounding_box() == before
    visitor.button("Decline").click()
    visitor.wait_until(lambda: offers(rival, race), [False, False])

    visitor.link("Review").click()
    rival.send("rematch", race=race)
    expect(reminders(visitor)).to_contain_text("wants a rematch")
    visitor.button("Accept").click()
    rematch = rival.receive("race", status="waiting")["race"]
    visitor.button("Leave").click()
    visitor.page.go_back()
    visitor.button("ready").click()
    rival.send("ready", race=rematch)
    visitor.wait_for_the_start()
    assert visitor.race == rematch


def test_an_offer_stands_on_other_pages_and_ends_when_another_race_starts(world):
    visitor = world.visitor()
    rival, race = finish_a_race(world, visitor)
    visitor.button("Rematch").click()
    visitor.link("Lobby").click()
    expect(reminders(visitor)).to_contain_text("You offered")
    assert offers(rival, race) == [False, True]
    visitor.way("Race a bot").click()
    visitor.button("Start the race").click()
    visitor.wait_until(lambda: offers(rival, race), [False, False])


def test_the_lobby_counts_down_to_the_claim_until_the_race_is_over(world):
    visitor = world.visitor()
    rival = world.start_race(visitor)
    race = visitor.race
    visitor.link("Scorpion Race").click()
    visitor.button("Leave").click()
    expect(reminders(visitor)).to_contain_text(re.compile(r"can claim the win in 0:5\d"))
    assert rival.snapshot(race)["seats"][1]["away_ms"] is not None
    rival.send("resign", race=race)
    expect(reminders(visitor)).to_be_hidden()
