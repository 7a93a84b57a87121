"""The solver's front door."""

from collections.abc import Callable

from scorpion_core.rules.position import Position, is_won
from scorpion_core.rules.rule_sets import RULE_SETS
from scorpion_core.solver.budget import DEFAULT_BUDGET, Budget, BudgetSpentError
from scorpion_core.solver.search.kings import KingsSearch
from scorpion_core.solver.search.nogoods import LearningSearch
from scorpion_core.solver.search.reserve import winning_line
from scorpion_core.solver.search.table import Table
from scorpion_core.solver.search.wasp import WaspSearch
from scorpion_core.solver.solution import Solution
from scorpion_core.solver.steps import spell_line

_SEARCHES: dict[str, Callable[[Budget], LearningSearch]] = {"kings": KingsSearch, "wasp": WaspSearch}


def solve(position: Position, budget: int = DEFAULT_BUDGET) -> Solution:
    """Decide a position, looking at no more than `budget` others."""
    return solve_within(position, Budget(budget))


def solve_within(position: Position, budget: Budget) -> Solution:
    if is_won(position):
        return Solution("winnable")
    try:
        steps = winning_line(Table.of(position), _search_for(position, budget), budget)
    except BudgetSpentError:
        return Solution("unknown")
    return Solution("unwinnable") if steps is None else Solution("winnable", spell_line(position, steps))


def is_winnable(position: Position, budget: int) -> bool:
    """Whether a win is found within the budget."""
    try:
        return can_win(position, Budget(budget))
    except BudgetSpentError:
        return False


def can_win(position: Position, budget: Budget) -> bool:
    """Quicker than `solve`, as any line will do. Raises BudgetSpentError where it cannot tell."""
    search, table = _search_for(position, budget), Table.of(position)
    if table.reserve and not table.any_card_fills and search.wins(table.after_reserve()):
        return True
    return winning_line(table, search, budget) is not None if table.reserve else search.wins(table)


def wins_with_reserve_aside(position: Position, budget: Budget) -> bool:
    """Whether it could be won if each reserve card lay in a column of its own, and covered nothing."""
    return _search_for(position, budget).wins(Table.of(position))


def _search_for(position: Position, budget: Budget) -> LearningSearch:
    return _SEARCHES[RULE_SETS[position.rules].search](budget)
