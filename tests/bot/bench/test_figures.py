import pytest

from scorpion_bot.bench.figures import report_of
from scorpion_bot.bench.games import Outcome
from scorpion_bot.bench.text import lines_of


def report(first, second):
    played = [(name, [Outcome(True, True, n) for n in each]) for name, each in (("a", first), ("b", second))]
    return report_of([str(n) for n in range(len(first))], "classic", played, with_cpu=False)


def test_the_interval_of_a_mean_is_students():
    result = report(range(10), range(10)).results[0]
    assert result.mean_actions_interval == pytest.approx((2.334, 6.666), abs=0.005)


def test_pairing_shows_a_small_steady_difference_and_not_a_noisy_one():
    deals = range(50, 450, 10)
    steady = report(deals, [n + 1 + n % 3 for n in deals])
    noisy = report(deals, [n + (21 if n % 20 else -19) for n in deals])
    assert (steady.comparisons[0].actions.is_real, noisy.comparisons[0].actions.is_real) == (True, False)
    assert not steady.comparisons[0].wins.is_real
    assert list(lines_of(steady))[-1].endswith("a real difference")


@pytest.mark.parametrize("deals", [1, 3])
def test_a_few_deals_prove_nothing(deals):
    few = report([50] * deals, [60] * deals)
    assert not few.comparisons[0].actions.is_real
    assert list(lines_of(few))[-1].endswith("too few deals to say")
