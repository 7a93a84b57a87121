from itertools import pairwise
from statistics import mean

import pytest

from rig.bot_games import play_out
from scorpion_core.levels import LEVELS
from tests.core.solver.oracle import replays_to_a_win
from tests.core.solver.samples import winnable_deals


@pytest.fixture(scope="module")
def games():
    deals = winnable_deals("classic", 20)
    return {level: [play_out(deal, level, seed) for seed, deal in enumerate(deals)] for level in LEVELS}


def test_every_level_wins_every_deal(games):
    for playouts in games.values():
        for deal, playout in zip(winnable_deals("classic", 20), playouts, strict=True):
            assert playout.won
            assert playout.went_back or replays_to_a_win(deal, playout.actions)


def test_each_level_beats_the_one_below(games):
    for lower, higher in pairwise(games.values()):
        wins = [quick.seconds < slow.seconds for slow, quick in zip(lower, higher, strict=True)]
        assert mean(wins) > 0.7


def test_the_lowest_level_judges_worse_than_the_highest(games):
    assert sum(game.went_back for game in games[1]) > sum(game.went_back for game in games[5]) > 0


def test_each_level_keeps_its_pace(games):
    for level, playouts in games.items():
        seconds = sum(game.seconds for game in playouts) / sum(len(game.actions) for game in playouts)
        assert seconds == pytest.approx(LEVELS[level].seconds, rel=0.1)
