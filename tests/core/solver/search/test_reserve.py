import pytest

from scorpion_core.rules.rule_sets import RULE_SETS
from scorpion_core.solver.budget import Budget
from scorpion_core.solver.search.kings import KingsSearch
from scorpion_core.solver.search.table import Table
from scorpion_core.solver.search.wasp import WaspSearch
from tests.core.solver.oracle import scrambled, wins_unpruned


@pytest.mark.parametrize("rules", RULE_SETS)
def test_laying_the_reserve_aside_loses_no_win_of_unpruned_search(rules):
    wins = 0
    for position in (scrambled(rules, seed) for seed in range(1000, 1100)):
        if position.reserve and wins_unpruned(position, limit=50):
            search = (WaspSearch if rules == "wasp" else KingsSearch)(Budget(100_000))
            assert search.wins(Table.of(position)), position
            wins += 1
    assert wins >= 5
