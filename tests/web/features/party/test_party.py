"""Parties, from the lobby to the podium."""

import re

from playwright.sync_api import expect

from tests.web.support.deals import winning_line
from tests.web.support.remote import call
from tests.web.support.screens import axe_faults, layout_faults, mark_messages
from tests.web.support.visitor import PHONE


def code_of(host):
    expect(host.page.locator(".party-code")).to_be_visible()
    return host.page.locator(".party-code").text_content()


def join(visitor, code, name):
    visitor.open(f"/join/{code}").page.get_by_label("Your name").fill(name)
    visitor.button("Join").dblclick()
    expect(row_of(visitor, name)).to_contain_text("You")


def check(visitor):
    assert layout_faults(visitor.page) + axe_faults(visitor.page) == []


def row_of(visitor, name):
    return visitor.page.get_by_role("row").filter(has_text=name)


def resign(visitor):
    visitor.wait_for_the_start()
    for _ in ("asks", "agrees"):
        visitor.button("Resign").press("Enter")


def test_a_party_is_joined_raced_shown_on_a_big_screen_and_played_again(world):
    host, guest = world.visitor(reduced_motion="reduce"), world.visitor(PHONE, reduced_motion="reduce")
    double = world.double_of(host, "Hana")
    mark_messages(guest)
    mark_messages(host).open("/host?target=1").button("Open the party").hover()
    check(host)
    host.button("Open the party").click()
    code, party = code_of(host), host.race
    expect(host.button("Start round 1")).to_be_disabled()
    check(host)
    screen = mark_messages(world.second_tab(host)).open(f"/party/{party}/screen")
    assert code_of(screen) == code

    join(guest, code.lower(), "<b>Gus")
    third = world.remote("Third")
    third.send("enter", code=code)
    expect(screen.heading("3 players")).to_be_visible()
    check(screen)
    guest.button("React").click()
    guest.button("Good luck").click()
    expect(screen.page.locator(".reaction")).to_contain_text("<b>Gus Good luck!")

    check(guest)
    guest.link("How to play").click()
    expect(guest.page.get_by_text(re.compile("You are in .+Hana.+s party"))).to_be_visible()
    host.button("Start round 1").click()
    guest.link("Go to the round").click()
    guest.wait_for_the_start()
    race = third.receive("race")["race"]
    line = winning_line(world.deal_of(race))
    double.play(race, line[:-1])
    expect(guest.page.locator(".field-strip .leading")).to_contain_text("Hana")
    check(guest)
    guest.page.locator(".field-strip").click()
    check(guest)
    guest.page.keyboard.press("Escape")
    # The screen is in the host's own browser, and must still see the round as a spectator does.
    expect(screen.page.locator(".lane.leading")).to_contain_text("Hana")
    expect(screen.page.get_by_role("region", name="Milestones")).to_contain_text(re.compile("Hana.* reached"))

    double.play(race, line[-1:])
    expect(host.page.get_by_text("Solved! You are 1st of 3.")).to_be_visible()
    host.button("Third").click()
    third.play(race, line[:3])
    expect(host.page.locator(".seat-bar")).to_contain_text(re.compile("Third.*3.* moves"))
    check(host)
    check(screen)
    expect(screen.page.get_by_text(re.compile("Hana.* has solved it"))).to_be_visible()
    expect(screen.page.locator("[data-card]")).to_have_count(0)
    resign(guest)
    expect(host.heading("You win!")).to_be_visible()
    expect(row_of(host, "Gus")).to_contain_text("3rd +0")
    expect(screen.page.get_by_role("list", name="Podium")).to_contain_text(re.compile("Hana.*Third.*Gus"))
    expect(screen.page.locator(".screen-board")).to_contain_text("Replay of round 1: Hana")
    expect(screen.page.locator("[data-card]").first).to_be_visible()
    check(host)
    check(screen)
    host.page.request.post(f"{world.server.url}/api/me/name", data={"name": "Hanako"})
    expect(screen.page.locator(".screen-board")).to_contain_text("Replay of round 1: Hanako")

    guest.link("Round 1").click()
    expect(guest.page.get_by_label("Whose game")).to_have_value("1")
    expect(guest.watched_boards).to_have_count(2)
    host.button("Play again").click()
    guest.link("Back to the party").click()
    expect(screen.heading("3 players")).to_be_visible()
    assert guest.race == host.race == call(world.server, f"/api/parties/{party}")["next"]

    host.button(re.compile("Manage.*<b>Gus")).click()
    host.button("Remove from the party").press("Enter")
    check(host)
    host.button("Remove").press("Enter")
    expect(guest.heading("You are not in this party")).to_be_visible()


