"""Progress towards a win, and the score of one."""

from itertools import pairwise

from scorpion_core.rules.cards import NEXT_HIGHER
from scorpion_core.rules.position import COLUMNS, OPENING_HIDDEN, Position

WON = 100
#: A split is the time at which a racer's progress first reaches a multiple of this.
QUARTER = 25
FASTEST_RANKED_MOVE_MS = 250

_LINKS = frozenset((higher, card) for card, higher in NEXT_HIGHER.items())
_LINKS_IN_A_SUIT, _FOR_A_SUIT, _FOR_A_TURNED_CARD = 12, 4, 3
_FOR_TURNING_ALL = _FOR_A_TURNED_CARD * sum(OPENING_HIDDEN)


def progress(position: Position) -> int:
    """From 0 to 100, counting only what the player can see."""
    return progress_from(position, [column_points(position, index) for index in range(COLUMNS)])


def progress_from(position: Position, points: list[int]) -> int:
    """The same, for a caller who keeps each column's points, since a move changes only two."""
    return _FOR_TURNING_ALL + (_LINKS_IN_A_SUIT + _FOR_A_SUIT) * len(position.cleared) + sum(points)


def column_points(position: Position, index: int) -> int:
    """What a column has earned, less what its face-down cards have yet to."""
    column, down = position.columns[index], position.hidden[index]
    links = len(_LINKS.intersection(pairwise(column[down:])))
    is_whole_suit = links == _LINKS_IN_A_SUIT and len(column) == 13
    return links + _FOR_A_SUIT * is_whole_suit - _FOR_A_TURNED_CARD * down


def cards_to_place(position: Position) -> int:
    """How many do not yet lie, face up, on the next higher card of their suit. Kings never do."""
    columns = zip(position.columns, position.hidden, strict=True)
    links = sum(len(_LINKS.intersection(pairwise(column[down:]))) for column, down in columns)
    return len(_LINKS) - _LINKS_IN_A_SUIT * len(position.cleared) - links


def score(moves: int, elapsed_ms: int) -> int:
    return 5_000_000 // (10 * moves + elapsed_ms // 1000)
