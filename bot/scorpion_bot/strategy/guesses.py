"""Guesses at where the unseen cards lie, put to the solver."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import permutations
from random import Random

from scorpion_core.knowledge import Knowledge
from scorpion_core.rules.cards import Card
from scorpion_core.solver.solve import Oracle, solve
from scorpion_core.solver.unseen import relabel

#: Up to this many unseen cards, no order of them is guessed twice.
_FEW = 6


class Guess:
    """It answers for the knowledge that it was made from, and for any that has only kept more moves."""

    def __init__(self, known: Knowledge, cards: dict[Card, Card], budget: int) -> None:
        #: For each stand-in, the card that is taken to lie in its place.
        self._cards = cards
        #: For each question to the solver. A guess that needs more counts as lost.
        self._budget = budget
        self._start = len(known.kept)
        self._oracle = Oracle(relabel(known.position, cards), budget)

    def wins(self, known: Knowledge, after: Sequence[str] = ()) -> bool:
        return self._oracle.wins((*known.kept[self._start :], *after))

    def winning_line(self, known: Knowledge) -> tuple[str, ...]:
        # Spelling out a natural line can take longer than learning that there is one.
        return solve(relabel(known.position, self._cards), 10 * self._budget).moves

    def sound_moves(self, known: Knowledge) -> int:
        """How many of the kept moves leave the game winnable, for a guess that wins from the opening."""
        counts = range(1, len(known.kept) + 1)
        return bisect_left(counts, True, key=lambda count: not self._oracle.wins(known.kept[:count]))


def guesses(known: Knowledge, chance: Random, count: int, budget: int) -> Iterator[Guess]:
    unseen = known.unseen
    orders: Iterator[Sequence[Card]]
    if len(unseen) <= _FEW:
        every_order = list(permutations(unseen))
        orders = iter(chance.sample(every_order, min(count, len(every_order))))
    else:
        orders = (chance.sample(unseen, len(unseen)) for _ in range(count))
    return (Guess(known, dict(zip(unseen, order, strict=True)), budget) for order in orders)