def test_a_best_of_three_keeps_its_score_on_the_table(world):
    host, friend = world.visitor(PHONE, reduced_motion="reduce"), world.remote("Fay")
    host.open().way("Invite a friend").click()
    host.choose("3")
    host.button("Get the link").click()
    code = code_of(host)
    invited = world.visitor(PHONE).open(host.page.url.removeprefix(world.server.url))
    expect(invited.heading("Join the party")).to_be_visible()
    assert code_of(invited) == code
    friend.send("enter", code=code)
    for number, score in enumerate(("0\N{EN DASH}0", "1\N{EN DASH}0"), 1):
        host.button(f"Start round {number}").click()
        expect(host.heading(f"{score} · Round {number}")).to_be_visible()
        friend.send("resign", race=friend.receive("race", status="running")["race"])
    expect(host.page.get_by_role("region", name="Outcome")).to_contain_text("You win!The score is 2")


def test_the_loser_of_a_series_game_can_finish_its_deal(world):
    host, friend = world.visitor(PHONE), world.remote("Fay")
    host.open().way("Invite a friend").click()
    host.choose("3")
    host.button("Get the link").click()
    friend.send("enter", code=code_of(host))
    host.button("Start round 1").click()
    race = friend.receive("race", status="running")["race"]
    host.wait_for_the_start()
    position = host.columns()
    friend.play(race, winning_line(world.deal_of(race)))
    host.button("Finish the deal").click()
    expect(host.heading("Finishing the deal")).to_be_visible()
    host.expect_columns(position)


def test_a_series_game_can_be_claimed_from_one_who_is_on_another_page(world):
    host, friend = world.remote("Hal"), world.visitor(PHONE, reduced_motion="reduce")
    host.send("host", format="wins", size=2)
    state = host.receive("party")
    join(friend, state["code"], "Fay")
    friend.link("How to play").click()
    expect(friend.page.get_by_text(re.compile("You are in your series with .Hal"))).to_be_visible()
    host.send("start", party=state["party"])
    expect(friend.page.get_by_text("your opponent can claim it")).to_be_visible()
    race = host.receive("race", status="running")["race"]
    friend.wait_until(lambda: host.snapshot(race)["seats"][1]["away_ms"] is not None)
    friend.link("Go to the round").click()
    friend.wait_for_the_start()


def test_a_wrong_code_can_be_corrected_and_a_listed_party_is_joined_from_the_lobby(world):
    visitor, host = world.visitor(PHONE), world.remote("Olga")
    host.send("host", listed=True, format="knockout")
    host.receive("party")
    mark_messages(visitor).open("/join/ZZZZZZ").button("Join").click()
    expect(visitor.page.get_by_role("alert")).to_contain_text("No party has that code")
    expect(visitor.page.get_by_label("Party code")).to_have_value("ZZZZZZ")
    check(visitor)

    visitor.open().link(re.compile("Olga.*Knockout")).click()
    visitor.button("Join the party").click()
    visitor.page.get_by_label("Your name").fill("Vera")
    visitor.page.keyboard.press("Enter")
    expect(row_of(visitor, "Vera")).to_contain_text("You")
    expect(visitor.open().page.get_by_role("region", name="Continue")).to_contain_text("Olga")


def test_a_knockouts_host_is_warned_of_the_absent_and_the_podium_says_how_far_each_came(world):
    host = world.visitor(PHONE, reduced_motion="reduce")
    host.open("/host?format=knockout").button("Open the party").click()
    code, party = code_of(host), host.race
    rival, absent = world.remote("Rita"), world.remote("Abe")
    for remote in (rival, absent):
        remote.send("enter", code=code)
        remote.receive("party")
    absent.send("exit", party=party, keep_seat=True)
    expect(row_of(host, "Abe")).to_contain_text("Offline")
    host.button("Start round 1").click()
    expect(host.page.get_by_role("dialog")).to_contain_text(re.compile("Abe.* will be out of the knockout"))
    host.button("Start anyway").press("Enter")
    rival.receive("race", status="running")
    rival.send("exit", party=party)
    host.button("Continue").press("Enter")
    podium = host.page.get_by_role("list", name="Podium")
    expect(podium).to_contain_text(re.compile("Winner.*Rita.*Gone.*Out in round 1.*Abe.*Missed round 1"))
