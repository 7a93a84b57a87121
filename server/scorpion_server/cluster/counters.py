"""Counters that each start again some time after their first count."""

from time import monotonic


class Counters:
    def __init__(self) -> None:
        self._counts: dict[str, tuple[int, float]] = {}

    def count(self, key: str, seconds: int) -> int:
        now = monotonic()
        count, until = self._counts.get(key, (0, 0))
        if until <= now:
            count, until = 0, now + seconds
        self._counts[key] = (count + 1, until)
        return count + 1

    def prune(self) -> None:
        now = monotonic()
        self._counts = {key: entry for key, entry in self._counts.items() if entry[1] > now}
