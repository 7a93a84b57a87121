"""A position as a player sees it."""

from msgspec import Struct

from scorpion_core.rules.cards import FACE_DOWN
from scorpion_core.rules.position import Position, finished_suits


class Board(Struct, frozen=True, gc=False):
    """A position, as a player sees it. Each action carries a whole one, so a client needs no history.

    - `columns`: Seven lists of cards, each from its deepest card, with `"??"` for a face-down one.
    - `reserve`: How many cards the reserve holds.
    - `finished`: The letters of the finished suits.
    """

    columns: tuple[tuple[str, ...], ...]
    reserve: int
    finished: tuple[str, ...]


def board_of(position: Position) -> Board:
    hidden = position.hidden
    columns = [
        (FACE_DOWN,) * down + column[down:] if (down := hidden[index]) else column
        for index, column in enumerate(position.columns)
    ]
    return Board(tuple(columns), len(position.reserve), tuple(finished_suits(position)))
