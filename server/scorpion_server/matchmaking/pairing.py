"""Who in the queue should race whom."""

from bisect import bisect_left, insort
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from scorpion_core.levels import LEVELS
from scorpion_core.rules.position import RuleSet
from scorpion_server.cluster.coordinator import Ticket

FIRST_WINDOW = 100
WIDENING_PER_SECOND = 40


class _Terms(NamedTuple):
    rated: bool
    rules: RuleSet | None
    is_bot: bool
    accepts_bots: bool

    @classmethod
    def of(cls, ticket: Ticket) -> "_Terms":
        return cls(ticket.rated, ticket.rules, ticket.is_bot, ticket.accepts_bots)

    def agree_with(self, other: "_Terms") -> bool:
        return (
            self.rated == other.rated
            and (self.rules == other.rules or None in (self.rules, other.rules))
            and (self.accepts_bots or not other.is_bot)
            and (other.accepts_bots or not self.is_bot)
        )


class _Pool:
    """Tickets with the same terms, by rating and then by age."""

    def __init__(self) -> None:
        self._ratings: list[int] = []
        self._tickets: dict[int, deque[Ticket]] = {}

    def add(self, ticket: Ticket) -> None:
        if ticket.rating not in self._tickets:
            insort(self._ratings, ticket.rating)
            self._tickets[ticket.rating] = deque()
        self._tickets[ticket.rating].append(ticket)

    def __iter__(self) -> Iterator[Ticket]:
        return chain.from_iterable(self._tickets.values())

    def remove(self, ticket: Ticket) -> None:
        """It is nearly always the oldest at its rating, and so found at once."""
        rating = ticket.rating
        self._tickets[rating].remove(ticket)
        if not self._tickets[rating]:
            del self._tickets[rating], self._ratings[bisect_left(self._ratings, rating)]

    def nearest(self, rating: int) -> list[Ticket]:
        """The oldest ticket at the next rating on either side."""
        above = bisect_left(self._ratings, rating)
        return [self._tickets[each][0] for each in self._ratings[max(0, above - 1) : above + 1]]


def pairs_in(tickets: Iterable[Ticket], now: int) -> Iterator[tuple[Ticket, Ticket]]:
    """Whoever has waited longest chooses first, and gets the nearest rating: if rated, inside a window."""
    queue = sorted(tickets, key=lambda ticket: ticket.since)
    pools: defaultdict[_Terms, _Pool] = defaultdict(_Pool)
    for ticket in queue:
        pools[_Terms.of(ticket)].add(ticket)
    agreeable = {own: [pool for terms, pool in pools.items() if own.agree_with(terms)] for own in pools}
    chosen = set()
    for first in queue:
        if first.player in chosen:
            continue
        terms = _Terms.of(first)
        pools[terms].remove(first)
        window = FIRST_WINDOW + WIDENING_PER_SECOND * max(0, now - first.since) / 1000
        near = [other for pool in agreeable[terms] for other in pool.nearest(first.rating)]
        if any(_are_parted(first, other) for other in near):
            near = [other for pool in agreeable[terms] for other in pool if not _are_parted(first, other)]
        partner = min(near, key=lambda other: (abs(other.rating - first.rating), other.since), default=None)
        if partner and (not first.rated or abs(partner.rating - first.rating) <= window):
            pools[_Terms.of(partner)].remove(partner)
            chosen.add(partner.player)
            yield first, partner


def _are_parted(one: Ticket, other: Ticket) -> bool:
    return other.player in one.avoids or one.player in other.avoids


def level_near(rating: int) -> int:
    return min(LEVELS.values(), key=lambda level: abs(level.rating - rating)).level
