"""Who in the queue should race whom."""

from bisect import bisect_left, insort
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator

from scorpion_core.levels import LEVELS
from scorpion_core.rules.position import RULE_SETS, RuleSet
from scorpion_server.cluster.coordinator import Ticket

FIRST_WINDOW = 100
WIDENING_PER_SECOND = 40


class _Pool:
    """Tickets that ask for the same race, by rating and then by age."""

    def __init__(self) -> None:
        self._ratings: list[int] = []
        self._tickets: dict[int, deque[Ticket]] = {}

    def add(self, ticket: Ticket) -> None:
        if ticket.rating not in self._tickets:
            insort(self._ratings, ticket.rating)
            self._tickets[ticket.rating] = deque()
        self._tickets[ticket.rating].append(ticket)

    def remove_oldest(self, rating: int) -> None:
        self._tickets[rating].popleft()
        if not self._tickets[rating]:
            del self._tickets[rating], self._ratings[bisect_left(self._ratings, rating)]

    def nearest(self, rating: int) -> list[Ticket]:
        """The oldest ticket at the next rating on either side."""
        above = bisect_left(self._ratings, rating)
        return [self._tickets[each][0] for each in self._ratings[max(0, above - 1) : above + 1]]


def pairs_in(tickets: Iterable[Ticket], now: int) -> Iterator[tuple[Ticket, Ticket]]:
    """Whoever has waited longest chooses first, and gets the nearest rating inside their window."""
    queue = sorted(tickets, key=lambda ticket: ticket.since)
    pools: defaultdict[tuple[bool, RuleSet | None], _Pool] = defaultdict(_Pool)
    for ticket in queue:
        pools[ticket.rated, ticket.rules].add(ticket)
    chosen = set()
    for first in queue:
        if first.player in chosen:
            continue
        pools[first.rated, first.rules].remove_oldest(first.rating)
        window = FIRST_WINDOW + WIDENING_PER_SECOND * max(0, now - first.since) / 1000
        agreeable = (None, first.rules) if first.rules else (None, *RULE_SETS)
        near = [other for rules in agreeable for other in pools[first.rated, rules].nearest(first.rating)]
        partner = min(near, key=lambda other: (abs(other.rating - first.rating), other.since), default=None)
        if partner and abs(partner.rating - first.rating) <= window:
            pools[partner.rated, partner.rules].remove_oldest(partner.rating)
            chosen.add(partner.player)
            yield first, partner


def level_near(rating: int) -> int:
    return min(LEVELS.values(), key=lambda level: abs(level.rating - rating)).level
