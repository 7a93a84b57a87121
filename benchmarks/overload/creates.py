"""A crowd who all open a game at the same moment, on deals that need no proof."""

import asyncio

from benchmarks.overload.answers import Answers
from benchmarks.overload.client import Client, new_players
from benchmarks.overload.site import one_node, probed, two_nodes
from benchmarks.trials.sockets import new_guest, new_http
from benchmarks.trials.trial import Trial
from rig.distance import DistantPostgres
from rig.server import ServerProcess


async def on_sqlite(trial: Trial) -> None:
    with one_node(trial) as node:
        async with new_http() as http:
            crowd = await new_players(http, [node.url], 20 if trial.brief else 1000)
        await _create_at_once(trial, [node], crowd)


async def on_distant_postgres(trial: Trial) -> None:
    with two_nodes(trial, DistantPostgres()) as nodes:
        # Ten sockets a player, for at this distance signing everybody up would take longer than the case.
        async with new_http() as http:
            guests = [await new_guest(http, nodes[0].url) for _ in range(1 if trial.brief else 40)]
        crowd = []
        for node in nodes * 5:
            crowd += await asyncio.gather(*(Client.open(node.url, guest.token) for guest in guests))
        await _create_at_once(trial, nodes, crowd)


async def _create_at_once(trial: Trial, nodes: list[ServerProcess], crowd: list[Client]) -> None:
    answers = Answers()

    async def create(client: Client) -> None:
        with answers.timing():
            client.send("create", opponent="none", any_shuffle=True)
            await client.hear("race")

    async with probed(trial, nodes):
        await asyncio.gather(*map(create, crowd))
    answers.judge(trial, "creates")
