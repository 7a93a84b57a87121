"""Builds the parts of one node, and keeps their background work going."""

from typing import Any

from sqlalchemy import Engine

from scorpion_server.accounts.accounts import Accounts
from scorpion_server.clock import now_ms
from scorpion_server.cluster.coordinator import Coordinator
from scorpion_server.cluster.counters import Counters
from scorpion_server.limits import Rate
from scorpion_server.live.clients import Clients
from scorpion_server.live.node import Node
from scorpion_server.live.term import Equipment
from scorpion_server.lobby.openings import Openings
from scorpion_server.matching.matchmaker import ROUND_S, Matchmaker
from scorpion_server.metrics import Metrics
from scorpion_server.settings import Settings
from scorpion_server.solving.analyses import Analyses
from scorpion_server.solving.processes import kill_all
from scorpion_server.solving.solver import Solver
from scorpion_server.solving.stock import Stock
from scorpion_server.store.database import Database
from scorpion_server.store.players import forget_unused
from scorpion_server.tasks import Tasks, every

HOUSEKEEPING_S = 60


class Services:
    def __init__(self, settings: Settings, engine: Engine, coordinator: Coordinator) -> None:
        self.settings = settings
        self.coordinator = coordinator
        self.tasks = Tasks()
        self.metrics = metrics = Metrics()
        self.database = database = Database(engine)
        self.accounts = Accounts(database)
        self.clients: Clients[Any] = Clients()
        self._stock = Stock()
        self._solver = solver = Solver(limited=settings.rate_limits)
        self._counters = Counters()
        self.analyses = Analyses(database, solver)
        self.openings = openings = Openings(settings, database, self._stock, solver)
        self.node = Node(Equipment(settings, metrics, database, coordinator, solver, openings, self.clients))
        self.matchmaker = Matchmaker(settings, database, coordinator, self.node, openings)
        metrics.sockets.set_function(lambda: len(self.clients.by_id))
        metrics.races.set_function(lambda: self.node.race_count)
        metrics.solver_queue.set_function(lambda: solver.queue_length)

    def start(self) -> None:
        self.tasks.start(self.node.keep_serving())
        self.tasks.start(self._stock.keep_filled())
        self.tasks.start(self.metrics.watch_loop())
        self.tasks.start(every(ROUND_S, self.matchmaker.hold_round))
        self.tasks.start(every(HOUSEKEEPING_S, self._keep_house))

    async def close(self) -> None:
        self.tasks.cancel()
        kill_all()
        self._stock.close()
        self._solver.close()
        self.accounts.passwords.close()
        await self.coordinator.close()
        await self.database.close()

    async def spend(self, rate: Rate, whose: str) -> None:
        """Count one use towards a limit that holds across all nodes."""
        if self.settings.rate_limits:
            rate.check(await self.coordinator.count(f"{rate.what}:{whose}", rate.seconds))

    def spend_here(self, rate: Rate, whose: str) -> None:
        if self.settings.rate_limits:
            rate.check(self._counters.count(f"{rate.what}:{whose}", rate.seconds))

    async def _keep_house(self) -> None:
        self._counters.prune()
        await self.node.has_served.wait()
        await self.coordinator.prune()
        while await self.database.write(forget_unused, now_ms()):
            pass
