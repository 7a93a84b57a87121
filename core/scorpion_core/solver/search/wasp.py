"""Nogoods for `wasp`, where a card may also be parked in a space, even from its home.

Going between home and a space can be reversed, so a search that recursed on those moves would never
end. The positions that they connect form a *circle*, which is studied as a whole. All its members get
a nogood about the same cards. Each move of one of those cards is blocked, or stays in the circle, or
leaves it for a position that is known to be lost. A win has to leave the circle, so there is none.
"""

from dataclasses import dataclass
from heapq import heappop, heappush
from typing import TypeAlias

from scorpion_core.solver.search.facts import (
    ANY_AWAY,
    ASTRAY,
    HOME,
    Facts,
    cards_named,
    every_place,
)
from scorpion_core.solver.search.nogoods import WON, LearningSearch, Line
from scorpion_core.solver.search.obstacles import space_obstacle, target_obstacle
from scorpion_core.solver.search.table import FLOOR, Table
from scorpion_core.solver.steps import INTO_ANY_SPACE, IS_KING, ONTO_TARGET, Step

# The order in which moves are tried.
_EMPTY_A_COLUMN, _BUILD, _FILL_A_SPACE, _BREAK_A_RUN = range(4)


@dataclass(slots=True)
class _Member:
    table: Table
    #: The way here from the position under study.
    route: Line = ()
    #: A bit for each card whose moves have been looked at.
    examined: int = 0


_Move: TypeAlias = tuple[int, int, _Member, Step]


class _Circle:
    def __init__(self, table: Table) -> None:
        self.members = {table.facts: _Member(table)}
        #: Every fact that some member's nogood needs.
        self.reasons = _must_change(table)
        self._untried: list[_Move] = []
        self._moves_found = 0

    def add(self, table: Table, route: Line) -> None:
        self.members[table.facts] = _Member(table, route)
        if not table.facts & self.reasons & ANY_AWAY:
            self.reasons |= _must_change(table)

    def next_move(self) -> tuple[_Member, Step] | None:
        """The most promising move of a named card that has not been tried."""
        named = 0
        while named != (named := cards_named(self.reasons)):
            for member in self.members.values():
                while pending := named & ~member.examined:
                    self._examine(member, pending.bit_length() - 1)
        return heappop(self._untried)[2:] if self._untried else None

    def nogoods(self) -> list[Facts]:
        """One for each member, the position under study first."""
        relevant = self.reasons | every_place(cards_named(self.reasons))
        return [facts & relevant for facts in self.members]

    def _examine(self, member: _Member, card: int) -> None:
        member.examined |= 1 << card
        table = member.table
        at_home, at_bottom = table.facts & HOME[card], table.under[card] == FLOOR
        if not at_home and not IS_KING[card]:
            if obstacle := target_obstacle(table, card, self.reasons):
                self.reasons |= obstacle
            else:
                self._offer(_EMPTY_A_COLUMN if at_bottom else _BUILD, member, (card, ONTO_TARGET))
        if at_bottom:
            self.reasons |= table.place[card]  # From there, a move into a space changes nothing.
        elif obstacle := space_obstacle(table, card, self.reasons):
            self.reasons |= obstacle
        else:
            self._offer(_BREAK_A_RUN if at_home else _FILL_A_SPACE, member, (card, INTO_ANY_SPACE))

    def _offer(self, order: int, member: _Member, step: Step) -> None:
        self._moves_found += 1
        heappush(self._untried, (order, -self._moves_found, member, step))


class WaspSearch(LearningSearch):
    def _study(self, table: Table) -> Facts:
        circle = _Circle(table)
        while move := circle.next_move():
            member, step = move
            child = member.table.after(step)
            new_place = child.place[step[0]]
            # Nothing brings back a card that was astray, or a suit that has left.
            if new_place and not member.table.facts & ASTRAY[step[0]]:
                if child.facts not in circle.members:
                    self._budget.spend()
                    circle.add(child, (*member.route, step))
                continue

            after = self._refute(child, self._nogoods_with[new_place])
            if after == WON:
                self._way_on[table.facts] = (*member.route, step)
                return WON
            if after & table.facts == after:
                return after  # The move played no part in the loss, so the nogood holds here already.
            circle.reasons |= after
        nogoods = [self._learn(nogood) for nogood in circle.nogoods()]
        return nogoods[0]


def _must_change(table: Table) -> Facts:
    """A fact that no won position holds. Games are lost over face-down cards, so those come first."""
    covers = []
    for card in table.bottoms:
        depth = 0
        while table.face_down >> card & 1:
            card, depth = table.over[card], depth + 1
        if depth:
            covers.append((depth, card))
    if covers:
        return ASTRAY[max(covers)[1]]
    away = table.facts & ANY_AWAY
    return away & -away
