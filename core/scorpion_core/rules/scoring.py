"""Progress towards a win, and the score of one."""

from itertools import pairwise

from scorpion_core.rules.cards import NEXT_HIGHER
from scorpion_core.rules.position import OPENING_HIDDEN, Position, finished_suits

WON = 100
FASTEST_RANKED_MOVE_MS = 250

_LINKS = frozenset((higher, card) for card, higher in NEXT_HIGHER.items())
_FACE_DOWN_CARDS = sum(OPENING_HIDDEN)


def progress(position: Position) -> int:
    """From 0 to 100, counting only what the player can see."""
    links = 12 * len(position.cleared)
    for column, down in zip(position.columns, position.hidden, strict=True):
        links += len(_LINKS.intersection(pairwise(column[down:])))
    turned = _FACE_DOWN_CARDS - sum(position.hidden)
    return links + 3 * turned + 4 * len(finished_suits(position))


def score(moves: int, elapsed_ms: int) -> int:
    return 5_000_000 // (10 * moves + elapsed_ms // 1000)
