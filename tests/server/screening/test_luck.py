from itertools import count, islice, permutations
from math import prod
from random import Random
from statistics import mean

import pytest

from scorpion_core.rules.deals import deal_of
from scorpion_core.rules.game import Game
from scorpion_core.rules.moves import legal_moves
from scorpion_core.rules.position import opening
from scorpion_core.solver.solve import solve
from scorpion_core.solver.unseen import concealed_cards, relabel
from scorpion_server.screening import luck
from scorpion_server.screening.luck import THRESHOLD, evidence_of, luck_of
from tests.support.client import LINE, WINNABLE

OPENING = opening("classic", deal_of(WINNABLE))


def winnable_deals():
    deals = (opening("classic", deal_of(str(seed))) for seed in count(1))
    return (deal for deal in deals if solve(deal).verdict == "winnable")


def blind_play(position, wander):
    """It sees only what a player does, and now and then takes a move back or starts again."""
    game, chance, actions = Game.start(position), Random(wander), []
    for _ in range(25):
        choices = legal_moves(game.position) * 4 + (["undo", "restart"] if game.line else [])
        actions.append(chance.choice(choices))
        game.act(actions[-1])
    return actions


def endgames():
    """Positions with four hidden cards, each in all its winnable arrangements."""
    for deal in winnable_deals():
        game = Game.start(deal)
        for move in solve(deal).moves:
            game.act(move)
            if len(hidden := concealed_cards(game.position)) == 4:
                orders = (dict(zip(hidden, order, strict=True)) for order in permutations(hidden))
                arranged = (relabel(game.position, names) for names in orders)
                yield [each for each in arranged if solve(each).verdict == "winnable"]
                break


@pytest.mark.parametrize("grade", [None, "easy"])
def test_over_every_possible_deal_a_fair_players_mean_factor_is_exactly_one(monkeypatch, grade):
    """With the sample replaced by all the other deals that are possible, nothing is left to chance."""

    def all_others(deals):
        orders = islice(permutations(deals.unseen), 1, None)
        others = (dict(zip(deals.unseen, order, strict=True)) for order in orders)
        return list(filter(deals._fits_the_facts, others))

    def grade_of(position):
        hidden = concealed_cards(position)
        return "easy" if hidden[0] < hidden[-1] else "hard"

    monkeypatch.setattr(luck._PossibleDeals, "sample", all_others)
    monkeypatch.setattr(luck, "grade_of", grade_of)
    seen = set()
    for arrangements in islice(endgames(), 8):
        deals = [deal for deal in arrangements if grade in (None, grade_of(deal))]
        for wander in range(2 if deals else 0):
            factors = [
                luck_of(each, blind_play(each, wander), Random(0), proved=True, grade=grade) for each in deals
            ]
            assert mean(factors) == pytest.approx(1)
            seen.update(factors)
    assert min(seen) < 0.5 < 1.2 < max(seen)


def test_one_who_knows_the_cards_never_loses_a_bet_and_is_soon_over_the_threshold():
    factors = []
    for deal in islice(winnable_deals(), 30):
        factors.append(luck_of(deal, solve(deal).moves, Random(len(factors)), proved=True, grade=None))
        if evidence_of(factors) >= THRESHOLD:
            break
    assert min(factors) >= 1
    assert evidence_of(factors) >= THRESHOLD


def test_cards_that_were_seen_before_a_restart_are_no_guess():
    def factor(actions):
        return luck_of(OPENING, actions, Random(1), proved=True, grade=None)

    assert factor([*LINE[:-1], "restart", *LINE]) == factor(LINE)


def test_a_long_fair_past_does_not_hide_what_follows():
    assert evidence_of([0.2] * 150 + [3.0] * 9) > prod([3.0] * 9) > THRESHOLD
