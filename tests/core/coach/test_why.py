import re
from itertools import islice
from random import Random

import pytest

from scorpion_core.coach.locks import SPACE, locks_in
from scorpion_core.coach.why import MOST_CARDS, Step, why_lost
from scorpion_core.coach.wording import worded
from scorpion_core.rules.moves import CARD_MOVES, RESERVE, legal_moves
from scorpion_core.rules.rule_sets import RULE_SETS
from scorpion_core.solver.solve import solve
from scorpion_core.solver.unseen import arrangements, concealed_cards
from tests.core.coach.games import lookalike
from tests.core.solver.oracle import scrambled
from tests.core.solver.samples import dealt, random_moves, typed

SUITS = {"♠": "S", "♥": "H", "♦": "D", "♣": "C"}


def cards_in(text):
    return {rank.replace("10", "T") + SUITS[sign] for rank, sign in re.findall(r"(10|\w)([♠♥♦♣])", text)}


def positions(rules):
    """Real games and made-up endings, each with its last move, and with some face-down cards seen before."""
    for seed in range(75):
        chance = Random(seed)
        start = scrambled(rules, seed) if seed % 3 else dealt(rules, seed)
        for move, position in list(random_moves(start, chance, chance.randint(1, 40)))[-1:]:
            forgotten = chance.choice((0, 0.6, 1))
            unseen = frozenset(card for card in concealed_cards(position) if chance.random() < forgotten)
            yield position, move, unseen


@pytest.mark.parametrize("rules", RULE_SETS)
def test_an_explained_position_is_lost_however_the_unseen_cards_lie(rules):
    explained = 0
    for position, move, unseen in positions(rules):
        why = why_lost(position, move, unseen)
        assert why == why_lost(lookalike(position, unseen), move, unseen)
        if why:
            explained += 1
            assert cards_in(worded(why).text) == set(why.cards)
            assert len(why.cards) <= MOST_CARDS
            for each in (position, *islice(arrangements(position, unseen), 5)):
                assert solve(each).verdict == "unwinnable", why
    assert explained >= 8


@pytest.mark.parametrize("rules", RULE_SETS)
def test_no_card_of_a_lock_can_ever_move(rules):
    reasons = set()
    for seed, (position, _, unseen) in enumerate(positions(rules)):
        for lock in islice(locks_in(position, unseen), 2):
            reasons |= {wait.reason for wait in lock.values()}
            start = lookalike(position, unseen, seed)
            for later in (start, *(after for _, after in random_moves(start, Random(seed), 15))):
                assert not {CARD_MOVES[move][0] for move in legal_moves(later) if move != RESERVE} & set(lock)
                assert all(later.columns) or SPACE not in lock
    assert {"target_covered", "target_face_down", "target_in_pile", "no_space"} <= reasons


def test_a_small_lock_is_spelled_out():
    position = typed("classic", "KH..9H 7H 8H", "6H..AH", "KS..AS", "KD..AD", "KC..AC", "-", "-")
    why = worded(why_lost(position, "8H>1"))
    assert (why.reason, why.params.proof) == (
        "lock",
        (Step("target_in_pile", "7H", "8H", ("8H",)), Step("target_covered", "8H", "9H", ("7H",))),
    )
    assert why.text == "The 7♥ needs the 8♥, which lies on it. The 8♥ needs the 9♥, which the 7♥ covers."
    assert (why.cards, why.steps) == (("7H", "8H", "9H"), ())


def test_a_large_lock_is_summed_up_and_its_steps_are_the_proof():
    columns = ["9D..2D QH KH", "8H..4H JH..9H", "<9S> <AS> <TD> AD", "KS..TS", "7C..AC", "KD..JD 3H..AH"]
    position = typed("classic", *columns, "KC..8C 8S..2S")
    why = worded(why_lost(position, "KS>4", frozenset({"9S", "AS", "TD"})))
    assert why.text == "The K♥ needs an empty column, and no column can be emptied until it moves."
    assert why.steps[1:3] == (
        "No column can be emptied until the 9♦, 8♥, A♦ or 7♣ moves.",
        "The 9♦ needs the 10♦, which is face down under the A♦.",
    )
