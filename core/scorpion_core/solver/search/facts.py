"""A position as a set of facts, each one bit of an integer.

Within one game a card lies in one of three places:

- *astray*, on whatever it lay on when the search began;
- *home*, on its face-up target, the next higher card of its suit (a King, at the bottom of a column);
- *parked*, at the bottom of a column although it is no King, which only `wasp` allows.

So a fact about a card says what the card lies on. Only the three reserve cards may be astray in
different places, and they get a further fact for that. A suit that has left has no facts.
"""

from typing import TypeAlias

from scorpion_core.solver.steps import CARDS

Facts: TypeAlias = int

ASTRAY: tuple[Facts, ...] = tuple(1 << card for card in range(CARDS))
HOME: tuple[Facts, ...] = tuple(fact << CARDS for fact in ASTRAY)
PARKED: tuple[Facts, ...] = tuple(fact << CARDS for fact in HOME)
ANY_ASTRAY: Facts = sum(ASTRAY)
ANY_AWAY: Facts = ANY_ASTRAY | sum(PARKED)

#: By King: the Ace to the Queen of its suit are astray or parked.
SUIT_AWAY: dict[int, Facts] = {
    king: sum(ASTRAY[king - 12 : king] + PARKED[king - 12 : king]) for king in range(12, CARDS, 13)
}

_THREE_PLACES = ASTRAY[0] | HOME[0] | PARKED[0]


def landed(column: int, support: int) -> Facts:
    """The reserve card for this column was dealt onto this card, or onto the floor."""
    return 1 << (3 * CARDS + column * (CARDS + 1) + support)


def cards_named(facts: Facts) -> int:
    """A bit for each card that the facts are about."""
    return (facts | facts >> CARDS | facts >> 2 * CARDS) & ANY_ASTRAY


def every_place(cards: int) -> Facts:
    return cards * _THREE_PLACES
