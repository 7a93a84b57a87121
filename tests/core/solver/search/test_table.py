from random import Random

import pytest

from scorpion_core.rules.position import is_won
from scorpion_core.rules.rule_sets import RULE_SETS
from scorpion_core.solver.search.facts import ANY_AWAY
from scorpion_core.solver.search.table import Table
from scorpion_core.solver.solve import solve
from scorpion_core.solver.steps import NUMBER
from tests.core.solver.oracle import scrambled
from tests.core.solver.samples import random_tables, tables_along


@pytest.mark.parametrize("rules", RULE_SETS)
def test_tables_follow_the_rules(rules):
    for seed in range(60):
        start = scrambled(rules, seed)
        wandering = random_tables(start, Random(seed), 30)
        for position, table in (*wandering, *tables_along(start, solve(start, 300).moves)):
            fresh = Table.of(position)
            assert (table.bottoms, table.under, table.face_down) == (
                fresh.bottoms,
                fresh.under,
                fresh.face_down,
            )
            assert table.face_up_cards() == [
                NUMBER[card]
                for column, down in zip(position.columns, position.hidden, strict=True)
                for card in column[down:]
            ]
            assert is_won(position) == (not table.facts & ANY_AWAY)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_within_a_game_the_facts_say_where_every_card_lies(rules):
    for seed in range(30):
        start, layouts = scrambled(rules, seed), {}
        for walk in range(10):
            for _, table in random_tables(start, Random(walk), 15):
                layout = (table.under, table.face_down)
                assert layouts.setdefault(table.facts, layout) == layout
