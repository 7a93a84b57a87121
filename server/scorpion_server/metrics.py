"""What `/metrics` reports."""

import asyncio
import shutil
from collections.abc import Callable
from pathlib import Path
from time import monotonic

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.sockets = Gauge("scorpion_sockets", "Open WebSockets", registry=registry)
        self.races = Gauge("scorpion_races", "Races and solo games in memory", registry=registry)
        self.solver_queue = Gauge(
            "scorpion_solver_queue", "Solver jobs waiting or running", registry=registry
        )
        self.in_service = Gauge("scorpion_in_service", "1 while this node can play games", registry=registry)
        self.stocked_deals = Gauge(
            "scorpion_stocked_deals", "Proved deals that wait for a game", ["rules"], registry=registry
        )
        self.actions = Counter("scorpion_actions", "Actions stored", registry=registry)
        self.outages = Counter("scorpion_outages", "Times this node let go of its races", registry=registry)
        self.node_items = Counter("scorpion_node_items", "Items received from other nodes", registry=registry)
        self.commit = Histogram(
            "scorpion_commit_seconds", "Time to store one batch", buckets=_SECONDS, registry=registry
        )
        self.loop_lag = Histogram(
            "scorpion_loop_lag_seconds",
            "How late the event loop ran a timer",
            buckets=_SECONDS,
            registry=registry,
        )

    def watch_disk(self, database: Path) -> None:
        free = Gauge("scorpion_disk_free_bytes", "Free space on SQLite's disk", registry=self.registry)
        free.set_function(lambda: shutil.disk_usage(database.parent).free)
        size = Gauge("scorpion_database_bytes", "The size of SQLite's file", registry=self.registry)
        # A scrape must not fail because the file has been moved.
        size.set_function(lambda: database.stat().st_size if database.exists() else 0)

    def watch_backups(self, newest_at_s: Callable[[], float]) -> None:
        """Only a server that makes backups has this metric, so that no other is thought to lack one."""
        text = "When the newest verified backup was taken, or 0"
        Gauge("scorpion_backup_timestamp_seconds", text, registry=self.registry).set_function(newest_at_s)

    async def watch_loop(self) -> None:
        while True:
            due = monotonic() + 0.25
            await asyncio.sleep(0.25)
            self.loop_lag.observe(max(0, monotonic() - due))
