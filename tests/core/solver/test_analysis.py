from random import Random

import msgspec
import pytest

from scorpion_core.rules.game import RESTART, UNDO, Game
from scorpion_core.rules.moves import legal_moves, play
from scorpion_core.rules.rule_sets import RULE_SETS
from scorpion_core.solver import analysis
from scorpion_core.solver.analysis import analyse
from scorpion_core.solver.solve import solve, solve_within
from tests.core.solver.oracle import replays_to_a_win
from tests.core.solver.samples import dealt, winnable_deals


def random_actions(deal, seed, length):
    chance, game, actions = Random(seed), Game.start(deal), []
    for _ in range(length):
        moves, roll = legal_moves(game.position), chance.random()
        back = RESTART if roll < 0.04 else UNDO
        actions.append(back if game.line and (roll < 0.2 or not moves) else chance.choice(moves))
        game.act(actions[-1])
    return actions


@pytest.mark.parametrize("rules", RULE_SETS)
def test_each_action_gets_the_verdict_of_its_position(rules):
    losses = 0
    for seed, deal in enumerate(winnable_deals(rules, 20)[:3]):
        actions = random_actions(deal, seed, 35)
        result = analyse(deal, [actions])
        assert result.verdict == "winnable"
        assert replays_to_a_win(deal, result.line)
        game, verdict = Game.start(deal), "winnable"
        for action, judged in zip(actions, result.seats[0].actions, strict=True):
            before, earlier = game.position, verdict
            game.act(action)
            verdict = solve(game.position).verdict
            assert (judged.verdict, judged.lost) == (
                verdict,
                (earlier, verdict) == ("winnable", "unwinnable"),
            )
            if judged.lost:
                assert solve(play(before, judged.better)).verdict == "winnable"
                losses += 1
            else:
                assert judged.better is None
    assert losses


def test_an_unwinnable_deal_has_no_line_and_no_losing_move():
    assert msgspec.to_builtins(analyse(dealt("classic", 1), [["reserve"], []])) == {
        "verdict": "unwinnable",
        "line": None,
        "seats": ({"actions": ({"verdict": "unwinnable", "lost": False, "better": None},)}, {"actions": ()}),
    }


def test_a_won_game_needs_no_budget():
    deal = winnable_deals("classic", 20)[0]
    (seat,) = analyse(deal, [solve(deal).moves], budget=0).seats
    assert {action.verdict for action in seat.actions} == {"winnable"}


def test_the_longest_game_stays_within_its_budget_and_leaves_the_rest_unknown(monkeypatch):
    spent = []

    def counted(position, budget):
        before = budget.left
        solution = solve_within(position, budget)
        spent.append(before - budget.left)
        return solution

    monkeypatch.setattr(analysis, "solve_within", counted)
    deal = winnable_deals("wasp", 20)[0]
    (seat,) = analyse(deal, [random_actions(deal, 0, 5000)], budget=3000).seats
    assert len(seat.actions) == 5000
    assert 0 < sum(spent) <= 3000
    assert {"winnable", "unknown"} <= {action.verdict for action in seat.actions}
