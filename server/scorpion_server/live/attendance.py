"""Who follows a race, and since when each seat has been empty."""

from scorpion_server.live.frames import Follower


class Attendance:
    __slots__ = ("_everyone", "_groups", "away_since", "seats", "spectator_count")

    def __init__(self, seat_count: int, now: int) -> None:
        #: Each follower's seat; None for a spectator.
        self.seats: dict[Follower, int | None] = {}
        self.spectator_count = 0
        #: Counted from when the race was loaded, so an outage never counts towards a claim.
        self.away_since: list[int | None] = [now] * seat_count
        self._everyone: tuple[Follower, ...] | None = None
        self._groups: dict[int | None, tuple[Follower, ...]] | None = None

    def add(self, follower: Follower, seat: int | None) -> bool:
        """Add one who is not here yet. True if the seat was empty."""
        self.seats[follower] = seat
        self.spectator_count += seat is None
        self._everyone = self._groups = None
        if seat is None or self.away_since[seat] is None:
            return False
        self.away_since[seat] = None
        return True

    def remove(self, follower: Follower, now: int) -> int | None:
        """Remove one who is here. Return the seat that this leaves empty, if any."""
        seat = self.seats.pop(follower)
        self.spectator_count -= seat is None
        self._everyone = self._groups = None
        if seat is None or seat in self.seats.values():
            return None
        self.away_since[seat] = now
        return seat

    # These are tuples because news waits for its commit, and must not reach whoever arrives meanwhile.

    def everyone(self) -> tuple[Follower, ...]:
        if self._everyone is None:
            self._everyone = tuple(self.seats)
        return self._everyone

    def groups(self) -> dict[int | None, tuple[Follower, ...]]:
        if self._groups is None:
            self._groups = {
                viewer: tuple(follower for follower, seat in self.seats.items() if seat == viewer)
                for viewer in dict.fromkeys(self.seats.values())
            }
        return self._groups

    def spectators(self) -> tuple[Follower, ...]:
        return self.groups().get(None, ())

    def away_ms(self, seat: int, now: int) -> int | None:
        since = self.away_since[seat]
        return None if since is None else max(0, now - since)
