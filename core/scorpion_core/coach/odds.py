"""A move's odds: of the arrangements of the unseen cards that can be won, the share that it keeps so.

They assume perfect play afterwards. The arrangements are the same for any two positions that look the same.
"""

from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from math import factorial

from scorpion_core.rules.moves import CARD_MOVES, RESERVE, is_shift, legal_moves, play
from scorpion_core.rules.position import Position
from scorpion_core.rules.rule_sets import RULE_SETS
from scorpion_core.solver.budget import Budget
from scorpion_core.solver.solve import can_win
from scorpion_core.solver.unseen import Unseen, arrangements

#: How many winnable arrangements are weighed, and how many arrangements may be tried to find them.
_SAMPLE, _TRIES = 120, 2000
#: For rules that are slow to solve.
_SLOW_SAMPLE, _SLOW_TRIES = 40, 200
#: Where those tries find no win at all, the search for one goes on this many times as long.
_PERSISTENCE = 20
#: How far from 0 and from 1 the odds stay where only arrangements beyond the sample can tell against them.
_SLIGHT = 0.001
#: Setting an arrangement up takes about as long as this many positions.
_FEE = 5


class Odds:
    """The odds of the moves in one position. Everything here raises BudgetSpentError where it cannot tell."""

    def __init__(self, position: Position, unseen: Unseen, budget: Budget) -> None:
        self._position, self._unseen, self._budget = position, unseen, budget
        is_slow = RULE_SETS[position.rules].is_slow_to_solve
        self._size, self._tries = (_SLOW_SAMPLE, _SLOW_TRIES) if is_slow else (_SAMPLE, _TRIES)
        self._known: dict[Position, bool] = {}

    @cached_property
    def sample(self) -> list[Position]:
        """Arrangements in which the position can be won. Empty if it looks lost."""
        candidates = self._arrangements(self._tries * _PERSISTENCE)
        found = list(islice(filter(self._wins, islice(candidates, self._tries)), self._size))
        return found or list(islice(filter(self._wins, candidates), 1))

    def of(self, move: str) -> float:
        """The sample must not be empty."""
        kept = sum(self._wins(play(each, move)) for each in self.sample)
        if kept == len(self.sample) and not self._is_sample_whole():
            return 1 - _SLIGHT
        if kept:
            return round(kept / len(self.sample), 3)
        # Odds of 0 make a mistake, so they get a longer look.
        return _SLIGHT if self._may_win_after(move) else 0.0

    def best(self, favourite: str) -> str:
        """The move with the highest odds: this one, unless another beats it."""
        best, lost = favourite, {each for each in self.sample if not self._wins(play(each, favourite))}
        for move in _distinct_moves(self._position):
            # What the best move so far loses is the likeliest to show early that this one is no better.
            suspects = sorted(self.sample, key=lost.__contains__, reverse=True)
            losses = list(islice((each for each in suspects if not self._wins(play(each, move))), len(lost)))
            if len(losses) < len(lost):
                best, lost = move, set(losses)
        return best

    def is_hopeless(self, move: str) -> bool:
        """Whether the move has odds of 0 in a position that may be won. It seldom needs a sample."""
        return not self._may_win_after(move) and any(map(self._wins, self._arrangements(self._tries)))

    def _is_sample_whole(self) -> bool:
        """Whether it has every arrangement that can be won. Else a rare one may lose, even the real one."""
        count = factorial(len(self._unseen))
        return count <= self._size or (count <= self._tries and len(self.sample) < self._size)

    def _may_win_after(self, move: str) -> bool:
        return any(self._wins(play(each, move)) for each in self._arrangements(self._tries))

    def _arrangements(self, count: int) -> Iterator[Position]:
        return islice(arrangements(self._position, self._unseen), count)

    def _wins(self, position: Position) -> bool:
        if position not in self._known:
            self._budget.left -= _FEE
            self._known[position] = can_win(position, self._budget)
        return self._known[position]


def _distinct_moves(position: Position) -> list[str]:
    """In the order in which equals are preferred: builds, moves into spaces, the reserve, shifts."""
    moves: dict[tuple[int, str, int], str] = {}
    for move in legal_moves(position):
        if move == RESERVE:
            moves[2, move, 0] = move
            continue
        card, column = CARD_MOVES[move]
        order = 0 if position.columns[column] else 3 if is_shift(position, move) else 1
        # Spaces that the reserve will not reach are all alike.
        moves.setdefault((order, card, min(column, len(position.reserve))), move)
    return [moves[key] for key in sorted(moves)]
