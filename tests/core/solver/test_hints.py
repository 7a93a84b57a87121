from random import Random

import pytest

from scorpion_core.rules.game import UNDO, Game
from scorpion_core.rules.position import is_won
from scorpion_core.rules.rule_sets import RULE_SETS
from scorpion_core.solver.hints import Advice, advise
from scorpion_core.solver.solve import solve
from tests.core.solver.oracle import replays_to_a_win
from tests.core.solver.samples import dealt, random_moves, winnable_deals


def wandered(deal, seed, length):
    game = Game.start(deal)
    for move, _ in random_moves(deal, Random(seed), length):
        game.act(move)
    return game


@pytest.mark.parametrize("rules", RULE_SETS)
def test_following_hints_wins_and_never_circles(rules):
    for seed, deal in enumerate(winnable_deals(rules, 20)[:5]):
        game, plan, visited = wandered(deal, seed, 4 * seed), (), set()
        while not is_won(game.position):
            assert game.kept_moves not in visited
            visited.add(game.kept_moves)
            advice = advise(deal, game.kept_moves, plan)
            plan = advice.plan
            assert replays_to_a_win(deal, plan)
            for action in (*[UNDO] * advice.undo, advice.move):
                game.act(action)
        assert advise(deal, game.kept_moves, plan) == Advice("winnable", 0, None, plan)


def test_it_takes_back_no_more_than_it_must():
    undone = 0
    for seed, deal in enumerate(winnable_deals("classic", 20)):
        game = wandered(deal, seed, 20)
        advice = advise(deal, game.kept_moves)
        for left in range(advice.undo, 0, -1):
            assert solve(game.position).verdict == "unwinnable"
            assert advise(deal, game.kept_moves, advice.plan).undo == left
            game.act(UNDO)
            undone += 1
        game.act(advice.move)
        assert solve(game.position).verdict == "winnable"
    assert undone


def test_it_says_when_the_deal_cannot_be_won():
    deal = dealt("classic", 1)
    assert advise(deal, ()) == advise(deal, ("reserve",)) == Advice("unwinnable", 0, None, ())
