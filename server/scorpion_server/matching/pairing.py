"""Who in the queue should race whom."""

from collections.abc import Iterable, Iterator

from scorpion_core.levels import LEVELS
from scorpion_server.cluster.coordinator import Ticket

FIRST_WINDOW = 100
WIDENING_PER_SECOND = 40


def pairs_in(tickets: Iterable[Ticket], now: int) -> Iterator[tuple[Ticket, Ticket]]:
    """Whoever has waited longest chooses first, and gets the nearest rating inside their window."""
    queue = sorted(tickets, key=lambda ticket: ticket.since)
    while queue:
        first = queue.pop(0)
        window = FIRST_WINDOW + WIDENING_PER_SECOND * max(0, now - first.since) / 1000
        fitting = [other for other in queue if _agree(first, other) and _gap(first, other) <= window]
        if fitting:
            partner = min(fitting, key=lambda other: _gap(first, other))
            queue.remove(partner)
            yield first, partner


def level_near(rating: int) -> int:
    return min(LEVELS.values(), key=lambda level: abs(level.rating - rating)).level


def _agree(one: Ticket, other: Ticket) -> bool:
    return one.rated == other.rated and (one.rules == other.rules or None in (one.rules, other.rules))


def _gap(one: Ticket, other: Ticket) -> int:
    return abs(one.rating - other.rating)
