"""Game after game of every fate, to see whether the server's memory stays flat."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from random import Random

import aiohttp
import psutil

from benchmarks.trials.games import Winnable, winnable_deals
from benchmarks.trials.sockets import Socket, new_guest, new_http
from benchmarks.trials.trial import PATIENCE_S, Trial, wait_until_none
from rig.server import ServerProcess
from scorpion_core.wire.client_messages import Act, Boards, Create, Join, Leave, Ready, Resign, Watch

TABLES = 16
SAMPLES = 10
#: Over the second half of the run. By then the caches are full, and abandoned races end as fast as they come.
MOST_GROWTH = 0.05
LIMIT_S = 60

_FATES = {
    "solo, won": 2,
    "solo, given up": 1,
    "solo, abandoned": 2,
    "race, won": 1,
    "race, resigned": 1,
    "race, abandoned": 1,
    "race, never started": 2,
}
_MIB = 1024 * 1024


async def run(trial: Trial) -> None:
    games = 200 if trial.brief else 20_000
    with ServerProcess(trial.folder, "--countdown", "0", "--no-rate-limits", "--no-bots") as server:
        soak, memory = Soak(server.url, trial.seed), []
        for _ in range(SAMPLES):
            await soak.play(games // SAMPLES)
            memory.append(psutil.Process(server.process.pid).memory_info().rss / _MIB)
        # An abandoned race stays until its time limit, for which a brief run does not wait.
        may_stay = soak.fates["race, abandoned"] if trial.brief else 0
        await wait_until_none(lambda: _leftovers(server, may_stay), LIMIT_S + PATIENCE_S)
        trial.figures["games"] = f"{games:,} ({'; '.join(f'{soak.fates[f]:,} {f}' for f in _FATES)})"
        trial.figures["actions"] = f"{server.metric('scorpion_actions_total'):,.0f}"
        trial.figures["games left in memory"] = f"{server.metric('scorpion_races'):.0f}"
    growth = memory[-1] / memory[SAMPLES // 2 - 1] - 1
    trial.figures[f"MiB resident, every {games // SAMPLES:,} games"] = " ".join(f"{m:.1f}" for m in memory)
    trial.figures["growth over the second half"] = f"{growth:.1%}"
    trial.require(trial.brief or growth <= MOST_GROWTH, f"Memory grew by more than {MOST_GROWTH:.0%}.")
    trial.failures += server.logged_errors()


def _leftovers(server: ServerProcess, games: int) -> list[str]:
    allowed = {"scorpion_races": games, "scorpion_sockets": 0}
    return [f"{name} is {count}" for name, most in allowed.items() if (count := server.metric(name)) > most]


class Soak:
    """Each game has new guests and new sockets, so whatever is kept for one of those shows too."""

    def __init__(self, url: str, seed: int) -> None:
        self.fates: Counter[str] = Counter()
        self._url = url
        self._random = Random(seed)
        self._deals = winnable_deals(50)

    async def play(self, games: int) -> None:
        fates = self._random.choices(list(_FATES), list(_FATES.values()), k=games)
        plans = iter(
            [(fate, self._random.choice(self._deals), self._random.random() < 0.5) for fate in fates]
        )
        async with new_http() as http, asyncio.TaskGroup() as tasks:
            for _ in range(TABLES):
                tasks.create_task(self._keep_playing(http, plans))

    async def _keep_playing(
        self, http: aiohttp.ClientSession, plans: Iterator[tuple[str, Winnable, bool]]
    ) -> None:
        for fate, deal, binary in plans:
            players = 1 if fate.startswith("solo") or fate == "race, never started" else 2
            sockets = [
                await Socket.open(self._url, await new_guest(http, self._url), binary) for _ in range(players)
            ]
            if players == 2:
                sockets.append(await Socket.open(self._url, None, not binary))
            try:
                await _play(fate, deal, *sockets)
            finally:
                for socket in sockets:
                    socket.cut()
            self.fates[fate] += 1


async def _play(fate: str, deal: Winnable, host: Socket, *others: Socket) -> None:
    if fate.startswith("solo"):
        # A game that is not to be won can take a deal from the server's stock.
        await host.send(Create("none", deal.start.rules, seed=deal.seed if fate == "solo, won" else None))
        race = (await host.state("running")).race
    else:
        boards: Boards = "blind" if host.binary else "open"
        await host.send(Create("friend", deal.start.rules, boards, limit_s=LIMIT_S, seed=deal.seed))
        state = await host.state("waiting")
        if fate == "race, never started":
            return
        race, (friend, spectator) = state.race, others
        await spectator.send(Watch(race))
        await friend.send(Join(race, state.invite))
        await friend.send(Ready(race))
        await host.send(Ready(race))
        await host.state("running")
    moves = deal.line if fate.endswith("won") else ("reserve", "undo", "reserve", "restart")
    for n, move in enumerate(moves, 1):
        await host.send(Act(race, n, move))
    if fate.endswith("abandoned"):
        await host.send(Join(race))
        await host.state("running")
        return
    if not fate.endswith("won"):
        await host.send(Resign(race))
    for socket in (host, *others):
        await socket.state("finished")
    await host.send(Leave(race))
