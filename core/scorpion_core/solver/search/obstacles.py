"""Why a card cannot move, as facts that keep it from moving for as long as they hold.

Each function gives 0 if nothing is in the way. Given a choice it prefers facts that are already
`known`, because a nogood with fewer facts refutes more positions.
"""

from scorpion_core.solver.search.facts import SUIT_AWAY, Facts
from scorpion_core.solver.search.table import NOTHING, Table
from scorpion_core.solver.steps import IS_KING


def target_obstacle(table: Table, card: int, known: Facts = 0) -> Facts:
    """What keeps a card that is away from going onto its target."""
    over, place = table.over, table.place
    hidden_by = place[over[card]] if table.face_down >> card & 1 else 0
    target = card + 1
    if over[target] != NOTHING:
        # A card dealt onto its own face-down target is its own obstacle.
        return hidden_by if hidden_by & known else place[over[target]]
    if hidden_by:
        return hidden_by

    # The target is free, but is of no use while it is in the pile that the card would carry.
    chain = 0
    while (above := over[card]) != NOTHING:
        card = above
        chain |= place[card]
    return chain if card == target else 0


def space_obstacle(table: Table, card: int, known: Facts = 0) -> Facts:
    """What keeps a card from going into a space and, if it is a King, from leaving with its suit."""
    if table.face_down >> card & 1:
        return table.place[table.over[card]]
    if NOTHING in table.bottoms:
        return 0
    facts = 0
    for bottom in table.bottoms:
        facts |= table.place[bottom]
    if table.suits_leave:
        for king in (*table.bottoms, card):
            if IS_KING[king]:
                facts |= _suit_unfinished(table, king, known | facts)
    return facts


def _suit_unfinished(table: Table, king: int, known: Facts) -> Facts:
    """One fact that keeps a King on the table: a card of its suit is away, or one lies on its Ace."""
    if away := table.facts & SUIT_AWAY[king]:
        away = away & known or away
        return away & -away
    return table.place[table.over[king - 12]]
