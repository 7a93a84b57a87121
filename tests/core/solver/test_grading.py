import pytest

from scorpion_core.levels import GRADES
from scorpion_core.rules.rule_sets import RULE_SETS
from scorpion_core.solver.grading import CARELESS_GAMES, careless_wins, grade_of, is_fit
from scorpion_core.solver.solve import solve
from tests.core.solver.samples import dealt, typed, winnable_deals


@pytest.mark.parametrize("rules", RULE_SETS)
def test_every_grade_is_common_and_fewer_careless_wins_are_never_easier(rules):
    deals = sorted(winnable_deals(rules, 20), key=careless_wins, reverse=True)
    grades = [grade_of(deal) for deal in deals]
    assert grades == sorted(grades, key=GRADES.index)
    assert min(map(grades.count, GRADES)) >= 2


def test_a_seed_is_fit_if_it_is_winnable_and_then_for_just_one_grade():
    for seed in map(str, range(30, 100)):
        deal = dealt("classic", seed)
        winnable = solve(deal).verdict == "winnable"
        assert is_fit("classic", seed) == winnable
        fitting = [grade for grade in GRADES if is_fit("classic", seed, grade)]
        assert fitting == ([grade_of(deal)] if winnable else [])


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_careless_player_wins_a_game_with_no_traps(rules):
    position = typed(rules, "KS..8S", "KH..8H", "KD..8D", "KC..2C", "7S..AS", "7H..AH 7D..AD", "AC")
    assert careless_wins(position) == CARELESS_GAMES


def test_a_careless_player_never_wins_an_unwinnable_deal():
    deals = [deal for seed in range(20) if solve(deal := dealt("classic", seed)).verdict == "unwinnable"]
    assert deals
    assert not any(map(careless_wins, deals))
