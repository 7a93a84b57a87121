"""A lock is a set of cards, each of which cannot move until another of them has.

None can be the first, and each has to move for a win, so a position with a lock is lost. A lock rests
on no unseen card, so it holds however those lie.
"""

from collections.abc import Iterable, Iterator, Set
from itertools import pairwise
from typing import Literal, TypeAlias

from msgspec import Struct

from scorpion_core.rules.cards import FULL_SUITS, NEXT_HIGHER, Card
from scorpion_core.rules.position import Position
from scorpion_core.rules.rule_sets import RULE_SETS
from scorpion_core.solver.unseen import Unseen

#: Stands in a lock like a card, and "moves" when a column is emptied.
SPACE = "space"

Reason: TypeAlias = Literal[
    "face_down",  # The card itself is.
    "target_covered",
    "target_face_down",
    "target_unseen",  # So it is face down, in one column or another.
    "target_in_pile",  # The card would carry its own target along.
    "needs_space",
    "no_space",  # Of SPACE.
]


class Wait(Struct, frozen=True):
    reason: Reason
    #: One of these has to move first.
    blockers: tuple[str, ...]


Lock: TypeAlias = dict[str, Wait]


def locks_in(position: Position, unseen: Unseen) -> Iterator[Lock]:
    """Locks that have no card to spare. There are none if the position has no lock at all."""
    layout = _Layout(position, unseen)
    widest = layout.lock_among(layout.unsettled)
    members = list(widest)
    # Which cards are left depends on which are dropped first.
    for start in range(0, len(members), 3):
        lock = widest
        for card in members[start:] + members[:start]:
            if card in lock:
                lock = layout.lock_among(other for other in lock if other != card) or lock
        yield lock


class _Layout:
    """Looks up an unseen card only by its place, and never by its name."""

    def __init__(self, position: Position, unseen: Unseen) -> None:
        self._position, self._unseen = position, unseen
        #: By card, all that lie on it.
        self._piles: dict[Card, tuple[Card, ...]] = {}
        #: By face-down card, the first face-up card of its column.
        self._hidden_by: dict[Card, Card] = {}
        #: Cards on their targets, and Kings at the bottom. They move only if there is a space.
        self._settled: set[Card] = set()
        for column, down in zip(position.columns, position.hidden, strict=True):
            self._piles.update((card, column[row + 1 :]) for row, card in enumerate(column))
            self._hidden_by.update((card, column[down]) for card in column[:down])
            self._settled.update(b for a, b in pairwise(column[down:]) if NEXT_HIGHER.get(b) == a)
            if column and column[0][0] == "K" and column[0] not in unseen:
                self._settled.add(column[0])
        self.unsettled = [SPACE, *(c for c in self._piles if c not in self._settled and c not in unseen)]

    def lock_among(self, cards: Iterable[str]) -> Lock:
        """The widest lock that these hold. It is empty if there is none."""
        members = dict.fromkeys(cards).keys()
        while True:
            lock = {card: wait for card in members if (wait := self._wait(card, members))}
            if len(lock) == len(members):
                return lock if lock.keys() - {SPACE} else {}
            members = lock.keys()

    def _wait(self, card: str, stuck: Set[str]) -> Wait | None:
        if card == SPACE:
            return self._space_wait(stuck)
        if (cover := self._hidden_by.get(card)) and cover in stuck:
            return Wait("face_down", (cover,))
        if card not in NEXT_HIGHER:
            suit = self._suit_blockers(card, stuck)
            return Wait("needs_space", (SPACE, *suit)) if SPACE in stuck and suit is not None else None
        wait = self._target_wait(card, stuck)
        if wait and RULE_SETS[self._position.rules].any_card_fills:
            return Wait(wait.reason, (*wait.blockers, SPACE)) if SPACE in stuck else None
        return wait

    def _target_wait(self, card: Card, stuck: Set[str]) -> Wait | None:
        target = NEXT_HIGHER[card]
        if target in self._unseen:
            covers = self._unseen_blockers(stuck)
            return Wait("target_unseen", covers) if covers else None
        if (cover := self._hidden_by.get(target)) and cover in stuck:
            return Wait("target_face_down", (cover,))
        pile = self._piles[card]
        if target in pile and (between := self._blockers(pile[: pile.index(target) + 1], stuck)):
            return Wait("target_in_pile", between)
        if (above := self._piles.get(target)) and above[0] in stuck:
            return Wait("target_covered", (above[0],))
        return None

    def _space_wait(self, stuck: Set[str]) -> Wait | None:
        if not all(self._position.columns):
            return None
        blockers: list[str] = []
        for bottom, *_ in self._position.columns:
            found = self._blockers([bottom], stuck)
            if bottom in self._settled and self._hidden_by.get(bottom) not in stuck:
                found = self._suit_blockers(bottom, stuck)
            if found is None:
                return None
            blockers += found
        return Wait("no_space", tuple(blockers))

    def _blockers(self, cards: Iterable[Card], stuck: Set[str]) -> tuple[Card, ...] | None:
        """What keeps all these cards where they lie; None if one of them may move."""
        blockers = []
        for card in cards:
            if (cover := self._hidden_by.get(card)) and cover in stuck:
                blockers.append(cover)
            elif card in stuck:
                blockers.append(card)
            elif card not in self._settled:
                return None
        return tuple(dict.fromkeys(blockers))

    def _unseen_blockers(self, stuck: Set[str]) -> tuple[Card, ...]:
        """What keeps every unseen card face down; nothing if one may come up."""
        if self._unseen.intersection(self._position.reserve):
            return ()
        covers = tuple(dict.fromkeys(by for card, by in self._hidden_by.items() if card in self._unseen))
        return covers if all(cover in stuck for cover in covers) else ()

    def _suit_blockers(self, king: Card, stuck: Set[str]) -> tuple[Card, ...] | None:
        """What keeps a King from leaving the table with its suit; None if it may."""
        if not RULE_SETS[self._position.rules].suits_leave:
            return ()
        suit = FULL_SUITS[king[1]][1:]
        on_ace = () if suit[-1] in self._unseen else self._piles.get(suit[-1], ())[:1]
        covers = (self._hidden_by.get(card, card) for card in suit if card not in self._unseen)
        if blocker := next((card for card in (*suit, *on_ace, *covers) if card in stuck), None):
            return (blocker,)
        return self._unseen_blockers(stuck) or None if self._unseen.intersection(suit) else None
