"""Readers of all public games, beside a running race."""

import asyncio

from benchmarks.overload.answers import Answers, read_body
from benchmarks.overload.client import Client, idle_move, new_players, start_race
from benchmarks.overload.site import one_node, probed
from benchmarks.trials.sockets import new_http
from benchmarks.trials.trial import Trial

_ACTIONS = 60


async def run(trial: Trial) -> None:
    games, crowd = (3, 3) if trial.brief else (500, 20)
    answers = Answers()
    with one_node(trial) as node:
        async with new_http() as http:

            async def read() -> None:
                with answers.timing():
                    async with http.get(url) as reply:
                        await read_body(reply)

            players, url = await new_players(http, [node.url], 2), f"{node.url}/api/games.ndjson"
            for _ in range(games):
                await _listed_race(players)
            async with probed(trial, [node], newcomers=True):
                await asyncio.gather(*(read() for _ in range(crowd)))
            async with http.get(url) as reply:
                lines = (await reply.read()).count(b"\n")
    trial.require(lines == games, f"Of {games} public games, {lines} were sent.")
    answers.judge(trial, f"readings of {games} games")


async def _listed_race(players: list[Client]) -> None:
    race = await start_race(players[0], players[1], listed=True)
    for seat, racer in enumerate(players):
        for n in range(1, _ACTIONS + 1):
            racer.send("act", race=race, n=n, move=idle_move(n))
        await racer.hear("acted", race=race, seat=seat, n=_ACTIONS)
    players[0].send("resign", race=race)
    for racer in players:
        await racer.hear("race", race=race, status="finished")
        racer.send("leave", race=race)
