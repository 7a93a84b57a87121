"""From a report to a void and its undoing."""

from playwright.sync_api import expect

from tests.support.commands import scorpion
from tests.web.support.deals import winning_line
from tests.web.support.overflow import OVERFLOWING_TEXT
from tests.web.support.screens import axe_faults, layout_faults, mark_messages
from tests.web.support.visitor import PHONE


def test_a_reported_game_is_reviewed_voided_and_brought_back(world):
    world.expect_errors("status of 403")
    visitor = mark_messages(world.visitor(PHONE))
    page = visitor.page
    world.double_of(visitor, "Judge", member=True)
    expect(visitor.open("/quick-match?rated").heading("Looking for an opponent")).to_be_visible()
    cheat = world.remote("Sharp", member=True)
    cheat.send("seek", rated=True)
    race = cheat.receive("race")["race"]
    cheat.send("ready", race=race)
    visitor.wait_for_the_start()
    cheat.play(race, winning_line(world.deal_of(race)))
    expect(visitor.result).to_contain_text("Rating")
    visitor.button("Report").click()
    expect(page.get_by_role("dialog").locator(".row-title")).to_have_text("Sharp")
    visitor.button("Send report").click()
    expect(page.get_by_role("dialog")).to_contain_text("Choose a reason.")
    page.get_by_label("Cheating").check()
    visitor.button("Send report").click()
    expect(visitor.toast).to_contain_text("The moderators have your report")
    expect(visitor.open("/moderation").heading("For moderators only")).to_be_visible()

    def act(name, done):
        page.get_by_label("Why").fill("Knew the cards")
        visitor.button(name).click()
        expect(visitor.toast).to_have_text(done)

    role = ("moderator", "Judge", "--database-url", world.server.database_url)
    scorpion(*role)
    visitor.open("/account").link("Moderation").click()
    item = page.get_by_role("region", name="Sharp")
    expect(item).to_contain_text("Reported for cheating (by \u2068Judge\u2069)")
    assert layout_faults(visitor.page) + axe_faults(visitor.page) == []
    visitor.button("Ban").click()
    assert layout_faults(visitor.page) + axe_faults(visitor.page) == []
    act("Ban", "Banned.")
    visitor.link("Review").click()
    expect(visitor.button("Copy link")).to_be_visible()
    visitor.button("Void").click()
    expect(page.get_by_role("dialog")).to_contain_text("Sharp")
    act("Void", "Voided.")
    expect(page.get_by_text("this game does not count")).to_be_visible()
    visitor.link("Sharp").click()
    expect(page.get_by_text("This player has been banned")).to_be_visible()
    expect(page.get_by_role("region", name="History")).to_contain_text("Voided")

    expect(visitor.open(f"/race/{race}").result).to_contain_text("this game does not count")
    expect(visitor.result).not_to_contain_text("Rating")
    expect(visitor.button("Rematch")).to_have_count(0)

    expect(visitor.open("/moderation").page.get_by_text("Nothing is waiting.")).to_be_visible()
    colleague = world.remote("Colleague", member=True).player["id"]
    scorpion("moderator", "Colleague", *role[2:])
    page.request.post(f"{world.server.url}/api/reports", data={"player": colleague, "reason": "name"})
    visitor.set_hidden(False)
    expect(page.get_by_role("region", name="Colleague").get_by_role("button")).to_have_text(["Dismiss"])
    visitor.link("Colleague").click()
    expect(visitor.button("Report")).to_be_visible()
    expect(visitor.button("Rename")).to_have_count(0)
    page.go_back()
    visitor.link("Log").click()
    lines = page.get_by_role("region", name="Log").get_by_role("listitem")
    expect(lines.nth(1)).to_contain_text("Judge voided a game of SharpKnew the cards")
    assert layout_faults(visitor.page) + axe_faults(visitor.page) == []
    visitor.button("Undo").click()
    act("Count it again", "It counts again.")
    expect(lines.first).to_contain_text("Judge restored a game of Sharp")

    scorpion(*role, "--remove")
    expect(visitor.heading("For moderators only")).to_be_visible()


def test_a_member_is_told_of_a_rename_and_of_a_ban_and_can_take_their_data(world):
    visitor = world.visitor(PHONE)
    page, options = visitor.page, ("--why", "Mind your words", "--database-url", world.server.database_url)
    world.double_of(visitor, "Rude", member=True)
    expect(visitor.open("/account").heading("Rude")).to_be_visible()
    scorpion("rename", "Rude", "Polite", *options)
    visitor.link("Inbox, 1 unread").click()
    expect(page.locator("main")).to_contain_text("Sign in with the new name")
    visitor.link("Polite").click()
    visitor.button("Change name").click()
    expect(visitor.toast).to_have_text("That is already your name.")

    world.start_race(visitor, rival="Other")
    scorpion("ban", "Polite", *options)
    expect(visitor.heading("You are banned")).to_be_visible()
    expect(visitor.open("/").page.get_by_text("Mind your words")).to_be_visible()
    assert page.evaluate(OVERFLOWING_TEXT) == []
    with page.expect_download():
        visitor.button("Export my data").click()
    visitor.link("Privacy").click()
    expect(visitor.heading("What is stored")).to_be_visible()
    page.go_back()
    scorpion("unban", "Polite", *options)
    expect(visitor.toast).to_have_text("Your ban is lifted.")
