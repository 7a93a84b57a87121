"""The search for the moment to deal the reserve. What follows the deal is left to the learning search."""

from collections import deque
from collections.abc import Iterator
from typing import TypeAlias

from scorpion_core.solver.budget import Budget
from scorpion_core.solver.kings.facts import ANY_ASTRAY, ASTRAY, Facts
from scorpion_core.solver.kings.learning import Goal, LearningSearch, one_card_astray
from scorpion_core.solver.kings.obstacles import obstacle
from scorpion_core.solver.kings.table import NOTHING, Table
from scorpion_core.solver.steps import CARDS, DEAL_RESERVE, INTO_ANY_SPACE, IS_KING, ONTO_TARGET, Step

Line: TypeAlias = tuple[Step, ...]

#: The reserve lands on this many columns. Which of the others holds what makes no difference.
_LANDING_COLUMNS = 3


class KingsSearch:
    """Give it tables of one game only; each answer makes the next one cheaper."""

    def __init__(self, budget: Budget, goal: Goal = one_card_astray) -> None:
        self._budget = budget
        self._goal = goal
        self._learning = LearningSearch(budget, goal)

    def winning_line(self, start: Table) -> Line | None:
        """A line with as few shifts as there can be, or None if the table is lost."""
        if not start.reserve:
            return self._ending(start)
        seen: set[tuple[Facts, ...]] = set()
        # Depth first from the right, while shifts wait on the left until nothing else remains.
        frontier: deque[tuple[Table, Line]] = deque([(start, ())])
        while frontier:
            table, line = frontier.pop()
            key = (table.facts, *table.bottoms[:_LANDING_COLUMNS])
            if key in seen:
                continue
            seen.add(key)
            self._budget.spend()
            # The learning search plays the reserve cards from where they lie aside. There they cover
            # nothing and fill no space, so it can copy any real line, and a loss for it is a real loss.
            if not self._learning.wins(table):
                continue
            if (ending := self._ending(table.after_reserve())) is not None:
                return (*line, DEAL_RESERVE, *ending)
            frontier.extend((table.after_move(*move), (*line, move)) for move in _moves_home(table))
            frontier.extendleft((table.after_move(*move), (*line, move)) for move in _shifts(table))
        return None

    def _ending(self, table: Table) -> Line | None:
        if not self._learning.wins(table):
            return None
        cards = self._learning.line(table)
        return tuple((card, INTO_ANY_SPACE if IS_KING[card] else ONTO_TARGET) for card in cards)


def _moves_home(table: Table) -> Iterator[Step]:
    astray = table.facts & ANY_ASTRAY
    for card in range(CARDS):
        if astray & ASTRAY[card] and card not in table.reserve and not obstacle(table, card):
            if IS_KING[card]:
                yield from ((card, space) for space in _spaces(table))
            elif card + 1 not in table.reserve:
                yield card, ONTO_TARGET


def _shifts(table: Table) -> Iterator[Step]:
    for space in _spaces(table):
        for card in table.bottoms:
            if card != NOTHING and IS_KING[card] and not table.face_down >> card & 1:
                yield card, space


def _spaces(table: Table) -> list[int]:
    return [column for column, card in enumerate(table.bottoms) if card == NOTHING]
