"""Cards and moves as the searches number them, and the way back to text."""

from collections.abc import Iterable
from typing import TypeAlias

from scorpion_core.rules.cards import DECK, NEXT_HIGHER, Card
from scorpion_core.rules.moves import RESERVE, play
from scorpion_core.rules.position import Position

#: A card's number is its place in the deck, so the card that it lands on is the next number.
NUMBER: dict[Card, int] = {card: number for number, card in enumerate(DECK)}
CARDS = len(DECK)
IS_KING = tuple(card[0] == "K" for card in DECK)

#: A card and the index of the column that it goes to, or one of the two destinations below.
Step: TypeAlias = tuple[int, int]
ONTO_TARGET = -1
INTO_ANY_SPACE = -2
DEAL_RESERVE: Step = (-1, -1)


def spell_step(position: Position, step: Step) -> str:
    if step == DEAL_RESERVE:
        return RESERVE
    card, column = DECK[step[0]], step[1]
    if column == INTO_ANY_SPACE:
        column = position.columns.index(())
    elif column == ONTO_TARGET:
        target = NEXT_HIGHER[card]
        column = next(index for index, cards in enumerate(position.columns) if target in cards)
    return f"{card}>{column + 1}"


def spell_line(position: Position, steps: Iterable[Step]) -> tuple[str, ...]:
    """The steps as moves. The rules judge each one on the way, so an illegal line cannot get out."""
    moves = []
    for step in steps:
        moves.append(spell_step(position, step))
        position = play(position, moves[-1])
    return tuple(moves)
