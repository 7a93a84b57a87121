"""What the kings search and the wasp search share: learning why positions lose.

A *nogood* is a set of facts such that every position holding them all is lost. It names a card that
is not yet home. And for each move of each card that it names, it also holds either

- an obstacle, which rules that move out, or
- a nogood for the position after that move, less the fact about where the card went.

To win, some card of the nogood has to be the first of them to move. Until then all its facts hold,
whatever other cards do. So that card is blocked, or moves into a position known to be lost.

This is why a search tries only the moves that bear on one card, and not every order of the rest.
"""

from abc import ABC, abstractmethod
from collections import defaultdict
from typing import TypeAlias

from scorpion_core.solver.budget import Budget
from scorpion_core.solver.search.facts import ANY_ASTRAY, ANY_AWAY, Facts
from scorpion_core.solver.search.table import Table
from scorpion_core.solver.steps import Step

Line: TypeAlias = tuple[Step, ...]

#: In place of a nogood: the position can be won.
WON: Facts = 0


class LearningSearch(ABC):
    """Plays as if the reserve were dealt: any card still in it lies aside, in a column of its own.

    Facts mean the same only within one game, so give it tables that descend from the same one.
    """

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._nogoods: list[Facts] = []
        #: By fact, the nogoods that hold it: those that a move which brings it about may complete.
        self._nogoods_with: defaultdict[Facts, list[Facts]] = defaultdict(list)
        #: The next steps from each position that is known to be winnable.
        self._way_on: dict[Facts, Line] = {}

    def wins(self, table: Table) -> bool:
        return self._refute(table, self._nogoods) == WON

    def winning_line(self, table: Table) -> Line | None:
        if not self.wins(table):
            return None
        line: list[Step] = []
        while table.facts & ANY_AWAY:
            for step in self._way_on[table.facts]:
                line.append(step)
                table = table.after(step)
        return tuple(line)

    def _refute(self, table: Table, nogoods: list[Facts]) -> Facts:
        """A nogood that holds in this position, from these or newly learned; or WON."""
        facts = table.facts
        if not facts & ANY_AWAY or facts in self._way_on:
            return WON
        self._budget.spend()
        for nogood in reversed(nogoods):
            if nogood & facts == nogood:
                return nogood
        return self._study(table)

    @abstractmethod
    def _study(self, table: Table) -> Facts:
        """Learn a nogood that holds in this position; or note the way on from it, and return WON."""

    def _learn(self, nogood: Facts) -> Facts:
        self._nogoods.append(nogood)
        reachable = nogood & ~ANY_ASTRAY
        while reachable:
            fact = reachable & -reachable
            reachable ^= fact
            self._nogoods_with[fact].append(nogood)
        return nogood
