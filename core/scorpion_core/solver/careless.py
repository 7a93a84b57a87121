"""A player who never looks ahead and never undoes: the yardstick by which deals are graded."""

from random import Random

from scorpion_core.solver.kings.facts import ANY_ASTRAY
from scorpion_core.solver.kings.table import FLOOR, NOTHING, Table
from scorpion_core.solver.steps import CARDS, IS_KING


def wins_carelessly(table: Table, any_card_fills: bool, chance: Random) -> bool:
    """Build on any card that takes one; failing that fill a space; failing that deal the reserve."""
    while table.facts & ANY_ASTRAY:
        if cards := _builders(table):
            table = table.after_move(_pick(cards, chance))
        elif NOTHING in table.bottoms and (cards := _fillers(table, any_card_fills)):
            table = table.after_move(_pick(cards, chance), table.bottoms.index(NOTHING))
        elif table.reserve:
            table = table.after_reserve()
        else:
            return False
    return True


def _pick(cards: list[int], chance: Random) -> int:
    # Only `random()` gives the same numbers in every version of Python, and grades must not drift.
    return cards[int(chance.random() * len(cards))]


def _builders(table: Table) -> list[int]:
    over, cards = table.over, []
    for free in table.bottoms:
        if free == NOTHING:
            continue
        column = [free]
        while (free := over[free]) != NOTHING:
            column.append(free)
        card = column[-1] - 1
        if not IS_KING[card] and card not in column and _in_view(table, card):
            cards.append(card)
    return cards


def _fillers(table: Table, any_card_fills: bool) -> list[int]:
    return [
        card
        for card in range(CARDS)
        if (any_card_fills or IS_KING[card])
        and table.facts >> card & 1
        and table.under[card] != FLOOR
        and _in_view(table, card)
    ]


def _in_view(table: Table, card: int) -> bool:
    return not table.face_down >> card & 1 and card not in table.reserve
