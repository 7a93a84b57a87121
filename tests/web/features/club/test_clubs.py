import re

from playwright.sync_api import expect

from tests.web.support.visitor import PHONE


def test_a_guest_joins_by_a_pasted_link_enters_the_next_event_in_one_tap_and_is_removed(world):
    world.expect_errors("status of 403")
    ann = world.visitor(PHONE, timezone_id="Europe/Berlin")
    bob = world.visitor(PHONE, timezone_id="Asia/Tokyo")
    world.token_for(ann, "Ann", member=True)
    ann.open().way("Start a club").click()
    ann.page.get_by_label("Name of the club").fill("<b>Office</b>")
    ann.button("Start the club").click()
    link = ann.page.locator(".qr-code").get_attribute("src").replace("/qr.svg", "")
    ann.button("New event").click()
    day = ann.page.evaluate("new Date(Date.now() + 3 * 86_400_000).toISOString().slice(0, 10)")
    ann.page.get_by_label("First start").fill(f"{day}T09:17")
    ann.button("Plan it").click()
    expect(ann.page.get_by_role("region", name="Events")).to_contain_text("9:17")

    bob.open("/join").page.get_by_label("Party code").fill(f"Come along ({bob.origin}{link}).")
    bob.page.get_by_label("Your name").fill("Bob")
    bob.button("Join").click()
    bob.button("Join the club").click()
    expect(bob.page.get_by_role("heading", name="<b>Office</b>", exact=True)).to_be_visible()
    clubs = bob.open().page.get_by_role("region", name="Your clubs")
    expect(clubs).to_contain_text(re.compile("1[67]:17"))

    ann.button("New event").click()
    ann.choose("Now")
    ann.button("Open it now").click()
    bob.link("Enter the event").click()
    expect(bob.page.get_by_text("You are in, as")).to_be_visible()
    for visitor in (ann, bob):
        visitor.link("Go to the club").click()

    ann.button("Manage").click()
    ann.button("Remove from the club").click()
    ann.button("Remove").click()
    expect(bob.heading("For the club\N{RIGHT SINGLE QUOTATION MARK}s members")).to_be_visible()
    ann.button("Invite people").click()
    ann.button("Renew the link").click()
    ann.button("Renew the link").click()
    expect(ann.toast.last).to_contain_text("new link")
    expect(bob.open(link).page.get_by_text("have been renewed")).to_be_visible()
