"""A player who never looks ahead and never undoes: the yardstick by which deals are graded."""

from random import Random

from scorpion_core.solver.search.facts import ANY_AWAY, ASTRAY
from scorpion_core.solver.search.obstacles import target_obstacle
from scorpion_core.solver.search.table import FLOOR, NOTHING, Table
from scorpion_core.solver.steps import DEAL_RESERVE, INTO_ANY_SPACE, IS_KING, ONTO_TARGET, Step


def wins_carelessly(table: Table, chance: Random) -> bool:
    """Build on any card that takes one; failing that fill a space; failing that deal the reserve."""
    while table.facts & ANY_AWAY:
        steps = _builds(table) or _fills(table) or ([DEAL_RESERVE] if table.reserve else [])
        if not steps:
            return False
        # Only `random()` gives the same numbers in every version of Python, and grades must not drift.
        table = table.after(steps[int(chance.random() * len(steps))])
    return True


def _builds(table: Table) -> list[Step]:
    steps = []
    for free in table.bottoms:
        if free == NOTHING:
            continue
        while table.over[free] != NOTHING:
            free = table.over[free]
        card = free - 1
        if not IS_KING[card] and card not in table.reserve and not target_obstacle(table, card):
            steps.append((card, ONTO_TARGET))
    return steps


def _fills(table: Table) -> list[Step]:
    if NOTHING not in table.bottoms:
        return []
    return [
        (card, INTO_ANY_SPACE)
        for card in table.face_up_cards()
        if (table.any_card_fills or IS_KING[card])
        and table.facts & ASTRAY[card]
        and table.under[card] != FLOOR
    ]
