"""Gathers the input of all sockets into turns.

Actions that are judged together are stored in one commit, and find the processor's caches warm. On a quiet
server next to nothing waits.
"""

import asyncio
from collections.abc import Callable
from time import monotonic

#: The more came in one turn, the later the next. So turns lengthen from about 1,000 messages a second.
PAUSE_PER_MESSAGE_S = 0.001
LONGEST_PAUSE_S = 0.014


class Intake:
    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._waiting: list[Callable[[], None]] = []
        self._next_at = 0.0

    def wait_turn(self, read: Callable[[], None]) -> None:
        if not self._waiting:
            self._loop.call_later(self._next_at - monotonic(), self._take_turn)
        self._waiting.append(read)

    def _take_turn(self) -> None:
        waiting, self._waiting = self._waiting, []
        self._next_at = monotonic() + min(LONGEST_PAUSE_S, PAUSE_PER_MESSAGE_S * len(waiting))
        for read in waiting:
            read()
