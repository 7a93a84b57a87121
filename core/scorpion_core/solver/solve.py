"""The solver's front door."""

from scorpion_core.rules.position import Position, is_won
from scorpion_core.solver.budget import DEFAULT_BUDGET, Budget, BudgetSpentError
from scorpion_core.solver.kings.search import KingsSearch
from scorpion_core.solver.kings.table import Table
from scorpion_core.solver.solution import Solution
from scorpion_core.solver.steps import spell_line
from scorpion_core.solver.wasp import search as wasp


def solve(position: Position, budget: int = DEFAULT_BUDGET) -> Solution:
    """Decide a position, looking at no more than `budget` others."""
    return solve_within(position, Budget(budget))


def solve_within(position: Position, budget: Budget) -> Solution:
    if is_won(position):
        return Solution("winnable")
    try:
        moves = _winning_line(position, budget)
    except BudgetSpentError:
        return Solution("unknown")
    return Solution("unwinnable") if moves is None else Solution("winnable", moves)


def _winning_line(position: Position, budget: Budget) -> tuple[str, ...] | None:
    if position.rules == "wasp":
        return wasp.winning_line(position, budget)
    steps = KingsSearch(budget).winning_line(Table.of(position))
    return None if steps is None else spell_line(position, steps)
