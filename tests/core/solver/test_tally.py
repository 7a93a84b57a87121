from collections import Counter

import pytest

from scorpion_core.solver.tally import winnable_interval


def test_it_is_wilsons_interval():
    assert winnable_interval(Counter(winnable=10, unwinnable=90)) == pytest.approx((0.0552, 0.1744), abs=1e-4)


def test_it_stays_between_none_and_all():
    assert winnable_interval(Counter(unwinnable=1)) == pytest.approx((0, 0.7935), abs=1e-4)
    assert winnable_interval(Counter(winnable=1)) == pytest.approx((0.2065, 1), abs=1e-4)


def test_unknown_deals_widen_it_upwards():
    low, high = winnable_interval(Counter(winnable=10, unwinnable=70, unknown=20))
    assert low == winnable_interval(Counter(winnable=10, unwinnable=90))[0]
    assert high == winnable_interval(Counter(winnable=30, unwinnable=70))[1]
