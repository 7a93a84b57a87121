"""A position as a set of facts, each one bit of an integer.

A card is *home* when it lies on its face-up target, the next higher card of its suit; a King is home
at the bottom of a column. Any other card is *astray*. The only move that an astray card has takes it
home, and a card at home has none that changes what it lies on. So within one game "this card is
astray" also says what the card lies on: whatever it lay on at the start. Only the three reserve cards
may land in different places, and they get a further fact for that.
"""

from typing import TypeAlias

from scorpion_core.solver.steps import CARDS

Facts: TypeAlias = int

ASTRAY: tuple[Facts, ...] = tuple(1 << card for card in range(CARDS))
HOME: tuple[Facts, ...] = tuple(fact << CARDS for fact in ASTRAY)
ANY_ASTRAY: Facts = sum(ASTRAY)

#: By card: the Ace to the Queen of its suit are astray.
SUIT_ASTRAY: tuple[Facts, ...] = tuple(sum(ASTRAY[card - card % 13 :][:12]) for card in range(CARDS))


def landed(column: int, support: int) -> Facts:
    """The reserve card for this column was dealt onto this card, or onto the floor."""
    return 1 << (2 * CARDS + column * (CARDS + 1) + support)
