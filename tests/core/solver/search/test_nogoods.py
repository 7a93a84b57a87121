from random import Random

import pytest

from scorpion_core.rules.moves import RESERVE, play
from scorpion_core.rules.rule_sets import RULE_SETS
from scorpion_core.solver.budget import Budget
from scorpion_core.solver.search.kings import KingsSearch
from scorpion_core.solver.search.wasp import WaspSearch
from scorpion_core.solver.solve import is_winnable
from scorpion_core.solver.steps import spell_line
from tests.core.solver.oracle import replays_to_a_win, scrambled, wins_unpruned
from tests.core.solver.samples import random_tables, winnable_deals


def new_search(rules):
    return (WaspSearch if rules == "wasp" else KingsSearch)(Budget(1_000_000))


@pytest.mark.parametrize("rules", RULE_SETS)
def test_unpruned_search_loses_wherever_a_nogood_holds(rules):
    """One search learns from several games on a position, so that nogoods meet positions new to them."""
    confirmed = 0
    for seed in range(60):
        start, search = scrambled(rules, seed), new_search(rules)
        for walk in range(3):
            *_, (position, table) = random_tables(start, Random(walk), 2 + 3 * walk)
            if not search.wins(table):
                wins = wins_unpruned(position, limit=60)
                assert not wins, (seed, walk)
                confirmed += wins is False
    assert confirmed >= 30


@pytest.mark.parametrize("rules", RULE_SETS)
def test_what_was_learned_elsewhere_in_a_game_changes_no_verdict(rules):
    verdicts = set()
    for deal in winnable_deals(rules, 20)[:5]:
        search = new_search(rules)
        for walk in range(6):
            *_, (position, table) = random_tables(deal, Random(walk), 2 + 4 * walk)
            if position.reserve:
                position, table = play(position, RESERVE), table.after_reserve()
            if (steps := search.winning_line(table)) is None:
                assert not is_winnable(position, 2_000)
            else:
                assert replays_to_a_win(position, spell_line(position, steps))
            verdicts.add(steps is None)
    assert verdicts == {True, False}
