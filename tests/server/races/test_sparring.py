import pytest

from scorpion_core.levels import LEVELS
from scorpion_server.races.sparring import FASTEST_PACE_S, SLOWEST_PACE_S, BotResult, level_for, pace_ms_after

WON, LOST = BotResult(None, True), BotResult(None, False)
FIRST = pace_ms_after([])


def test_it_starts_gentler_than_level_1_and_follows_results():
    assert 1000 * LEVELS[1].seconds < FIRST
    assert pace_ms_after([WON]) < FIRST < pace_ms_after([LOST])


@pytest.mark.parametrize("even_ms", [1000, 3000, 8000, 30_000])
def test_it_finds_a_player_in_nine_races_and_follows_one_who_improves(even_ms):
    results = []
    for _ in range(9):
        results.append(BotResult(None, pace_ms_after(results) > even_ms))
    assert pace_ms_after(results) == pytest.approx(even_ms, rel=0.25)
    for _ in range(10):
        results.append(BotResult(None, pace_ms_after(results) > 0.6 * even_ms))
    assert pace_ms_after(results) == pytest.approx(0.6 * even_ms, rel=0.15)


def test_a_race_against_a_level_counts_as_far_as_it_was_a_surprise():
    assert pace_ms_after([BotResult(5, False)] * 20 + [WON]) == pytest.approx(pace_ms_after([WON]), rel=0.01)
    assert pace_ms_after([BotResult(3, True)]) < pace_ms_after([WON])


def test_a_streak_leaves_no_debt_at_the_bounds():
    assert pace_ms_after([WON] * 100) == 1000 * FASTEST_PACE_S < pace_ms_after([WON] * 100 + [LOST])
    assert pace_ms_after([LOST] * 100) == 1000 * SLOWEST_PACE_S > pace_ms_after([LOST] * 100 + [WON])


def test_it_judges_as_the_level_nearest_in_pace():
    assert [level_for(pace_ms) for pace_ms in (40_000, 6500, 6000, 3000, 1500, 500)] == [1, 1, 2, 3, 4, 5]


def test_a_players_own_pace_is_corrected_by_their_last_races_against_the_bot():
    assert pace_ms_after([], 3000) == pace_ms_after([BotResult(1, True)], 3000) == 3000
    assert pace_ms_after([WON], 3000) < 3000 < pace_ms_after([LOST], 3000)
    assert pace_ms_after([WON] * 50 + [WON, LOST] * 100, 3000) == pytest.approx(3000, rel=0.05)
    assert pace_ms_after([], 1) == 1000 * FASTEST_PACE_S
