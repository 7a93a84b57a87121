"""Best-first search over every move."""

from heapq import heappop, heappush
from itertools import count

from scorpion_core.rules.moves import legal_moves, play
from scorpion_core.rules.position import Position, is_won
from scorpion_core.rules.scoring import progress
from scorpion_core.solver.budget import Budget
from scorpion_core.solver.kings.learning import LearningSearch
from scorpion_core.solver.kings.obstacles import no_space
from scorpion_core.solver.kings.table import Table


def winning_line(start: Position, budget: Budget) -> tuple[str, ...] | None:
    newest_first = count(0, -1)
    frontier: list[tuple[int, int, Position, tuple[str, ...]]] = [(0, 1, start, ())]
    seen = {start}
    while frontier:
        _, _, position, line = heappop(frontier)
        if is_won(position):
            return line
        if all(position.columns) and not LearningSearch(budget, no_space).wins(Table.of(position)):
            continue
        for move in legal_moves(position):
            budget.spend()
            if (child := play(position, move)) not in seen:
                seen.add(child)
                merit = progress(child) + 4 * child.columns.count(())
                heappush(frontier, (-merit, next(newest_first), child, (*line, move)))
    return None
