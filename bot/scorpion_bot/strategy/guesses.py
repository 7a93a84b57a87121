"""Guesses at where the unseen cards lie, put to the solver."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import accumulate, permutations
from random import Random

from scorpion_core.knowledge import Knowledge
from scorpion_core.rules.cards import Card
from scorpion_core.rules.moves import play
from scorpion_core.solver.solve import is_winnable, solve
from scorpion_core.solver.unseen import relabel

#: Up to this many unseen cards, no order of them is guessed twice.
_FEW = 6


@dataclass(frozen=True, slots=True)
class Guess:
    #: For each stand-in, the card that is taken to lie in its place.
    cards: dict[Card, Card]
    #: For each question to the solver. A guess that needs more counts as lost.
    budget: int

    def wins(self, known: Knowledge, after: Sequence[str] = ()) -> bool:
        return is_winnable(reduce(play, after, relabel(known.position, self.cards)), self.budget)

    def winning_line(self, known: Knowledge) -> tuple[str, ...]:
        # Spelling out a natural line can take longer than learning that there is one.
        return solve(relabel(known.position, self.cards), 10 * self.budget).moves

    def sound_moves(self, known: Knowledge) -> int:
        """How many of the kept moves leave the game winnable, given that the opening is."""
        positions = list(accumulate(known.kept, play, initial=relabel(known.opening, self.cards)))
        return bisect_left(positions[1:], True, key=lambda position: not is_winnable(position, self.budget))


def guesses(known: Knowledge, chance: Random, count: int, budget: int) -> Iterator[Guess]:
    unseen = known.unseen
    orders: Iterator[Sequence[Card]]
    if len(unseen) <= _FEW:
        every_order = list(permutations(unseen))
        orders = iter(chance.sample(every_order, min(count, len(every_order))))
    else:
        orders = (chance.sample(unseen, len(unseen)) for _ in range(count))
    return (Guess(dict(zip(unseen, order, strict=True)), budget) for order in orders)
