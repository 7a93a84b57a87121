"""Who follows a race, which seats each one watches, and since when each seat has been empty."""

from collections.abc import Sequence

from scorpion_server.rooms.interface import Subscriber


class Presence:
    __slots__ = ("_audiences", "_counts", "_focus", "_left_at", "_spectators", "_tabs", "seats")

    def __init__(self, seat_count: int, now: int) -> None:
        #: Each subscriber's seat; None for a spectator.
        self.seats: dict[Subscriber, int | None] = {}
        #: Who is behind each spectating socket: its player, or else the socket itself.
        self._spectators: dict[Subscriber, str | Subscriber] = {}
        self._tabs: dict[str | Subscriber, int] = {}
        self._counts = [0] * seat_count
        #: Never before the race was loaded, so that an outage does not count towards a claim.
        self._left_at = [now] * seat_count
        self._focus: dict[Subscriber, Sequence[int]] = {}
        self._audiences: dict[int | None, tuple[Subscriber, ...]] = {}

    @property
    def spectator_count(self) -> int:
        """A person counts once, however many tabs they have. A big screen is no person."""
        return len(self._tabs)

    def add(self, subscriber: Subscriber, seat: int | None) -> None:
        self.seats[subscriber] = seat
        if seat is None and not subscriber.is_screen:
            who = self._spectators[subscriber] = subscriber.player.id if subscriber.player else subscriber
            self._tabs[who] = self._tabs.get(who, 0) + 1
        self._count(seat, 1)

    def remove(self, subscriber: Subscriber, last_heard: int) -> int | None:
        """Return the seat that this leaves empty, if any."""
        seat = self.seats.pop(subscriber)
        self._focus.pop(subscriber, None)
        self._count(seat, -1)
        if seat is None:
            who = self._spectators.pop(subscriber, None)
            if who is not None and (others := self._tabs.pop(who) - 1):
                self._tabs[who] = others
            return None
        self._left_at[seat] = max(self._left_at[seat], last_heard)
        return None if self.is_here(seat) else seat

    def focus(self, subscriber: Subscriber, seats: Sequence[int]) -> None:
        self._focus[subscriber] = seats
        self._audiences = {}

    def is_here(self, seat: int) -> bool:
        return self._counts[seat] > 0

    def away_ms(self, seat: int, now: int) -> int | None:
        return None if self.is_here(seat) else max(0, now - self._left_at[seat])

    def in_seat(self, seat: int) -> list[Subscriber]:
        return [subscriber for subscriber, its_seat in self.seats.items() if its_seat == seat]

    def seated(self) -> list[Subscriber]:
        return [subscriber for subscriber, seat in self.seats.items() if seat is not None]

    def audience(self, seat: int | None = None) -> tuple[Subscriber, ...]:
        """Who gets a seat's actions or, with no seat, everybody.

        It is a tuple because a packet waits for its commit, and must not reach whoever arrives meanwhile.
        """
        if len(self._counts) <= 2:
            seat = None
        if seat not in self._audiences:
            self._audiences[seat] = tuple(
                subscriber
                for subscriber, its_seat in self.seats.items()
                if seat is None or seat == its_seat or seat in self._focus.get(subscriber, ())
            )
        return self._audiences[seat]

    def _count(self, seat: int | None, change: int) -> None:
        self._audiences = {}
        if seat is not None:
            self._counts[seat] += change
