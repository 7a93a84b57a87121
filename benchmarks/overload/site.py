"""The servers under load, and the verdict on what their bystanders met."""

import asyncio
import contextlib
import sys
from collections import Counter
from collections.abc import AsyncIterator, Iterator, Sequence
from pathlib import Path
from statistics import median
from subprocess import PIPE

import msgspec
import psutil

from benchmarks.overload import probe
from benchmarks.overload.answers import spread
from benchmarks.trials.trial import StuckError, Trial
from rig.cluster import Cluster
from rig.distance import DistantPostgres
from rig.postgres import Postgres
from rig.redis import Redis
from rig.server import ServerProcess

# All the load comes from one address.
FLAGS = ("--no-rate-limits", "--countdown", "0", "--spectator-delay", "0.1", "--no-bots")
MOST_RACE_SLOWDOWN = 20
MOST_NEWCOMER_SLOWDOWN = 3
CALM_S = 2.5


def one_node(trial: Trial) -> ServerProcess:
    return ServerProcess(trial.folder, *FLAGS)


@contextlib.contextmanager
def two_nodes(trial: Trial, postgres: Postgres) -> Iterator[list[ServerProcess]]:
    with postgres, Redis() as redis, Cluster(trial.folder, postgres, redis, 2, *FLAGS) as cluster:
        if isinstance(postgres, DistantPostgres):
            trial.figures["round trip to PostgreSQL"] = f"{postgres.round_trip_ms():.1f} ms"
        yield cluster.nodes


async def settle(trial: Trial, nodes: Sequence[ServerProcess]) -> None:
    """Give the nodes up to 5 s to fall idle, which they do once their stock of deals is full."""
    for _ in range(0 if trial.brief else 20):
        before = _cpu_seconds(nodes)
        await asyncio.sleep(0.25)
        if _cpu_seconds(nodes) - before < 0.05:
            return


@contextlib.asynccontextmanager
async def probed(
    trial: Trial,
    nodes: Sequence[ServerProcess],
    *,
    newcomers: bool = False,
    race: str = "a running race",
    most_worst_slowdown: float | None = None,
) -> AsyncIterator[None]:
    """The block is the overload. Bystanders are timed before it and during it, and then judged."""
    arguments = ("-m", probe.__name__, "newcomers" if newcomers else "race", *(node.url for node in nodes))
    process = await asyncio.create_subprocess_exec(
        sys.executable, *arguments, stdin=PIPE, stdout=PIPE, cwd=Path(__file__).parents[2], limit=2**24
    )
    assert process.stdin
    assert process.stdout
    try:
        await process.stdout.readline()
        await settle(trial, nodes)
        process.stdin.write(b"\n")
        await asyncio.sleep(0.1 if trial.brief else CALM_S)
        calm = await _end_period(process.stdin, process.stdout)
        await asyncio.sleep(probe.ACTION_EVERY_S)
        yield
        loaded = await _end_period(process.stdin, process.stdout)
    finally:
        with contextlib.suppress(ProcessLookupError):
            process.kill()
        await process.wait()
        judge_outages(trial, nodes)
    _judge_bystanders(trial, race, calm, loaded)
    if most_worst_slowdown:
        ratio = max(loaded.delays) / median(calm.delays)
        trial.at_most(f"{race}, worst over calm median", ratio, most_worst_slowdown, spread(loaded.delays))


def judge_outages(trial: Trial, nodes: Sequence[ServerProcess], label: str = "outages") -> None:
    outages = sum(node.metric("scorpion_outages_total") for node in nodes)
    trial.figures[label] = f"{outages:.0f} (must be 0)"
    trial.require(not outages, "A node let go of its races.")
    for node in nodes:
        trial.failures += node.logged_errors()


async def _end_period(orders: asyncio.StreamWriter, figures: asyncio.StreamReader) -> probe.Period:
    orders.write(b"\n")
    if not (line := await figures.readline()):
        raise StuckError("The bystanders could not go on.")
    return msgspec.json.decode(line, type=probe.Period)


def _judge_bystanders(trial: Trial, race: str, calm: probe.Period, loaded: probe.Period) -> None:
    usual, p99 = median(calm.delays), sorted(loaded.delays)[len(loaded.delays) * 99 // 100]
    detail = f"p99 {p99 * 1000:,.1f} ms, {spread(loaded.delays)}; calm: {spread(calm.delays)}"
    trial.at_most(f"{race}, p99 over calm median", p99 / usual, MOST_RACE_SLOWDOWN, detail)
    for kind, waits in loaded.newcomers.items():
        ratio = median(waits) / median(calm.newcomers[kind])
        detail = f"{spread(waits)}; calm: {spread(calm.newcomers[kind])}"
        trial.at_most(f"{kind}, median over calm median", ratio, MOST_NEWCOMER_SLOWDOWN, detail)
    refusals = Counter(calm.refusals + loaded.refusals)
    trial.require(not refusals, f"Bystanders were refused: {dict(refusals)}.")


def _cpu_seconds(nodes: Sequence[ServerProcess]) -> float:
    parents = [psutil.Process(node.process.pid) for node in nodes]
    return sum(sum(each.cpu_times()[:4]) for parent in parents for each in (parent, *parent.children()))
