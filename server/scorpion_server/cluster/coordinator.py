"""What nodes share besides the database. None of it is the truth: all of it can be lost, and built again."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Protocol

from msgspec import Struct

from scorpion_core.rules.position import RuleSet

#: A node's list of connected players is forgotten unless it is changed or renewed within this time.
CONNECTED_FOR_S = 120


class Ticket(Struct, frozen=True, array_like=True):
    """A place in the quick-match queue."""

    player: str
    rules: RuleSet | None
    rated: bool
    rating: int
    since: int
    node: str
    socket: int
    #: What tells it from the same player's other tickets, whichever version of the server wrote it.
    id: str = ""
    is_bot: bool = False
    accepts_bots: bool = True
    #: Players from whom a block parts this one.
    avoids: tuple[str, ...] = ()


class Coordinator(Protocol):
    """A node is known by an id that is new with each lease. Any call may raise UnavailableError."""

    #: How long a lease lasts unless it is renewed.
    lease_s: float
    #: How long a new lease waits before it claims a race, so that an owner whose lease was wiped has noticed.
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

    async def publish(self, envelopes: Mapping[str, bytes]) -> None:
        """Send each node its envelope, at most once."""

    async def listen(self, receive: Callable[[bytes], None]) -> None:
        """Hand over the envelopes of the lease last begun, for as long as it lasts."""

    async def put_tickets(self, tickets: Sequence[Ticket]) -> None:
        """A player has one ticket, so each replaces any other."""

    async def take_tickets(self, groups: Sequence[Sequence[Ticket]]) -> list[bool]:
        """Remove each group whole or, if one of it is gone or replaced, not at all. Say which went."""

    async def tickets(self) -> list[Ticket]:
        """The tickets of living nodes."""

    async def put_online(self, node: str, players: Collection[str]) -> None:
        """Replace the list of who is online at this node."""

    async def count_online(self) -> int:
        """How many different players the living nodes list."""

    async def put_connected(self, node: str, came: Collection[str], left: Collection[str]) -> None:
        """Change the list of who has a socket at this node."""

    async def connected_among(self, players: Collection[str]) -> set[str]:
        """Those who have a socket at a living node. Those at this one may be left out."""

    async def count(self, key: str, seconds: int) -> int:
        """Add one to a counter that starts again after so many seconds, and return it."""

    async def close(self) -> None: ...
