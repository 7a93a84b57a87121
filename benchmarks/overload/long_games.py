"""Overloads that come of games with as many actions as are allowed."""

import asyncio
from time import monotonic

from aiohttp import ClientSession

from benchmarks.overload.answers import Answers, read_body
from benchmarks.overload.client import Client, idle_move, new_players, start_race
from benchmarks.overload.site import one_node, probed
from benchmarks.trials.sockets import new_http
from benchmarks.trials.trial import Trial

EXPORTS_EACH = 5
#: A reader's least time between two requests, which keeps 50 within the limit for one address.
READ_EVERY_S = 0.5
_ACTIONS_AHEAD = 500


async def exports(trial: Trial) -> None:
    answers = Answers()
    with one_node(trial) as node:
        async with new_http() as http:
            players = await new_players(http, [node.url], 2)
            for _ in range(1 if trial.brief else 5):
                await _finished_race(trial, players)
            url, askers = f"{node.url}/api/me/export", players * EXPORTS_EACH
            async with probed(trial, [node], newcomers=True):
                await asyncio.gather(*(_fetch(http, url, answers, each.headers) for each in askers))
    answers.judge(trial, "exports")


async def readers(trial: Trial) -> None:
    crowd, seconds = (5, 0.1) if trial.brief else (50, 4)
    answers = Answers()

    async def keep_reading(url: str, until: float) -> None:
        while monotonic() < until:
            await asyncio.gather(_fetch(http, url, answers, {}), asyncio.sleep(READ_EVERY_S))

    with one_node(trial) as node:
        async with new_http() as http:
            race = await _finished_race(trial, await new_players(http, [node.url], 2))
            async with probed(trial, [node], newcomers=True):
                url, until = f"{node.url}/api/races/{race}", monotonic() + seconds
                await asyncio.gather(*(keep_reading(url, until) for _ in range(crowd)))
    answers.judge(trial, "readings")


async def first_spectators(trial: Trial) -> None:
    answers = Answers()
    with one_node(trial) as node:
        async with new_http() as http:
            players = await new_players(http, [node.url], 2)
        races = [await _long_race(trial, players, boards="blind") for _ in range(1 if trial.brief else 3)]
        spectators = [await Client.open(node.url) for _ in races]
        async with probed(trial, [node]):
            for race, spectator in zip(races, spectators, strict=True):
                with answers.timing():
                    spectator.send("watch", race=race)
                    await spectator.hear("race")
                await asyncio.sleep(0.2)
    answers.judge(trial, "first spectators")


async def _long_race(trial: Trial, players: list[Client], **wish: object) -> str:
    actions = 20 if trial.brief else 5000
    race = await start_race(players[0], players[1], **wish)

    async def play(seat: int, racer: Client) -> None:
        for n in range(1, actions + 1):
            racer.send("act", race=race, n=n, move=idle_move(n))
            if n % _ACTIONS_AHEAD == 0 or n == actions:
                await racer.hear("acted", race=race, seat=seat, n=n)

    await asyncio.gather(*(play(seat, racer) for seat, racer in enumerate(players)))
    return race


async def _finished_race(trial: Trial, players: list[Client]) -> str:
    race = await _long_race(trial, players)
    players[0].send("resign", race=race)
    for racer in players:
        await racer.hear("race", race=race, status="finished")
    return race


async def _fetch(http: ClientSession, url: str, answers: Answers, headers: dict[str, str]) -> None:
    with answers.timing():
        async with http.get(url, headers=headers) as reply:
            await read_body(reply)
