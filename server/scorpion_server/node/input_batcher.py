"""Gathers the input of all sockets, and the requests from other nodes, into turns.

Actions that are judged together are stored in one commit, and find the processor's caches warm. On a quiet
server next to nothing waits.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from time import perf_counter

#: The more came in one turn, the later the next. So turns lengthen from about 700 messages a second.
PAUSE_PER_MESSAGE_S = 0.0015
LONGEST_PAUSE_S = 0.014
#: Sockets that follow no race are read for this long at a time, so that a crowd cannot hold up a move.
NEWCOMERS_TURN_S = 0.001


class InputBatcher:
    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._players: list[Callable[[], None]] = []
        self._newcomers: deque[Callable[[], None]] = deque()
        self._next_at = 0.0

    def add(self, read: Callable[[], None], *, is_newcomer: bool = False) -> None:
        if is_newcomer:
            if not self._newcomers:
                self._loop.call_soon(self._read_newcomers)
            self._newcomers.append(read)
        else:
            if not self._players:
                self._loop.call_later(self._next_at - self._loop.time(), self._read_players)
            self._players.append(read)

    def _read_players(self) -> None:
        waiting, self._players = self._players, []
        self._next_at = self._loop.time() + min(LONGEST_PAUSE_S, PAUSE_PER_MESSAGE_S * len(waiting))
        for read in waiting:
            read()

    def _read_newcomers(self) -> None:
        until = perf_counter() + NEWCOMERS_TURN_S
        while self._newcomers and perf_counter() < until:
            self._newcomers.popleft()()
        if self._newcomers:
            self._loop.call_later(NEWCOMERS_TURN_S, self._read_newcomers)
