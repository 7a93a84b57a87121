"""A crowd who all ask for a quick match at the same moment, and then one ten times the size."""

import asyncio
from time import monotonic

from benchmarks.overload.answers import AT_ONCE_S, Answers, spread
from benchmarks.overload.client import Client, new_players
from benchmarks.overload.site import one_node, probed
from benchmarks.trials.sockets import new_http
from benchmarks.trials.trial import Trial

MOST_GROWTH = 12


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
    size, few, many = 20 if trial.brief else 5000, Queue(), Queue()
    with one_node(trial) as node:
        async with new_http() as http:
            crowd = await new_players(http, [node.url], size)
        # Both crowds share the machine with a running race, or their times could not be compared.
        async with probed(trial, [node], race="a race beside the small crowd"):
            await few.match(crowd[: size // 10])
        async with probed(trial, [node]):
            await many.match(crowd)
    many.seeks.judge(trial, "seeks")
    many.matches.judge(trial, "matches")
    waits = few.seeks.served + many.seeks.served
    trial.at_most("slowest confirmation of a seek, s", max(waits), AT_ONCE_S, spread(waits))
    if unmatched := size + size // 10 - len(few.matches.served + many.matches.served):
        trial.failures.append(f"{unmatched:,} seekers found no race, so the times cannot be compared.")
        return
    detail = f"{many.seconds:.1f} s against {few.seconds:.1f} s"
    trial.at_most(
        f"time to match {size:,} over {size // 10:,}", many.seconds / few.seconds, MOST_GROWTH, detail
    )
