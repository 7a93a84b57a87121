"""A node's right to own rooms."""

import asyncio
import time

from scorpion_server.ids import new_id

#: The monotonic clock stops while a machine sleeps. The wall clock's gaining this much on it gives that away.
SLEEP_S = 2


class Lease:
    """Any doubt ends it. The node then forgets every room, and takes a new lease under a new id."""

    def __init__(self, seconds: float) -> None:
        self.node_id = new_id()
        self.ended = asyncio.Event()
        self.cause = ""
        self._seconds = seconds
        self._until = time.monotonic() + seconds
        self._wall_clock_lead = time.time() - time.monotonic()

    @property
    def is_held(self) -> bool:
        # A node that was frozen or asleep learns of it here, before it can store or announce anything.
        now = time.monotonic()
        if now >= self._until:
            self.end("the lease ran out")
        elif time.time() - now > self._wall_clock_lead + SLEEP_S:
            self.end("the machine slept, or its clock was set forward")
        return not self.cause

    def extend(self, asked_at: float) -> None:
        """Count from before the renewal was asked for, so that it ends here first."""
        if self.is_held:
            self._until = asked_at + self._seconds
            self._wall_clock_lead = time.time() - time.monotonic()

    def end(self, cause: str) -> None:
        self.cause = self.cause or cause
        self.ended.set()

    def fail(self, error: BaseException) -> None:
        self.end(getattr(error, "cause", "") or type(error).__name__)
