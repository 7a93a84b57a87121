"""Holds callers to the rates in `limits`."""

from scorpion_server.cluster.coordinator import Coordinator
from scorpion_server.cluster.counters import Counters
from scorpion_server.limits import Rate


class RateLimiter:
    def __init__(self, coordinator: Coordinator, *, is_on: bool) -> None:
        self._coordinator = coordinator
        self._is_on = is_on
        self._local = Counters()

    async def spend(self, rate: Rate, whose: str) -> None:
        """Count one use towards a limit that holds across all nodes."""
        if self._is_on:
            rate.check(await self._coordinator.count(f"{rate.what}:{whose}", rate.seconds))

    def spend_here(self, rate: Rate, whose: str) -> None:
        if self._is_on:
            rate.check(self._local.count(f"{rate.what}:{whose}", rate.seconds))

    def prune(self) -> None:
        self._local.prune()
