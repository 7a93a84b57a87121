"""From a report to a void and its undoing."""

from playwright.sync_api import expect

from tests.support.commands import scorpion
from tests.web.support.deals import TIDY_WIN
from tests.web.support.overflow import OVERFLOWING_TEXT
from tests.web.support.visitor import PHONE


def test_a_reported_game_is_reviewed_voided_and_brought_back(world):
    world.expect_errors("status of 403")
    visitor = world.visitor(PHONE)
    page = visitor.page
    world.double_of(visitor, "Judge", member=True)
    cheat = world.start_race(visitor, rival="Sharp")
    race = visitor.race
    cheat.play(race, TIDY_WIN)
    visitor.button("Report").click()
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
    expect(page.get_by_role("region", name="Sharp")).to_contain_text("Reported for cheating (by Judge)")
    assert page.evaluate(OVERFLOWING_TEXT) == []
    visitor.button("Ban").click()
    act("Ban", "Banned.")
    visitor.link("Review").click()
    expect(visitor.button("Copy link")).to_be_visible()
    visitor.button("Void").click()
    act("Void", "Voided.")
    expect(page.get_by_text("this game counts nowhere")).to_be_visible()
    visitor.link("Sharp").click()
    expect(page.get_by_text("This player has been banned")).to_be_visible()
    expect(page.get_by_role("region", name="History")).to_contain_text("Voided")

    expect(visitor.open(f"/race/{race}").result).to_contain_text("this game counts nowhere")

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
    visitor.button("Undo").click()
    act("Count it again", "It counts again.")
    expect(lines.first).to_contain_text("Judge restored a game of Sharp")

    scorpion(*role, "--remove")
    visitor.button("Undo").click()
    page.get_by_label("Why").fill("A mistake")
    visitor.button("Lift the ban").click()
    expect(visitor.heading("For moderators only")).to_be_visible()
