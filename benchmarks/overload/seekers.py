"""A crowd who all ask for a quick match at the same moment, against others a tenth of its size."""

import asyncio
from statistics import fmean
from time import monotonic

from benchmarks.overload.answers import AT_ONCE_S, Answers, spread
from benchmarks.overload.client import Client, new_players
from benchmarks.overload.site import one_node, probed
from benchmarks.trials.sockets import new_http
from benchmarks.trials.trial import Trial

MOST_GROWTH = 12
#: Half before the large crowd and half after. One alone varies by a quarter, with its deals and the machine.
SMALL_RUNS = 4


class Queue:
    def __init__(self) -> None:
        self.seeks, self.matches = Answers(), Answers()
        self.seconds = 0.0

    async def match(self, crowd: list[Client]) -> None:
        began = monotonic()
        await asyncio.gather(*(self._seek(client, began) for client in crowd))

    async def _seek(self, client: Client, began: float) -> None:
        is_queued = False
        with self.seeks.timing():
            client.send("seek")
            await client.hear("seeking")
            is_queued = True
        if is_queued:
            with self.matches.timing():
                race = (await client.hear("race", status="waiting"))["race"]
                self.seconds = monotonic() - began
                client.send("ready", race=race)
                await client.hear("race", race=race, status="running")


async def run(trial: Trial) -> None:
    size, small_runs = (20, 1) if trial.brief else (5000, SMALL_RUNS)
    few, many = [Queue() for _ in range(small_runs)], Queue()
    with one_node(trial) as node:
        async with new_http() as http:
            crowd = await new_players(http, [node.url], size)
        # Every crowd meets a full stock of deals and a running race, or their times could not be compared.
        for number, queue in enumerate(few):
            if number == small_runs // 2:
                async with probed(trial, [node]):
                    await many.match(crowd)
            async with probed(trial, [node], race=f"a race beside small crowd {number + 1}"):
                await queue.match(crowd[number::10])
    many.seeks.judge(trial, "seeks")
    many.matches.judge(trial, "matches")
    waits = [wait for queue in (*few, many) for wait in queue.seeks.served]
    trial.at_most("slowest confirmation of a seek, s", max(waits), AT_ONCE_S, spread(waits))
    matched = sum(len(queue.matches.served) for queue in (*few, many))
    if unmatched := size + small_runs * size // 10 - matched:
        trial.failures.append(f"{unmatched:,} seekers found no race, so the times cannot be compared.")
        return
    times = [queue.seconds for queue in few]
    detail = f"{many.seconds:.1f} s against the mean of {', '.join(f'{each:.1f}' for each in times)} s"
    trial.at_most(
        f"time to match {size:,} over {size // 10:,}", many.seconds / fmean(times), MOST_GROWTH, detail
    )
