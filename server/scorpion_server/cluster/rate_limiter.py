"""Holds callers to the rates in `limits`."""

from time import monotonic

from scorpion_server.cluster.coordinator import Coordinator
from scorpion_server.cluster.counters import Counters
from scorpion_server.limits import Rate


class RateLimiter:
    def __init__(self, coordinator: Coordinator, *, is_on: bool) -> None:
        self._coordinator = coordinator
        self._is_on = is_on
        self._local = Counters()
        #: Until when each limit that this node has seen used up stays so.
        self._spent_until: dict[str, float] = {}

    async def spend(self, rate: Rate, whose: str) -> None:
        """Count one use towards a limit that holds across all nodes."""
        if self._is_on:
            count = await self._coordinator.count(key := f"{rate.name}:{whose}", rate.seconds)
            if count >= rate.most:
                self._spent_until[key] = monotonic() + rate.seconds
            rate.check(count)

    def check_not_spent(self, rate: Rate, whose: str) -> None:
        """For a limit that counts only failures, and so must refuse before the outcome is known."""
        if self._spent_until.get(f"{rate.name}:{whose}", 0) > monotonic():
            rate.check(rate.most + 1)

    def spend_here(self, rate: Rate, whose: str) -> None:
        if self._is_on:
            rate.check(self._local.count(f"{rate.name}:{whose}", rate.seconds))

    def prune(self) -> None:
        self._local.prune()
        self._spent_until = {key: until for key, until in self._spent_until.items() if until > monotonic()}
