"""Why a card cannot move, as facts that keep it from moving for as long as they hold."""

from scorpion_core.solver.kings.facts import SUIT_ASTRAY, Facts
from scorpion_core.solver.kings.table import NOTHING, Table
from scorpion_core.solver.steps import IS_KING


def obstacle(table: Table, card: int, known: Facts = 0) -> Facts:
    """What blocks an astray card; 0 if it can move. Given a choice, prefer facts already `known`."""
    over, place = table.over, table.place
    hidden_by = place[over[card]] if table.face_down >> card & 1 else 0
    if IS_KING[card]:
        return hidden_by or _no_way_out(table, card, known)

    target = card + 1
    if over[target] != NOTHING:
        # A card dealt onto its own face-down target is its own obstacle, and so never moves.
        return hidden_by if hidden_by & known else place[over[target]]
    if hidden_by:
        return hidden_by

    # The target is free, but is of no use while it is in the pile that the card would carry.
    chain = 0
    while (above := over[card]) != NOTHING:
        card = above
        chain |= place[card]
    return chain if card == target else 0


def no_space(table: Table, known: Facts = 0) -> Facts:
    """The facts that keep all seven columns occupied; 0 if one is empty."""
    if NOTHING in table.bottoms:
        return 0
    facts = 0
    for card in table.bottoms:
        facts |= table.place[card]
    if table.suits_leave:
        for card in table.bottoms:
            if IS_KING[card]:
                facts |= _suit_unfinished(table, card, known | facts)
    return facts


def _no_way_out(table: Table, king: int, known: Facts) -> Facts:
    facts = no_space(table, known)
    if facts and table.suits_leave:
        facts |= _suit_unfinished(table, king, known | facts)
    return facts


def _suit_unfinished(table: Table, king: int, known: Facts) -> Facts:
    """One fact that keeps a King from leaving the table: a card of its suit astray, or one on its Ace."""
    if astray := table.facts & SUIT_ASTRAY[king]:
        astray = astray & known or astray
        return astray & -astray
    return table.place[table.over[king - 12]]
