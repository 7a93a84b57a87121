"""Tells the operator when the database keeps a server waiting, or turns it away."""

import logging
from time import monotonic

from scorpion_server.logs import log

LONG_WAIT_S = 1
_QUIET_S = 60
_CURE = "See whether it is overloaded or locked, or whether it or its pooler has run out of connections."


class WaitLog:
    """Each kind of line comes at most once a minute."""

    def __init__(self) -> None:
        self._quiet_until: dict[str, float] = {}

    def waiting(self) -> None:
        self._log("waiting for the database", seconds=LONG_WAIT_S, cure=_CURE)

    def failed(self, cause: str) -> None:
        self._log("a query failed", cause=cause)

    def _log(self, event: str, **fields: object) -> None:
        if (now := monotonic()) >= self._quiet_until.get(event, 0):
            self._quiet_until[event] = now + _QUIET_S
            log(event, logging.WARNING, **fields)
