from itertools import permutations

import pytest

from scorpion_core.coach.blame import MOVE_BUDGET, blame_for, judge
from scorpion_core.coach.practice import last_mistake
from scorpion_core.rules.moves import legal_moves, outcome_of, play
from scorpion_core.solver.budget import Budget
from scorpion_core.solver.solve import solve
from scorpion_core.solver.unseen import as_seen, relabel
from tests.core.coach.games import last_choice, late_losses, lookalike, lost_games


def judged(position, unseen, move):
    return judge(position, unseen, move, Budget(MOVE_BUDGET))


@pytest.mark.parametrize(
    ("odds", "best", "blame"),
    [(0, 0.01, "mistake"), (0.001, 1, "risk"), (0.6, 0.7, "risk"), (0.61, 0.7, "luck"), (0.2, 0.2, "luck")],
)
def test_the_odds_set_the_blame(odds, best, blame):
    assert blame_for(odds, best) == blame


def test_the_odds_are_shares_of_the_arrangements_that_could_be_won():
    def wins(position):
        return solve(position).verdict == "winnable"

    blames = set()
    for game in late_losses():
        position, unseen, move = last_choice(*game)
        every = (relabel(position, dict(zip(unseen, order, strict=True))) for order in permutations(unseen))
        winnable = list(filter(wins, every))
        shares = {
            other: round(sum(wins(play(each, other)) for each in winnable) / len(winnable), 3)
            for other in legal_moves(position)
        }
        found = judged(position, unseen, move)
        assert (found.odds, found.best_odds) == (shares[move], max(shares.values()))
        assert shares[found.best_move] == found.best_odds
        assert (last_mistake(*game) is not None) == (found.blame == "mistake")
        blames.add(found.blame)
    assert {"mistake", "risk"} <= blames


def test_positions_that_look_the_same_get_the_same_odds():
    position, unseen, move = next(c for g in lost_games("classic", 60) if len((c := last_choice(*g))[1]) > 8)
    twin = lookalike(position, unseen)
    assert twin != position
    assert 0 < judged(position, unseen, move).odds < 1
    assert judged(twin, unseen, move) == judged(position, unseen, move)


def test_a_card_stays_seen_through_undo_and_restart():
    deal, _ = lost_games("classic", 60)[0]
    unseen = [cards for _, cards in as_seen(deal, ["reserve", "undo", "restart"])]
    assert unseen[1:] == [unseen[0] - set(deal.reserve)] * 3


def test_the_blame_is_left_out_where_the_budget_is_too_small():
    assert judge(*last_choice(*lost_games("wasp", 4)[0]), Budget(100)) is None


def test_in_practice_the_coach_says_the_same_however_the_unseen_cards_lie():
    spoke = set()
    for deal, moves in late_losses():
        for actions in (moves[:-1], moves):
            position, unseen, move = last_choice(deal, actions)
            twin = lookalike(deal, unseen - set(outcome_of(position, move).turned))
            assert last_mistake(twin, actions) == last_mistake(deal, actions)
            spoke.add(last_mistake(deal, actions) is not None)
        assert last_mistake(deal, [*moves, "undo"]) is None
    assert spoke == {True, False}
