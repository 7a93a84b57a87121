"""A probe is a few moves whose last one shows a card that the bot has not seen."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import TypeAlias

from scorpion_core.knowledge import Knowledge
from scorpion_core.rules.cards import NEXT_HIGHER
from scorpion_core.rules.moves import CARD_MOVES, RESERVE, IllegalMoveError, legal_moves, outcome_of
from scorpion_core.rules.position import Position

Moves: TypeAlias = tuple[str, ...]

#: Enough for any real choice; `wasp` with several spaces would offer thousands.
_MOST_TRAILS = 150


def direct_probes(known: Knowledge) -> list[Moves]:
    """Shortest first, the probes in which each move uses the card or space that the one before freed."""
    probes: list[Moves] = []
    trails: list[tuple[Position, Moves]] = [(known.position, (m,)) for m in forward_moves(known.position)]
    for position, moves in trails:
        outcome = outcome_of(position, moves[-1])
        if known.is_news(outcome.turned):
            probes.append(moves)
        elif outcome.source is not None and len(trails) < _MOST_TRAILS:
            trails += (
                (outcome.position, (*moves, move))
                for move in forward_moves(outcome.position)
                if move != RESERVE and CARD_MOVES[move][1] == outcome.source
            )
    return probes


def forward_moves(position: Position) -> list[str]:
    """The legal moves but for those that shift a whole column or break a run, so that none can circle."""
    settled = {column[0] for column in position.columns if column}
    for column, down in zip(position.columns, position.hidden, strict=True):
        settled.update(card for under, card in pairwise(column[down:]) if NEXT_HIGHER.get(card) == under)
    return [
        move
        for move in legal_moves(position)
        if move == RESERVE or position.columns[CARD_MOVES[move][1]] or CARD_MOVES[move][0] not in settled
    ]


def until_news(known: Knowledge, line: Iterable[str]) -> Iterator[str]:
    """The part of a line that does not depend on what the unseen cards are."""
    position = known.position
    for move in line:
        yield move
        outcome = outcome_of(position, move)
        if known.is_news(outcome.turned):
            return
        position = outcome.position


def is_probe(known: Knowledge, moves: Moves) -> bool:
    position = known.position
    for count, move in enumerate(moves, 1):
        try:
            outcome = outcome_of(position, move)
        except IllegalMoveError:
            return False
        if known.is_news(outcome.turned):
            return count == len(moves)
        position = outcome.position
    return False
