"""Whether a layout is another deal in disguise."""

from collections import Counter
from collections.abc import Iterable
from itertools import pairwise, permutations

from scorpion_core.rules.board import Board
from scorpion_core.rules.cards import FACE_DOWN, RANKS, SUITS
from scorpion_core.rules.position import Position

#: Of an opening's 37 face-up cards. A swap displaces two, and an unrelated deal has about 10 in place:
#: 14 once in some thousands, and each one more is about ten times as rare.
ALIKE_FROM = 19
#: Of an opening's 30 pairs of face-up neighbours. A swap parts four at most, and unrelated deals share three.
SHARED_PAIRS_FROM = 10
SKETCH_BYTES = 2 * len(RANKS) ** 2 // 8 + 1


def is_like(position: Position, seen: Board) -> bool:
    return cards_in_place(position, seen) >= ALIKE_FROM


def cards_in_place(position: Position, seen: Board) -> int:
    """How many of a board's face-up cards lie in `position` as they do there.

    Suits may be renamed, and each column may stand anywhere, shifted up or down. A `Board` has no face-down
    card, so the answer cannot tell of one.
    """
    places = {
        card: (index, row) for index, column in enumerate(position.columns) for row, card in enumerate(column)
    }

    def in_place(column: tuple[str, ...], renamed: dict[str, str]) -> int:
        shifts = Counter(
            (place[0], place[1] - row)
            for row, card in enumerate(column)
            if card != FACE_DOWN and (place := places.get(card[0] + renamed[card[1]]))
        )
        return max(shifts.values(), default=0)

    renamings = (dict(zip(SUITS, suits, strict=True)) for suits in permutations(SUITS))
    return max(sum(in_place(column, renamed) for column in seen.columns) for renamed in renamings)


def sketch_of(columns: Iterable[tuple[str, ...]]) -> int:
    """A bit for each kind of pair of neighbours: their ranks, and whether they are of one suit.

    No renaming of suits or moving of columns changes it, so it finds a few deals worth comparing among many.
    """
    pairs = {
        2 * (len(RANKS) * RANKS.index(upper[0]) + RANKS.index(lower[0])) + (upper[1] == lower[1])
        for column in columns
        for upper, lower in pairwise(column)
        if FACE_DOWN not in (upper, lower)
    }
    return sum(1 << pair for pair in pairs)


def may_be_alike(sketch: int, other: int) -> bool:
    return (sketch & other).bit_count() >= SHARED_PAIRS_FROM
