"""Midnight: a crowd of new guests start the daily deal, whether or not the server keeps up."""

import asyncio
from time import monotonic

from aiohttp import ClientSession, DummyCookieJar, TCPConnector

from benchmarks.overload.answers import Answers
from benchmarks.overload.client import Client, RefusedError
from benchmarks.overload.site import one_node, probed
from benchmarks.trials.trial import Trial


async def run(trial: Trial) -> None:
    crowd, seconds = (15, 0.1) if trial.brief else (1500, 10)
    answers = Answers()
    clients: list[Client] = []
    openings: set[str] = set()

    async def come(at: float) -> None:
        await asyncio.sleep(at - monotonic())
        with answers.timing():
            async with http.post(f"{node.url}/api/session") as reply:
                body = await reply.json()
            if not reply.ok:
                raise RefusedError(body["code"])
            clients.append(client := await Client.open(node.url, body["token"]))
            client.send("create", opponent="none", daily=True, ref="daily")
            state = await client.hear("race", status="running")
            openings.add(f"{state['day']} {state['opening']}")

    with one_node(trial) as node:
        async with (
            ClientSession(connector=TCPConnector(limit=0), cookie_jar=DummyCookieJar()) as http,
            probed(trial, [node]),
        ):
            began = monotonic()
            await asyncio.gather(*(come(began + seconds * each / crowd) for each in range(crowd)))
        for client in clients:
            client.close()
    answers.require_all_served(trial, "new guests' daily games")
    days = {opening.partition(" ")[0] for opening in openings}
    trial.require(len(openings) == len(days), "A day had more than one deal.")
