"""What nodes share besides the database. None of it is the truth: all of it can be lost, and built again."""

from collections.abc import Callable, Mapping, Sequence
from typing import Protocol

from msgspec import Struct

from scorpion_core.rules.position import RuleSet


class Ticket(Struct, frozen=True, array_like=True):
    """A place in the quick-match queue."""

    player: str
    rules: RuleSet | None
    rated: bool
    rating: int
    since: int
    node: str
    socket: int


class Coordinator(Protocol):
    """A node is known by the id of its lease. Any call may raise UnavailableError."""

    #: How long a lease lasts unless it is renewed.
    lease_s: float
    #: How long a new lease waits before it claims a race, so that a holder whose lease was wiped has noticed.
    settle_s: float

    async def begin(self, node: str) -> None: ...

    async def renew(self, node: str) -> set[str]:
        """Return the living nodes; or raise, if this is no longer one of them."""

    async def end(self, node: str) -> None: ...

    async def claim(self, node: str, races: Sequence[str]) -> list[str]:
        """Take each race that has no living owner, and return the owner of each."""

    async def release(self, node: str, races: Sequence[str]) -> None: ...

    async def prune(self) -> None:
        """Forget what dead nodes left behind."""

    async def publish(self, mail: Mapping[str, bytes]) -> None:
        """Send each node its envelope, at most once."""

    async def listen(self, receive: Callable[[bytes], None]) -> None:
        """Hand over the envelopes of the lease last begun, for as long as it lasts."""

    async def put_ticket(self, ticket: Ticket) -> None:
        """A player has one ticket, so this replaces any other."""

    async def take_tickets(self, tickets: Sequence[Ticket]) -> bool:
        """Remove all of these or, if one is gone or has changed, none."""

    async def tickets(self) -> list[Ticket]:
        """The tickets of living nodes."""

    async def count(self, key: str, seconds: int) -> int:
        """Add one to a counter that starts again after so many seconds, and return it."""

    async def close(self) -> None: ...
