"""The coach: in the review, on the result card, and at the table of a practice game."""

from playwright.sync_api import expect

from tests.core.coach.games import explained_mistake
from tests.web.support.deals import columns_after
from tests.web.support.remote import call
from tests.web.support.screens import axe_faults, layout_faults, mark_messages
from tests.web.support.visitor import PHONE, PHONE_SIDEWAYS


def marked_cards(visitor):
    return set(
        visitor.page.locator(".marked").evaluate_all("cards => cards.map((card) => card.dataset.card)")
    )


def face_up(cards, columns):
    return set(cards) & {card for column in columns for card in column}


def test_a_lost_game_leads_from_its_result_to_the_reason_and_another_try(world):
    deal, moves, why = explained_mistake()
    visitor = mark_messages(world.visitor(PHONE))
    double = world.deal_solo(visitor, deal, moves)
    double.send("resign", race=visitor.race)
    expect(visitor.result).to_contain_text("A mistake lost this deal")

    visitor.link("Review").click()
    visitor.button("Show me").click()
    visitor.expect_columns(columns_after(deal, moves), visitor.watched_boards)
    expect(visitor.page.get_by_text(why.text)).to_be_in_viewport()
    assert marked_cards(visitor) == face_up(why.cards, columns_after(deal, moves))
    assert layout_faults(visitor.page) + axe_faults(visitor.page) == []

    visitor.button("Better move").click()
    visitor.expect_columns(columns_after(deal, moves[:-1]), visitor.watched_boards)
    best = call(world.server, f"/api/races/{visitor.race}/analysis")["seats"][0]["actions"][-1]["best_move"]
    expect(visitor.page.locator(f".suggested[data-card='{best[:2]}']")).to_be_visible()
    expect(visitor.page.locator(".arrows path")).to_have_count(1)

    visitor.button("Try again from here").click()
    visitor.expect_columns(columns_after(deal, moves[:-1]))


def test_in_practice_a_mistake_is_marked_until_it_is_taken_back(world):
    deal, moves, why = explained_mistake()
    visitor = world.visitor(PHONE)
    double = world.double_of(visitor)
    race = double.create(deal=deal, practice=True)["race"]
    double.play(race, moves)
    visitor.open(f"/race/{race}")
    expect(visitor.notice).to_contain_text(why.text)
    assert marked_cards(visitor) == face_up(why.cards, columns_after(deal, moves))

    visitor.button("Take back").click()
    visitor.expect_columns(columns_after(deal, moves[:-1]))
    expect(visitor.notice).to_be_hidden()
    assert marked_cards(visitor) == set()

    visitor.button("New Deal").click()
    expect(visitor.page.get_by_role("switch", name="Practice")).to_be_checked()
    visitor.page.get_by_role("button", name="Deal", exact=True).click()
    expect(visitor.page).not_to_have_url(f"{visitor.origin}/race/{race}")
    expect(visitor.page.locator(".status-bar")).to_contain_text("Practice")


def test_a_phone_on_its_side_leads_from_a_practice_game_to_its_review_and_back(world):
    deal, moves, _ = explained_mistake()
    visitor = world.visitor(PHONE_SIDEWAYS)
    double = world.double_of(visitor)
    race = double.create(deal=deal, practice=True)["race"]
    double.play(race, moves)
    visitor.open(f"/race/{race}")
    expect(visitor.button("Keep playing")).to_be_in_viewport(ratio=0.99)

    visitor.button("New Deal").click()
    expect(visitor.page.get_by_text("will be given up")).to_be_in_viewport(ratio=0.99)
    visitor.button("Give up and review").click()
    visitor.button("Show me").click()
    visitor.button("Try again from here").click()
    expect(visitor.page.locator(".status-bar p")).to_have_text("Classic · Practice")
