"""Nogoods for `classic` and `clearing`, where an astray card has one move, home, and then no other."""

from scorpion_core.solver.search.facts import ANY_ASTRAY, ASTRAY, HOME, Facts
from scorpion_core.solver.search.nogoods import WON, LearningSearch
from scorpion_core.solver.search.obstacles import space_obstacle, target_obstacle
from scorpion_core.solver.search.table import Table
from scorpion_core.solver.steps import CARDS, INTO_ANY_SPACE, IS_KING, ONTO_TARGET

_STEP_HOME = tuple((card, INTO_ANY_SPACE if IS_KING[card] else ONTO_TARGET) for card in range(CARDS))
_OBSTACLE = tuple(space_obstacle if king else target_obstacle for king in IS_KING)


class KingsSearch(LearningSearch):
    def _study(self, table: Table) -> Facts:
        astray = table.facts & ANY_ASTRAY
        nogood = astray & -astray  # Any one of them will do.
        unexamined = ANY_ASTRAY
        movable = []
        while True:
            while pending := nogood & unexamined:
                card = pending.bit_length() - 1
                unexamined ^= ASTRAY[card]
                if obstacle := _OBSTACLE[card](table, card, nogood):
                    nogood |= obstacle
                else:
                    movable.append(card)
            if not movable:
                return self._learn(nogood)

            card = movable.pop()
            after = self._refute(table.after(_STEP_HOME[card]), self._nogoods_with[HOME[card]])
            if after == WON:
                self._way_on[table.facts] = (_STEP_HOME[card],)
                return WON
            if not after & HOME[card]:
                return after  # The move played no part in the loss, so the nogood holds here already.
            nogood |= after ^ HOME[card]
