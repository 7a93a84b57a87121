"""The screens around a race work with large text, in another language, and for assistive technology."""

from playwright.sync_api import expect

from tests.web.support.screens import axe_faults, layout_faults, mark_messages
from tests.web.support.visitor import PHONE


def check(visitor, sign):
    expect(sign).to_be_visible()
    assert layout_faults(visitor.page) + axe_faults(visitor.page) == []


def test_the_setup_dialogs_and_the_queue(world):
    visitor = mark_messages(world.visitor(PHONE))
    world.deal_solo(visitor)
    visitor.button("New Deal").click()
    visitor.unfold()
    visitor.choose("Play seed…")
    check(visitor, visitor.page.get_by_role("textbox", name="Seed"))
    visitor.open().way("Race a bot").click()
    expect(visitor.page.get_by_role("group").filter(has=visitor.page.get_by_role("radio"))).to_have_count(2)
    visitor.unfold()
    visitor.choose("Blind")
    expect(visitor.page.locator("summary")).to_contain_text("Blind")
    check(visitor, visitor.page.get_by_text("now moves about every"))
    check(visitor.open("/quick-match"), visitor.heading("Looking for an opponent"))
    check(visitor.open("/quick-match?rated"), visitor.heading("This needs an account"))


def test_a_race_from_its_invite_to_its_rematch(world):
    host, guest = (mark_messages(world.visitor(PHONE)) for _ in range(2))
    host.open().way("Invite a friend").click()
    check(host, host.button("Get the link"))
    host.button("Get the link").click()
    check(host, host.button("Copy invite link"))
    guest.page.goto(host.page.url)
    check(guest, guest.button("ready"))
    guest.button("ready").click()
    check(host, host.button("Free the seat"))
    host.button("ready").click()
    host.wait_for_the_start()
    host.button("React").click()
    check(host, host.button("Good luck!"))
    host.button("Good luck!").click()
    expect(guest.page.locator(".reaction")).to_contain_text("Good luck!")
    guest.button("Resign").click()
    guest.button("Resign").click()
    guest.button("Rematch").click()
    check(host, host.button("Decline"))
