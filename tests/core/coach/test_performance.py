"""Par, the measure of one game, and what a run of games says."""

import pytest

from scorpion_core.coach.par import PAR_ACTION_MS, Par, par_of
from scorpion_core.coach.performance import LONGEST_PAUSE_MS, Performance, measure
from scorpion_core.coach.practice import last_mistake
from scorpion_core.coach.skill import ChiefCost, Trend, chief_cost, skills_after, trend_of
from scorpion_core.rules.deals import deal_of
from scorpion_core.rules.position import opening
from scorpion_core.solver.grading import grade_of
from scorpion_core.solver.solve import solve
from tests.core.coach.games import lost_games
from tests.core.solver.samples import winnable_deals
from tests.support.client import seed_that_is

DEAL = winnable_deals("classic", 1)[0]
LINE = list(solve(DEAL).moves)


def played(deal, actions, action_ms=PAR_ACTION_MS, delay_ms=0):
    times = [delay_ms + action_ms * number for number in range(1, len(actions) + 1)]
    return measure(deal, actions, times, times[-1])


def game(seconds, par_s=300, share=1.0, **costs_ms):
    return Performance(Par(1000 * par_s, 50), 1000 * seconds, share, 0, costs_ms)


def test_par_is_the_solvers_line_with_more_time_for_a_harder_deal():
    spare = {"easy": [], "medium": [], "hard": []}
    for deal in winnable_deals("classic", 20):
        par = par_of(deal)
        assert par.moves == len(solve(deal).moves)
        spare[grade_of(deal)].append(par.time_ms - PAR_ACTION_MS * par.moves)
    assert 0 <= max(spare["easy"]) < min(spare["hard"]) == 120_000
    assert par_of(opening("classic", deal_of(seed_that_is("unwinnable")))) is None


def test_a_clean_win_wastes_nothing_and_a_few_moves_say_nothing():
    assert played(DEAL, LINE) == Performance(par_of(DEAL), PAR_ACTION_MS * len(LINE), 1, 0, {})
    assert played(DEAL, LINE[:4]) is None
    assert 0.2 < played(DEAL, LINE[:25]).share < 0.8


def test_time_is_put_down_to_pace_pauses_and_undoing():
    assert played(DEAL, LINE, 7000).costs_ms == {"pace": 2000 * len(LINE)}
    assert played(DEAL, [*LINE[:3], "restart", *LINE]).costs_ms == {"undoing": 4 * PAR_ACTION_MS}
    left_overnight = played(DEAL, LINE, 1000, delay_ms=10**8)
    assert left_overnight.time_ms == LONGEST_PAUSE_MS + 1000 * (len(LINE) - 1)
    assert left_overnight.costs_ms == {"pauses": 100_000}


def test_only_what_the_coach_calls_a_mistake_is_one_and_a_lost_position_earns_nothing():
    causes = set()
    for deal, moves in [each for each in lost_games("classic", 60) if len(each[1]) > 5][:16]:
        found = played(deal, [*moves, "undo"])
        assert not found.mistakes or last_mistake(deal, moves)
        cause = "mistakes" if found.mistakes else "dead_ends"
        assert found.costs_ms == {cause: 2 * PAR_ACTION_MS}
        assert found.share == played(deal, moves[:-1]).share
        causes.add(cause)
    assert causes == {"mistakes", "dead_ends"}


def test_skill_is_speed_against_par_and_follows_the_latest_games():
    assert skills_after([game(300), game(200, par_s=200), game(150, share=0.5)]) == pytest.approx([100] * 3)
    skills = skills_after([game(600)] * 20 + [game(150)] * 40)
    assert skills[19] == pytest.approx(50)
    assert skills[19:] == sorted(skills[19:])
    assert skills[-1] == pytest.approx(200, rel=0.05)
    whole, part = (skills_after([game(300), game(600 * share, share=share)])[-1] for share in (1, 0.25))
    assert whole < part < 100


def test_the_trend_and_the_chief_cost_are_of_the_latest_games():
    assert trend_of([game(300)] * 3) is None
    assert trend_of([game(400)] * 5 + [game(300)] * 5) == Trend(5, -25)
    assert trend_of([game(900)] * 9 + [game(200)] * 10 + [game(300)] * 10) == Trend(10, 50)
    games = [game(300, pauses=900_000)] + [game(300, mistakes=40_000, pace=9000)] * 10
    assert chief_cost(games) == ChiefCost("mistakes", 40_000)
    assert chief_cost([game(300, pace=2000)]) is chief_cost([]) is None
