"""One player's game: a position, with undo and restart."""

from msgspec import Struct

from scorpion_core.rules.cards import Card
from scorpion_core.rules.moves import CARD_MOVES, RESERVE, IllegalMoveError, outcome_of
from scorpion_core.rules.position import Position

UNDO = "undo"
RESTART = "restart"

#: Every action, mapped to itself, so that thousands of games can share one copy of each string.
ACTIONS: dict[str, str] = {action: action for action in (*CARD_MOVES, RESERVE, UNDO, RESTART)}


class Kept(Struct, frozen=True, gc=False):
    """A move that has not been taken back."""

    move: str
    turned: tuple[Card, ...]
    #: The column to carry the cards back to or, where a move did more than that, the whole earlier
    #: position. A position for every move would be most of a server's memory.
    back: int | Position


class Game(Struct, gc=False):
    opening: Position
    position: Position
    line: list[Kept]

    @classmethod
    def start(cls, opening: Position) -> "Game":
        return cls(opening, opening, [])

    @property
    def kept_moves(self) -> tuple[str, ...]:
        return tuple(kept.move for kept in self.line)

    def act(self, action: str) -> None:
        """Make a move, undo or restart; or raise IllegalMoveError and change nothing."""
        if action == UNDO:
            if not self.line:
                raise IllegalMoveError("nothing_to_undo")
            self.position = _take_back(self.position, self.line.pop())
        elif action == RESTART:
            self.position = self.opening
            self.line.clear()
        else:
            before = self.position
            outcome = outcome_of(before, action)
            self.position = outcome.position
            source = outcome.source
            back = source if source is not None and self.position.cleared == before.cleared else before
            self.line.append(Kept(ACTIONS[action], outcome.turned, back))


def _take_back(position: Position, kept: Kept) -> Position:
    source = kept.back
    if isinstance(source, Position):
        return source
    card, target = CARD_MOVES[kept.move]
    columns, hidden = list(position.columns), position.hidden
    row = columns[target].index(card)
    columns[source] += columns[target][row:]
    columns[target] = columns[target][:row]
    if kept.turned:
        hidden = (*hidden[:source], hidden[source] + 1, *hidden[source + 1 :])
    return Position(position.rules, tuple(columns), hidden, position.reserve, position.cleared)
