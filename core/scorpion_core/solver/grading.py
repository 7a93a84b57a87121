"""How hard a winnable deal is: the fewer games a careless player wins on it, the harder."""

from random import Random

from scorpion_core.levels import Grade
from scorpion_core.rules.deals import deal_of
from scorpion_core.rules.position import Position, RuleSet, opening
from scorpion_core.rules.rule_sets import RULE_SETS
from scorpion_core.solver.careless import wins_carelessly
from scorpion_core.solver.search.table import Table
from scorpion_core.solver.solve import solve

CARELESS_GAMES = 32

#: A deal that needs more is passed over: the next seed is cheaper than a longer search.
_QUICK_BUDGET = 10_000


def is_fit(rules: RuleSet, seed: str, grade: Grade | None = None) -> bool:
    """Whether the seed's deal is soon proved winnable, and has this grade if one is given."""
    position = opening(rules, deal_of(seed))
    if solve(position, _QUICK_BUDGET).verdict != "winnable":
        return False
    return grade is None or grade_of(position) == grade


def grade_of(position: Position) -> Grade:
    """The grade of a position that is known to be winnable."""
    easy, medium = RULE_SETS[position.rules].fewest_wins
    wins = careless_wins(position)
    return "easy" if wins >= easy else "medium" if wins >= medium else "hard"


def careless_wins(position: Position) -> int:
    table, chance = Table.of(position), Random(0)
    return sum(wins_carelessly(table, chance) for _ in range(CARELESS_GAMES))
