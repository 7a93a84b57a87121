"""Three nodes on PostgreSQL and Redis, each part of which fails in turn."""

import asyncio
import contextlib
from collections import defaultdict
from collections.abc import AsyncIterator, Callable
from random import Random
from statistics import median
from time import monotonic

from benchmarks.trials.chaos.crowd import Crowd
from benchmarks.trials.chaos.ledger import Ledger
from benchmarks.trials.chaos.verdict import judge, spread
from benchmarks.trials.trial import Trial, wait_until_none
from rig.cluster import Cluster
from rig.postgres import Postgres
from rig.redis import Redis
from rig.server import QUICK, ServerProcess

FAILOVER_LIMIT_S = 10
EXIT_LIMIT_S = 5
MEDIAN_AFTER_KILL_S = 2

KILL, FREEZE, TERMINATE = "SIGKILL of the owner", "SIGSTOP of the owner", "SIGTERM of the owner"


async def run(trial: Trial) -> None:
    rounds = 1 if trial.brief else 5
    async with _under_load(trial) as (faults, _):
        await faults.inflict(rounds, Random(trial.seed))
    trial.figures["rounds of every fault"] = str(rounds)
    if not trial.brief:
        trial.require(
            median(faults.pauses[KILL]) <= MEDIAN_AFTER_KILL_S,
            f"After a kill, half of the races stood still for over {MEDIAN_AFTER_KILL_S} s.",
        )


async def restart_in_turn(trial: Trial) -> None:
    """What a host does to upgrade a cluster. The pauses are of all races, wherever they were held."""
    async with _under_load(trial) as (faults, crowd):
        calm_at = monotonic()
        await asyncio.sleep(0 if trial.brief else 3)
        await crowd.recover(monotonic())  # By then every race has had two actions, and so a pause.
        began_at = monotonic()
        await faults.restart_each_node()
        ended_at = monotonic()
    calm = max(pause for each in crowd.ledgers for pause in each.pauses(calm_at, began_at))
    longest = max(pause for each in crowd.ledgers for pause in each.pauses(began_at, ended_at))
    trial.figures["longest pause of any race"] = (
        f"{longest:.1f} s, which is {longest / calm:.1f} times the longest before the restarts"
    )


@contextlib.asynccontextmanager
async def _under_load(trial: Trial) -> AsyncIterator[tuple["Faults", Crowd]]:
    """Races go on inside the block, and are audited after it."""
    races = 10 if trial.brief else 50
    flags = (*QUICK, "--spectator-delay", "1", "--no-bots")
    with (
        Postgres() as postgres,
        Redis() as redis,
        Cluster(trial.folder, postgres, redis, 3, *flags) as cluster,
    ):
        crowd = Crowd(cluster.urls, races, trial.seed)
        faults = Faults(cluster, crowd)
        async with crowd.racing():
            yield faults, crowd
        await judge(trial, crowd, cluster.urls[0])
    for node in cluster.nodes:
        trial.failures += node.logged_errors()
    trial.figures |= {f"{fault}, to the next action": spread(each) for fault, each in faults.pauses.items()}
    trial.figures["SIGTERM, to the exit"] = spread(faults.exits)
    trial.figures["outages of bystanders in rolling restarts"] = str(faults.needless_outages)
    trial.require(faults.statuses == {0}, f"After SIGTERM, nodes exited with {faults.statuses}.")
    if not trial.brief:
        slowest = max(pause for fault in (KILL, FREEZE, TERMINATE) for pause in faults.pauses.get(fault, ()))
        trial.require(slowest <= FAILOVER_LIMIT_S, f"A failover took over {FAILOVER_LIMIT_S} s.")
        trial.require(max(faults.exits) <= EXIT_LIMIT_S, f"An exit took over {EXIT_LIMIT_S} s.")


class Faults:
    def __init__(self, cluster: Cluster, crowd: Crowd) -> None:
        #: By fault, how long each race that it hit stood still.
        self.pauses: dict[str, list[float]] = defaultdict(list)
        self.exits: list[float] = []
        self.statuses: set[int] = set()
        #: How often a node let go of its races while another was restarted.
        self.needless_outages = 0
        self._cluster = cluster
        self._crowd = crowd

    async def inflict(self, rounds: int, random: Random) -> None:
        faults = (
            self._kill_owner,
            self._freeze_owner,
            self._flush_redis,
            self._restart_redis,
            self._restart_postgres,
            self.restart_each_node,
        )
        for _ in range(rounds):
            for fault in random.sample(faults, len(faults)):
                await asyncio.sleep(random.uniform(0, 1))
                await self._crowd.be_in_full_swing()
                await fault()
                await asyncio.to_thread(self._cluster.wait_until_healthy)

    async def _kill_owner(self) -> None:
        node = self._busiest()
        races, began_at = self._held_by(node), monotonic()
        node.kill()
        await self._recover(KILL, races, began_at, monotonic())
        node.launch()

    async def _freeze_owner(self) -> None:
        node = self._busiest()
        races, began_at = self._held_by(node), monotonic()
        node.freeze()
        await self._crowd.go_on(frozen_at := monotonic())
        node.thaw()
        await self._recover(FREEZE, races, began_at, frozen_at)

    async def _flush_redis(self) -> None:
        await self._upset("flush of Redis", lambda: self._cluster.redis.run("FLUSHALL"))

    async def _restart_redis(self) -> None:
        await self._upset("restart of Redis", self._cluster.redis.stop, self._cluster.redis.start)

    async def _restart_postgres(self) -> None:
        await self._upset("restart of PostgreSQL", self._cluster.postgres.stop, self._cluster.postgres.start)

    async def _upset(self, fault: str, *steps: Callable[[], object]) -> None:
        """Play goes on until the nodes notice, so only what is sent after that counts as recovery."""
        outages = {node: _outages(node) for node in self._cluster.nodes}
        races, began_at = self._crowd.under_way, monotonic()
        for step in steps:
            await asyncio.to_thread(step)
        await wait_until_none(
            lambda: [
                f"{node.url} has not noticed the {fault}"
                for node, before in outages.items()
                if _outages(node) == before
            ]
        )
        await self._recover(fault, races, began_at, monotonic())

    async def restart_each_node(self) -> None:
        before = sum(map(_outages, self._cluster.nodes))
        for node in self._cluster.nodes:
            races, began_at = self._held_by(node), monotonic()
            await asyncio.to_thread(node.stop)
            exited_at = monotonic()
            self.exits.append(exited_at - began_at)
            self.statuses.add(node.process.returncode)
            await asyncio.to_thread(node.start)
            await self._recover(TERMINATE, races, began_at, exited_at)
        self.needless_outages += sum(map(_outages, self._cluster.nodes)) - before

    def _busiest(self) -> ServerProcess:
        return max(self._cluster.nodes, key=lambda node: len(self._held_by(node)))

    def _held_by(self, node: ServerProcess) -> list[Ledger]:
        held = self._cluster.races_of(node)
        return [ledger for ledger in self._crowd.under_way if ledger.race in held]

    async def _recover(self, fault: str, races: list[Ledger], began_at: float, bit_at: float) -> None:
        await self._crowd.recover(bit_at)
        self.pauses[fault] += [at - began_at for race in races if (at := race.resumed_at(bit_at))]


def _outages(node: ServerProcess) -> int:
    return len(node.logged("out of service"))
