"""The coordinator of a node that has no others."""

from collections.abc import Callable, Collection, Mapping, Sequence

from scorpion_server.cluster.coordinator import Ticket
from scorpion_server.cluster.counters import Counters


class LocalCoordinator:
    # Nobody waits to take over, so only a real stall should end it.
    lease_s = 30.0
    settle_s = 0.0

    def __init__(self) -> None:
        self._tickets: dict[str, Ticket] = {}
        self._counters = Counters()
        self._online = 0

    async def begin(self, node: str) -> None:
        self._tickets.clear()

    async def renew(self, node: str) -> set[str]:
        return {node}

    async def end(self, node: str) -> None:
        self._tickets.clear()

    async def claim(self, node: str, races: Sequence[str]) -> list[str]:
        return [node] * len(races)

    async def release(self, node: str, races: Sequence[str]) -> None:
        """There is nobody to release them to."""

    async def prune(self) -> None:
        self._counters.prune()

    async def publish(self, envelopes: Mapping[str, bytes]) -> None:
        """Any other node is an earlier lease of this one, and has ended."""

    async def listen(self, receive: Callable[[bytes], None]) -> None:
        """Nobody writes."""

    async def put_tickets(self, tickets: Sequence[Ticket]) -> None:
        self._tickets |= {ticket.player: ticket for ticket in tickets}

    async def take_tickets(self, groups: Sequence[Sequence[Ticket]]) -> list[bool]:
        taken = []
        for group in groups:
            taken.append(all(self._tickets.get(ticket.player) == ticket for ticket in group))
            for ticket in group if taken[-1] else ():
                del self._tickets[ticket.player]
        return taken

    async def tickets(self) -> list[Ticket]:
        return list(self._tickets.values())

    async def put_online(self, node: str, players: Collection[str]) -> None:
        self._online = len(players)

    async def count_online(self) -> int:
        return self._online

    async def put_connected(self, node: str, came: Collection[str], left: Collection[str]) -> None:
        """There is no other node to tell."""

    async def connected_among(self, players: Collection[str]) -> set[str]:
        return set()

    async def count(self, key: str, seconds: int) -> int:
        return self._counters.count(key, seconds)

    async def close(self) -> None:
        """Nothing is open."""
