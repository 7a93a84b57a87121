"""A node's right to hold races."""

import asyncio
from time import monotonic

from scorpion_server.ids import new_id


class Lease:
    """Any doubt ends it. The node then forgets every race, and takes them up again from the journal."""

    def __init__(self, seconds: float) -> None:
        self.id = new_id()
        self.ended = asyncio.Event()
        self.cause = ""
        self._seconds = seconds
        self._until = monotonic() + seconds

    @property
    def held(self) -> bool:
        # A node that was frozen learns of it here, before it can store or announce anything.
        if monotonic() < self._until:
            return True
        self.end("the lease ran out")
        return False

    def extend(self, asked_at: float) -> None:
        """Count from before the renewal was asked for, so that it ends here first."""
        if self.held:
            self._until = asked_at + self._seconds

    def end(self, cause: str) -> None:
        self._until = 0
        self.cause = self.cause or cause
        self.ended.set()

    def fail(self, error: BaseException) -> None:
        self.end(getattr(error, "cause", "") or type(error).__name__)
