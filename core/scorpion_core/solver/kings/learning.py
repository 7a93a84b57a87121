"""A search that learns why positions lose, for tables with no reserve left to deal.

A *lesson* is a set of facts such that every position holding them all is lost. It names a card that
is astray, and for each astray card that it names, it also holds either

- an obstacle, which keeps that card from moving, or
- a lesson for the position after that card's move, less the fact that the card is home.

To win, some card of the lesson has to be the first of them to move. Until then all its facts hold,
whatever other cards do. So that card is blocked, or moves into a position known to be lost.

This is why the search tries only the moves that bear on one card, and not every order of the rest.
"""

from collections import defaultdict
from collections.abc import Callable
from typing import TypeAlias

from scorpion_core.solver.budget import Budget
from scorpion_core.solver.kings.facts import ANY_ASTRAY, ASTRAY, HOME, Facts
from scorpion_core.solver.kings.obstacles import obstacle
from scorpion_core.solver.kings.table import Table
from scorpion_core.solver.steps import CARDS

#: Gives facts that cannot all hold once the goal is reached; 0 if it has been.
Goal: TypeAlias = Callable[[Table], Facts]

_WON: Facts = 0


def one_card_astray(table: Table) -> Facts:
    """The goal of winning the game."""
    astray = table.facts & ANY_ASTRAY
    return astray & -astray


class LearningSearch:
    """What it learns holds for one game only: give it tables that descend from the same position."""

    def __init__(self, budget: Budget, goal: Goal = one_card_astray) -> None:
        self._budget = budget
        self._goal = goal
        self._lessons: list[Facts] = []
        #: By card: the lessons that need it home, and so may come true when it moves.
        self._lessons_after: defaultdict[int, list[Facts]] = defaultdict(list)
        #: The card to move in each position that is known to be winnable.
        self._winning_card: dict[Facts, int] = {}

    def wins(self, table: Table) -> bool:
        return self._refute(table, self._lessons) == _WON

    def line(self, table: Table) -> list[int]:
        """The cards to move, in order, from a table that `wins`."""
        cards = []
        while self._goal(table):
            cards.append(self._winning_card[table.facts])
            table = table.after_move(cards[-1])
        return cards

    def _refute(self, table: Table, lessons: list[Facts]) -> Facts:
        """A lesson that holds in this position, or _WON."""
        facts = table.facts
        if facts in self._winning_card or not (lesson := self._goal(table)):
            return _WON
        self._budget.spend()
        for known in reversed(lessons):
            if known & facts == known:
                return known

        unexamined = ANY_ASTRAY
        movable = []
        while True:
            while pending := lesson & unexamined:
                card = pending.bit_length() - 1
                unexamined ^= ASTRAY[card]
                if blocked_by := obstacle(table, card, lesson):
                    lesson |= blocked_by
                else:
                    movable.append(card)
            if not movable:
                return self._learn(lesson)

            card = movable.pop()
            after = self._refute(table.after_move(card), self._lessons_after[card])
            if after == _WON:
                self._winning_card[facts] = card
                return _WON
            if not after & HOME[card]:
                return after  # The move played no part in the loss, so the lesson holds here already.
            lesson |= after ^ HOME[card]

    def _learn(self, lesson: Facts) -> Facts:
        self._lessons.append(lesson)
        home = lesson >> CARDS & ANY_ASTRAY
        while home:
            card = home.bit_length() - 1
            home ^= ASTRAY[card]
            self._lessons_after[card].append(lesson)
        return lesson
