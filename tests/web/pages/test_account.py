"""A player's way from guest to member, and out again."""

import json
import re

from playwright.sync_api import expect

from scorpion_core.levels import LEVELS
from tests.web.support.deals import columns_after, winning_line
from tests.web.support.forms import submit
from tests.web.support.screens import axe_faults, layout_faults, mark_messages
from tests.web.support.world import PASSWORD


def test_from_guest_to_rated_race_leaderboard_review_and_ghost(world):
    ada, rival = world.visitor().open(), world.remote("Grace", member=True)
    ada.button("Play solo").click()
    ada.wait_for_the_start()
    ada.page.go_back()
    ada.way("Rated race").click()
    submit(ada, "Create account", name="Ada", password=PASSWORD)
    ada.button("Continue").click()

    expect(ada.heading("Looking for an opponent")).to_be_visible()
    rival.send("seek", rated=True)
    race = rival.receive("race")["race"]
    rival.send("ready", race=race)
    ada.wait_for_the_start()
    deal = world.deal_of(race)
    line = winning_line(deal)
    rival.play(race, line[:2])
    ada.play(line)
    change = rival.receive("race", status="finished")["result"]["ratings"][1 - rival.snapshot(race)["you"]]
    gain = change["after"] - change["before"]
    assert gain > 0
    expect(ada.result).to_contain_text(f"Rating +{gain}{change['after']}?")

    ada.link("Leaderboards").click()
    ada.link("Ratings").click()
    expect(ada.page.locator("tbody tr")).to_have_text([f"1Ada You{change['after']}?", re.compile("2Grace")])
    ada.page.get_by_role("table").get_by_role("link", name="Ada").click()
    expect(ada.page.get_by_role("img", name="Rating over 1 rated race")).to_be_visible()
    ada.link("Rated race vs Grace").click()
    expect(ada.page.get_by_text("matches the commitment")).to_be_visible()
    # The verdict at the top, and a line for each seat.
    expect(ada.page.get_by_text("No move lost this deal.")).to_have_count(3)

    after_each_move = [columns_after(deal, line[: count + 1]) for count in range(len(line))]
    friend = world.visitor()
    friend.page.goto(ada.page.url)
    friend.button("Race the ghost").click()
    friend.expect_columns(columns_after(deal, []))
    expect(friend.page.locator(".seat-bar.far")).to_contain_text("Ada Ghost")
    ada.link("Scorpion Race").click()
    expect(ada.page.get_by_role("region", name="Continue")).to_contain_text("Solo game")
    friend.wait_until(lambda: friend.columns(friend.watched_boards) in after_each_move)


def test_name_password_export_and_deletion(world):
    world.expect_errors("status of (401|409)")
    world.remote("Taken", member=True)
    visitor = mark_messages(world.visitor()).open("/account?next=//elsewhere.test")
    page = visitor.page
    visitor.button("Create account").wait_for()
    assert layout_faults(page) + axe_faults(page) == []
    submit(visitor, "Create account", name="TAKEN", password=PASSWORD)
    expect(page.get_by_role("alert")).to_contain_text("name")
    submit(visitor, "Create account", name="Zoë", password=PASSWORD)
    visitor.button("Continue").click()
    expect(page).to_have_url(visitor.origin + "/")

    visitor.link("Zoë").click()
    submit(visitor, "Change name", name="<b>蠍</b>")
    expect(visitor.heading("<b>蠍</b>")).to_be_visible()
    submit(visitor, "Change password", old=PASSWORD, new="another secret")
    expect(visitor.toast).to_contain_text("Your password is changed")
    with page.expect_download() as download:
        visitor.button("Export my data").click()
    assert json.loads(download.value.path().read_text())["profile"]["player"]["name"] == "<b>蠍</b>"

    visitor.button("Sign out").click()
    page.get_by_role("main").get_by_role("link", name="Sign in").click()
    submit(visitor, "Sign in", name="<b>蠍</b>", password=PASSWORD)
    expect(page.get_by_role("alert")).to_contain_text("password")
    submit(visitor, "Sign in", name="<b>蠍</b>", password="another secret")
    visitor.link("<b>蠍</b>").click()
    visitor.button("Delete my account").click()
    assert layout_faults(page) + axe_faults(page) == []
    submit(visitor, "Delete forever", password="another secret")
    expect(visitor.toast).to_have_text("Your account is deleted.")
    expect(visitor.link("Sign in")).to_be_visible()


def test_a_forgotten_password_and_a_bots_tokens(world):
    world.expect_errors("status of 401")
    visitor = mark_messages(world.visitor()).open("/account")
    page, shown = visitor.page, visitor.page.locator(".secret")
    submit(visitor, "Create account", name="Forgetful", password=PASSWORD)
    code = shown.inner_text()
    page.reload()
    expect(shown).to_have_text(code)
    assert layout_faults(page) + axe_faults(page) == []
    visitor.button("Continue").click()
    assert code not in page.evaluate("JSON.stringify([sessionStorage, localStorage])")
    visitor.link("Forgetful").click()
    visitor.link("Forgot password?").click()
    expect(page.get_by_label("Name", exact=True)).to_have_value("Forgetful")
    assert layout_faults(page) + axe_faults(page) == []
    page.go_back()
    visitor.button("Sign out").click()
    page.get_by_role("main").get_by_role("link", name="Sign in").click()
    page.get_by_label("Name", exact=True).fill("Forgetful")
    visitor.link("Forgot password?").click()
    submit(visitor, "Set password", code="wrong", password="another secret")
    expect(page.get_by_role("alert")).to_contain_text("do not match")
    submit(visitor, "Set password", code=code.lower())
    assert shown.inner_text() != code
    expect(page.get_by_text("Your old code no longer works.")).to_be_visible()
    visitor.button("Continue").click()

    visitor.link("Forgetful").click()
    submit(visitor, "Make a bot", bot="<i>Claw</i>")
    first = shown.inner_text()
    assert layout_faults(page) + axe_faults(page) == []
    visitor.button("Renew").click()
    visitor.button("Renew").click()
    expect(shown).not_to_have_text(first)

    def status_with(token):
        return page.request.get(
            f"{visitor.origin}/api/me", headers={"Authorization": f"Bearer {token}"}
        ).status

    second = shown.inner_text()
    assert (status_with(first), status_with(second)) == (401, 200)
    visitor.button("Revoke").click()
    visitor.button("Revoke").click()
    expect(page.get_by_role("group", name="<i>Claw</i>")).to_contain_text("No token")
    assert status_with(second) == 401
    visitor.link("The bots").click()
    levels = page.get_by_role("region", name="own bots")
    expect(levels.get_by_role("term").first).to_have_text(re.compile(r"5\W+Deathstalker"))
    expect(levels.get_by_role("definition").first).to_have_text(str(LEVELS[5].mean_actions))
