"""The page of metrics."""

from collections.abc import Iterator
from pathlib import Path

from scorpion_server.metrics import Metrics
from scripts.reference.markdown import table


def page() -> Iterator[str]:
    metrics = Metrics()
    metrics.watch_disk(Path(__file__))
    metrics.watch_backups(lambda: 0)
    yield "# Metrics"
    yield (
        "[`/metrics`](../hosting.md#logs-and-metrics) has these, and Prometheus's usual `process_*`. "
        "Those of the disk and the database are there only on SQLite, and that of backups only while the "
        "server makes any."
    )
    rows = [
        (f"`{each.name}{'_total' if each.type == 'counter' else ''}`", each.type, each.documentation)
        for each in metrics.registry.collect()
        if each.name.startswith("scorpion_")
    ]
    yield table(("metric", "type", "meaning"), rows)
