"""Keeps this node in service: whenever a term ends, it begins another."""

import asyncio
import contextlib
import logging

from scorpion_core.wire.errors import RefusalError
from scorpion_server.live.frames import Follower, Request
from scorpion_server.live.term import Equipment, Term
from scorpion_server.logs import log, log_bug
from scorpion_server.store.database import UnavailableError

RETRY_S = 0.5


class Node:
    def __init__(self, equipment: Equipment) -> None:
        #: None during an outage.
        self.term: Term | None = None
        self.has_served = asyncio.Event()
        self._equipment = equipment
        self._last_cause = ""
        self._is_stopping = False
        equipment.database.on_write_failure = self.doubt

    @property
    def is_healthy(self) -> bool:
        return self.term is not None and self.term.lease.held

    @property
    def race_count(self) -> int:
        return len(self.term.router.rooms) if self.term else 0

    def need_term(self) -> Term:
        if self.term is None or not self.term.lease.held:
            raise UnavailableError
        return self.term

    def need_room_for_a_race(self) -> Term:
        if self.race_count >= self._equipment.settings.max_races:
            raise RefusalError("server_full", "The server holds as many games as it can. Try again soon.")
        return self.need_term()

    def deliver(self, follower: Follower, request: Request) -> bool:
        """False during an outage."""
        term = self.term
        if term is None:
            return False
        try:
            term.router.deliver(follower, request)
        except Exception as error:
            # The room may be half changed, and only the journal knows better.
            log_bug("a request failed", error)
            term.lease.fail(error)
        return True

    def doubt(self, error: BaseException) -> None:
        if self.term:
            self.term.lease.fail(error)

    async def keep_serving(self) -> None:
        while not self._is_stopping:
            term = Term(self._equipment)
            try:
                await self._serve(term)
            except Exception as error:
                if not isinstance(error, UnavailableError):
                    log_bug("a term failed", error)
                term.lease.fail(error)
            finally:
                term.close()
            await self._report_and_resign(term)
            await asyncio.sleep(RETRY_S)

    async def stop(self) -> None:
        """Take no more requests, finish those taken, and let other nodes have the races."""
        term, self.term, self._is_stopping = self.term, None, True
        if term is None:
            return
        with contextlib.suppress(UnavailableError, TimeoutError):
            try:
                await asyncio.wait_for(term.wind_down(), 1.5)
            finally:
                term.close()
            await asyncio.wait_for(self._equipment.coordinator.end(term.lease.id), 0.5)

    async def _serve(self, term: Term) -> None:
        await term.begin()
        if self._is_stopping:
            return
        self.term, self._last_cause = term, ""
        log("in service", lease=term.lease.id)
        self.has_served.set()
        self._equipment.clients.follow_again()
        await term.lease.ended.wait()
        if not self._is_stopping:
            self.term = None
            self._equipment.metrics.outages.inc()
            self._equipment.clients.lose()

    async def _report_and_resign(self, term: Term) -> None:
        if term.lease.cause != self._last_cause and not self._is_stopping:
            self._last_cause = term.lease.cause
            log("out of service", logging.WARNING, cause=term.lease.cause)
        with contextlib.suppress(UnavailableError):
            await self._equipment.coordinator.end(term.lease.id)
