"""Races opened, played and resigned as fast as two nodes can take them, near PostgreSQL and far from it."""

import asyncio
from itertools import count, islice
from statistics import median
from time import monotonic, process_time
from timeit import timeit
from typing import NamedTuple

from benchmarks.overload.client import Client, idle_move, new_players, start_race
from benchmarks.overload.site import judge_outages, settle, two_nodes
from benchmarks.trials.games import winnable_deals
from benchmarks.trials.sockets import new_http
from benchmarks.trials.trial import Trial
from rig.distance import DistantPostgres
from rig.postgres import Postgres
from scorpion_core.solver.grading import is_fit
from scorpion_core.solver.solve import solve

ACTIONS = 4
LEAST_SHARE = 0.5


class Pace(NamedTuple):
    per_second: float
    action_ms: float

    def __str__(self) -> str:
        return f"{self.per_second:.1f} a second with a median action of {self.action_ms:,.0f} ms"


async def run(trial: Trial) -> None:
    # A seed is proved again for each race, so take one whose proof costs next to nothing.
    deals = winnable_deals(1 if trial.brief else 20)
    deal = min(deals, key=lambda each: timeit(lambda: solve(each.start), number=1))
    wish = {"seed": deal.seed, "rules": deal.start.rules}
    near = await _measure(trial, Postgres(), wish, "outages with no delay")
    far = await _measure(trial, DistantPostgres(), wish, "outages at a distance")
    for kind in near:
        share = far[kind].per_second / near[kind].per_second
        trial.at_least(f"{kind}, distant over near", share, LEAST_SHARE, f"{far[kind]}, against {near[kind]}")
    proof_s = _seconds_to_prove_a_deal(2 if trial.brief else 50)
    trial.figures["proving a secret deal"] = (
        f"{proof_s * 1000:.1f} ms of CPU, which caps quick matches at {1 / proof_s:.0f} a second for each "
        "process that proves, near or far, and so flatters their ratio"
    )


async def _measure(trial: Trial, postgres: Postgres, wish: dict[str, str], outages: str) -> dict[str, Pace]:
    tables, seconds = (2, 0.1) if trial.brief else (60, 4)
    with two_nodes(trial, postgres) as nodes:
        try:
            async with new_http() as http:
                players = await new_players(http, [node.url for node in nodes], 2 * tables)
            await Games(0).between_friends(
                players[:4], wish
            )  # The solver's processes start when first needed.
            await settle(trial, nodes)
            return {
                "friend races": await Games(seconds).between_friends(players, wish),
                "quick matches": await Games(seconds).between_strangers(players),
            }
        finally:
            judge_outages(trial, nodes, outages)


class Games:
    """Everybody starts a new game as their last ends, until the time is up. All that start are counted."""

    def __init__(self, seconds: float) -> None:
        self._began = monotonic()
        self._until = self._began + seconds
        self._seats_taken = 0
        self._actions: list[float] = []

    async def between_friends(self, players: list[Client], wish: dict[str, str]) -> Pace:
        # Hosts are on each node in turn, and their friends on the other.
        pairs = [players[at : at + 2][:: -1 if at % 4 else 1] for at in range(0, len(players), 2)]
        await asyncio.gather(*(self._keep_inviting(host, friend, wish) for host, friend in pairs))
        return self._pace()

    async def between_strangers(self, players: list[Client]) -> Pace:
        await asyncio.gather(*map(self._keep_seeking, players))
        return self._pace()

    async def _keep_inviting(self, host: Client, friend: Client, wish: dict[str, str]) -> None:
        while True:
            self._seats_taken += 2
            race = await start_race(host, friend, **wish)
            await asyncio.gather(self._play(host, race, 0), self._play(friend, race, 1))
            if monotonic() > self._until:
                return

    async def _keep_seeking(self, player: Client) -> None:
        while True:
            self._seats_taken += 1
            player.send("seek")
            state = await player.hear("race", status="waiting")
            player.send("ready", race=state["race"])
            await player.hear("race", race=state["race"], status="running")
            await self._play(player, state["race"], state["you"])
            if monotonic() > self._until and self._seats_taken % 2 == 0:  # Nobody is left without a partner.
                return

    async def _play(self, racer: Client, race: str, seat: int) -> None:
        counts = [0, 0]

        async def hear_until(whose: int, n: int) -> None:
            while counts[whose] < n:
                acted = await racer.hear("acted", race=race)
                counts[acted["seat"]] = acted["n"]

        for n in range(1, ACTIONS + 1):
            sent_at = monotonic()
            racer.send("act", race=race, n=n, move=idle_move(n))
            await hear_until(seat, n)
            self._actions.append(monotonic() - sent_at)
        if seat == 1:
            await hear_until(0, ACTIONS)
            racer.send("resign", race=race)
        await racer.hear("race", race=race, status="finished")
        racer.send("leave", race=race)

    def _pace(self) -> Pace:
        return Pace(self._seats_taken / 2 / (monotonic() - self._began), median(self._actions) * 1000)


def _seconds_to_prove_a_deal(deals: int) -> float:
    began = process_time()
    proved = list(islice((seed for seed in count() if is_fit("classic", str(seed), None)), deals))
    return (process_time() - began) / len(proved)
