"""Whether a layout is another deal in disguise."""

from collections import Counter
from itertools import permutations

from scorpion_core.rules.board import Board
from scorpion_core.rules.cards import FACE_DOWN, SUITS
from scorpion_core.rules.position import Position

#: Of an opening's 37 face-up cards. A swap displaces two, and an unrelated deal has about 10 in place:
#: 14 once in some thousands, and each one more is about ten times as rare.
ALIKE_FROM = 19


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
