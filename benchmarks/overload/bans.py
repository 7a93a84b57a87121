"""How soon a ban by the operator's command closes a socket. The command knows only the database."""

import asyncio
from collections.abc import Sequence
from time import monotonic

from benchmarks.overload.answers import spread
from benchmarks.overload.client import Client
from benchmarks.overload.site import judge_outages, one_node, settle, two_nodes
from benchmarks.trials.sockets import new_guest, new_http
from benchmarks.trials.trial import Trial
from rig.postgres import Postgres
from rig.server import ServerProcess
from scorpion_server.store.engines import writing
from scorpion_server.store.people import places
from scorpion_server.store.startup import open_database

MOST_MS = 200


async def run(trial: Trial) -> None:
    with one_node(trial) as node:
        await _ban(trial, "SQLite", [node])
    with two_nodes(trial, Postgres()) as nodes:
        await _ban(trial, "two nodes", nodes)


async def _ban(trial: Trial, where: str, nodes: Sequence[ServerProcess]) -> None:
    await settle(trial, nodes)
    waits = []
    with open_database(nodes[0].database_url) as engine:
        async with new_http() as http:
            for number in range(2 if trial.brief else 30):
                url = nodes[number % len(nodes)].url
                guest = await new_guest(http, url)
                client = await Client.open(url, guest.token)
                await asyncio.sleep(0.003 * number)
                began_at = monotonic()
                with writing(engine) as connection:
                    places.ban(connection, guest.player.id)
                await client.hear("changed", what="account")
                waits.append(monotonic() - began_at)
                client.close()
    trial.at_most(f"slowest ban on {where}, ms", max(waits) * 1000, MOST_MS, spread(waits))
    judge_outages(trial, nodes, f"outages on {where}")
