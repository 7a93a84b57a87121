import random

import pytest

from scorpion_core.rules.board import board_of
from scorpion_core.rules.deals import deal_of
from scorpion_core.rules.likeness import cards_in_place, is_like
from scorpion_core.rules.moves import play
from scorpion_core.rules.position import opening
from tests.support.client import LINE, WINNABLE
from tests.support.disguises import FACE_UP, disguised, with_wrong_guesses

DEAL = deal_of(WINNABLE)
SEEN = board_of(opening("classic", DEAL))


@pytest.mark.parametrize("swaps", [0, 3, 9])
def test_a_disguise_is_seen_through(swaps):
    for attempt in range(20):
        assert is_like(opening("wasp", disguised(DEAL, swaps, attempt)), SEEN)


def test_so_is_a_position_from_the_game_or_a_deal_that_is_shifted_by_a_card():
    position = opening("classic", DEAL)
    for move in LINE[:5]:
        position = play(position, move)
    assert is_like(position, SEEN)
    assert is_like(opening("classic", DEAL[1:] + DEAL[:1]), SEEN)


def test_unrelated_deals_are_far_from_alike():
    assert max(cards_in_place(opening("classic", deal_of(f"other-{n}")), SEEN) for n in range(200)) < 15


def test_a_right_guess_at_hidden_cards_counts_no_more_than_a_wrong_one():
    guessed = with_wrong_guesses(DEAL, random.Random(1))
    assert guessed != DEAL
    assert {cards_in_place(opening("classic", each), SEEN) for each in (DEAL, guessed)} == {len(FACE_UP)}
