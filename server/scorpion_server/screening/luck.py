"""A sequential test of whether a player knows the hidden cards.

Each move that shows a new card is a guess: it leaves the game winnable, or not. To a fair player the real
arrangement of the unseen cards is just one more among those drawn here, so it is no likelier than they are
to be one in which the guess is lucky.

The arrangements agree with all that is known by then: the cards seen, that the deal was picked as winnable
and for its grade, and how earlier guesses went. If a guess is lucky in a share p of them, the real one
included, it scores `0.2 + 0.8 / p` when lucky, 0.2 when not, and 1 if it goes the same way in all. The mean
is 1 however well the player chooses. A game's factor is the product of its scores.

Game by game, the evidence becomes `(evidence + 1) * factor`. That is the Shiryaev-Roberts test, in which a
long fair past hides nothing. Unfinished games count too, since players leave their unlucky ones. The bound
ignores the little that an opponent's progress says of the deal, and that the solver may give up.
"""

from collections.abc import Iterable
from itertools import islice
from random import Random
from typing import NamedTuple, TypeAlias

from scorpion_core.levels import Grade
from scorpion_core.rules.cards import Card
from scorpion_core.rules.game import RESTART, UNDO, Game
from scorpion_core.rules.moves import play
from scorpion_core.rules.position import Position
from scorpion_core.solver.grading import grade_of
from scorpion_core.solver.solve import is_winnable
from scorpion_core.solver.unseen import concealed_cards, relabel

#: A fair player's evidence reaches this within n games with a chance of at most n / THRESHOLD.
THRESHOLD = 10_000

#: Arrangements weighed for a guess. With k of them the evidence grows about k / (k + 1) as fast as with all.
_SAMPLE = 3
_TRIES = 30
#: The share of the evidence that rides on each guess. With all of it, one slip would clear a cheat.
_STAKE = 0.8
_POSITIONS = 2000

#: An arrangement: for each unseen card, the one that lies in its place.
_Names: TypeAlias = dict[Card, Card]


class _Fact(NamedTuple):
    line: tuple[str, ...]
    position: Position
    winnable: bool

    def leads_to(self, line: tuple[str, ...]) -> bool:
        return line[: len(self.line)] == self.line


def luck_of(
    opening: Position, actions: Iterable[str], chance: Random, *, proved: bool, grade: Grade | None
) -> float:
    """The factor by which a game multiplies the evidence. Its mean is 1 under every fair strategy."""
    game, deals, factor = Game.start(opening), _PossibleDeals(opening, chance, proved, grade), 1.0
    for action in actions:
        before = game.position
        game.act(action)
        if action in (UNDO, RESTART) or set(deals.unseen).isdisjoint(game.line[-1].turned):
            continue
        if len(deals.unseen) == 1:
            break
        if not deals.is_lost(line := game.kept_moves):
            lucky = _can_win(game.position)
            factor *= _bet(deals, before, action, lucky)
            deals.learn(_Fact(line, game.position, lucky))
        deals.see(game.line[-1].turned)
    return factor


def evidence_of(factors: Iterable[float]) -> float:
    """Shiryaev and Roberts's sum over every game at which cheating may have begun. Oldest first."""
    evidence = 0.0
    for factor in factors:
        evidence = (evidence + 1) * factor
    return evidence


def _bet(deals: "_PossibleDeals", before: Position, move: str, lucky: bool) -> float:
    alike: list[_Names] = []
    unlike: list[_Names] = []
    for names in deals.sample():
        (alike if _can_win(play(relabel(before, names), move)) == lucky else unlike).append(names)
    # Grading is slow, and mostly the guess goes the same way in all, so it comes last.
    if not (unlike_count := deals.count_of_the_grade(unlike)):
        return 1
    if not lucky:
        return 1 - _STAKE
    lucky_count = 1 + deals.count_of_the_grade(alike)
    return 1 - _STAKE + _STAKE * (lucky_count + unlike_count) / lucky_count


class _PossibleDeals:
    """Those that agree with the cards seen, with how the deal was picked, and with the earlier guesses."""

    def __init__(self, opening: Position, chance: Random, proved: bool, grade: Grade | None) -> None:
        self._opening, self._chance, self._grade = opening, chance, grade
        self._facts = [_Fact((), opening, True)] if proved else []
        self.unseen = concealed_cards(opening)

    def see(self, cards: tuple[Card, ...]) -> None:
        self.unseen = [card for card in self.unseen if card not in cards]

    def learn(self, new: _Fact) -> None:
        # A win from here is a win from every position on the way.
        self._facts = [new, *(old for old in self._facts if not (new.winnable and old.leads_to(new.line)))]

    def is_lost(self, line: tuple[str, ...]) -> bool:
        return any(not fact.winnable and fact.leads_to(line) for fact in self._facts)

    def sample(self) -> list[_Names]:
        """Of any grade."""
        orders = (self._chance.sample(self.unseen, len(self.unseen)) for _ in range(_TRIES))
        drawn = (dict(zip(self.unseen, order, strict=True)) for order in orders)
        return list(islice(filter(self._fits_the_facts, drawn), _SAMPLE))

    def count_of_the_grade(self, sample: list[_Names]) -> int:
        return sum(
            not self._grade or grade_of(relabel(self._opening, each)) == self._grade for each in sample
        )

    def _fits_the_facts(self, names: _Names) -> bool:
        return all(_can_win(relabel(fact.position, names)) == fact.winnable for fact in self._facts)


def _can_win(position: Position) -> bool:
    return is_winnable(position, _POSITIONS)
