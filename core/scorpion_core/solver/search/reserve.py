"""The search for the moment to deal the reserve. What follows the deal is left to a learning search."""

from collections import deque
from collections.abc import Iterator
from typing import TypeAlias

from scorpion_core.solver.budget import Budget
from scorpion_core.solver.search.facts import HOME, Facts
from scorpion_core.solver.search.nogoods import LearningSearch, Line
from scorpion_core.solver.search.obstacles import target_obstacle
from scorpion_core.solver.search.table import NOTHING, Table
from scorpion_core.solver.steps import DEAL_RESERVE, IS_KING, ONTO_TARGET, Step

#: The reserve lands on this many columns. Which of the others holds what makes no difference.
_LANDING_COLUMNS = 3

#: Tables whose reserve is not yet dealt.
Undealt: TypeAlias = set[tuple[Facts, ...]]


def winning_line(start: Table, search: LearningSearch, budget: Budget) -> Line | None:
    """A line with as few detours before the deal as there can be, or None if the table is lost."""
    if (found := way_to_deal(start, search, budget, set())) is None:
        return None
    line, dealt = found
    return (*line, *(search.winning_line(dealt) or ()))


def way_to_deal(
    start: Table, search: LearningSearch, budget: Budget, lost: Undealt
) -> tuple[Line, Table] | None:
    """A winning line as far as the deal, and the table after it. If there is none, it adds to `lost`."""
    seen: Undealt = set()
    # Depth first from the right, while detours wait on the left until nothing else remains.
    # An entry is a line, and the table before its last step.
    frontier: deque[tuple[Table, Line]] = deque([(start, ())])
    while frontier:
        table, line = frontier.pop()
        if line:
            table = table.after(line[-1])
        if not table.reserve:
            if search.wins(table):
                return line, table
            continue
        key = (table.facts, *table.bottoms[:_LANDING_COLUMNS])
        if key in seen or key in lost:
            continue
        seen.add(key)
        budget.spend()
        # The learning search plays the reserve cards from where they lie aside. There they cover
        # nothing and fill no space, so it can copy any real line, and a loss for it is a real loss.
        if not search.wins(table):
            continue
        frontier.append((table, (*line, DEAL_RESERVE)))
        for step, is_detour in _steps(table):
            (frontier.appendleft if is_detour else frontier.append)((table, (*line, step)))
    lost |= seen
    return None


def _steps(table: Table) -> Iterator[tuple[Step, bool]]:
    """Every move of a card, and whether it is a detour: a move that takes no card home."""
    spaces = [column for column, card in enumerate(table.bottoms) if card == NOTHING]
    for card in table.face_up_cards():
        at_home = bool(table.facts & HOME[card])
        if IS_KING[card]:
            yield from (((card, space), at_home) for space in spaces)
            continue
        if not at_home and card + 1 not in table.reserve and not target_obstacle(table, card):
            yield (card, ONTO_TARGET), False
        if table.any_card_fills:
            yield from (((card, space), True) for space in spaces)
