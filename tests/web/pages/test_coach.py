"""The coach: in the review, on the result card, and at the table of a practice game."""

from playwright.sync_api import expect

from tests.core.coach.games import explained_mistake
from tests.web.support.deals import columns_after
from tests.web.support.remote import call
from tests.web.support.visitor import PHONE


def marked_cards(visitor):
    return set(
        visitor.page.locator(".marked").evaluate_all("cards => cards.map((card) => card.dataset.card)")
    )


def face_up(cards, columns):
    return set(cards) & {card for column in columns for card in column}


def test_a_lost_game_leads_from_its_result_to_the_reason_and_another_try(world):
    deal, moves, why = explained_mistake()
    visitor = world.visitor(PHONE)
    double = world.deal_solo(visitor, deal, moves)
    double.send("resign", race=visitor.race)
    expect(visitor.result).to_contain_text("A mistake lost this deal")

    visitor.link("Review").click()
    visitor.button("Show me").click()
    visitor.expect_columns(columns_after(deal, moves), visitor.watched_boards)
    expect(visitor.page.get_by_text(why.text)).to_be_in_viewport()
    assert marked_cards(visitor) == face_up(why.cards, columns_after(deal, moves))

    visitor.button("Better move").click()
    visitor.expect_columns(columns_after(deal, moves[:-1]), visitor.watched_boards)
    best = call(world.server, f"/api/races/{visitor.race}/analysis")["seats"][0]["actions"][-1]["best_move"]
    expect(visitor.page.locator(f".suggested[data-card='{best[:2]}']")).to_be_visible()
    expect(visitor.page.locator(".arrows path")).to_have_count(1)

    visitor.button("Try again from here").click()
    visitor.expect_columns(columns_after(deal, moves[:-1]))
