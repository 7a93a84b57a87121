"""The solver's front door."""

from collections.abc import Callable

from scorpion_core.rules.moves import CARD_MOVES, RESERVE
from scorpion_core.rules.position import Position, is_won
from scorpion_core.rules.rule_sets import RULE_SETS
from scorpion_core.solver.budget import DEFAULT_BUDGET, Budget, BudgetSpentError
from scorpion_core.solver.search.kings import KingsSearch
from scorpion_core.solver.search.nogoods import LearningSearch
from scorpion_core.solver.search.reserve import Undealt, way_to_deal, winning_line
from scorpion_core.solver.search.table import NOTHING, Table
from scorpion_core.solver.search.wasp import WaspSearch
from scorpion_core.solver.solution import Solution
from scorpion_core.solver.steps import DEAL_RESERVE, NUMBER, ONTO_TARGET, spell_line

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
    return _can_win(Table.of(position), _search_for(position, budget), budget, set())


class Oracle:
    """`is_winnable` for many lines from one position. What it learns from each makes the next quicker."""

    def __init__(self, position: Position, budget: int) -> None:
        self._allowance, self._budget = budget, Budget(budget)
        self._search = _search_for(position, self._budget)
        self._tables: dict[tuple[str, ...], Table] = {(): Table.of(position)}
        self._verdicts: dict[tuple[str, ...], bool] = {}
        self._lost: Undealt = set()

    def wins(self, moves: tuple[str, ...]) -> bool:
        """Whether a win after these legal moves is found within the budget."""
        if moves not in self._verdicts:
            self._budget.left = self._allowance
            try:
                self._verdicts[moves] = _can_win(self._after(moves), self._search, self._budget, self._lost)
            except BudgetSpentError:
                self._verdicts[moves] = False
        return self._verdicts[moves]

    def _after(self, moves: tuple[str, ...]) -> Table:
        if moves not in self._tables:
            table, step = self._after(moves[:-1]), DEAL_RESERVE
            if moves[-1] != RESERVE:
                card, column = CARD_MOVES[moves[-1]]
                step = NUMBER[card], column if table.bottoms[column] == NOTHING else ONTO_TARGET
            self._tables[moves] = table.after(step)
        return self._tables[moves]


def wins_with_reserve_aside(position: Position, budget: Budget) -> bool:
    """Whether it could be won if each reserve card lay in a column of its own, and covered nothing."""
    return _search_for(position, budget).wins(Table.of(position))


def _can_win(table: Table, search: LearningSearch, budget: Budget, lost: Undealt) -> bool:
    if table.reserve and not table.any_card_fills and search.wins(table.after_reserve()):
        return True
    return way_to_deal(table, search, budget, lost) is not None if table.reserve else search.wins(table)


def _search_for(position: Position, budget: Budget) -> LearningSearch:
    return _SEARCHES[RULE_SETS[position.rules].search](budget)
