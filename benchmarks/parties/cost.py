"""The server's CPU for an action, in one round of 100 and in 50 duels; and the frames that one racer gets."""

import asyncio
import contextlib
from collections import Counter
from random import Random
from time import monotonic
from typing import NamedTuple

import psutil

from benchmarks.parties.group import gather, new_players
from benchmarks.trials.sockets import Socket
from benchmarks.trials.trial import Trial, wait_until_none
from rig.server import QUICK, ServerProcess
from scorpion_core.wire.client_messages import Act, Create, Enter, Focus, Host, Join, Ready, Start

#: Each racer acts once a second. Some noise is allowed for, where ten times the field would give ten times.
MOST_GROWTH_OF_FRAMES = 1.25


class Cost(NamedTuple):
    cpu_us: float
    frames_a_second: float
    bytes_a_second: float

    def __str__(self) -> str:
        return (
            f"{self.cpu_us:.0f} µs of CPU an action; to one racer, {self.frames_a_second:.1f} frames "
            f"and {self.bytes_a_second / 1000:.1f} kB a second"
        )


async def run(trial: Trial) -> None:
    field, watchers, seconds = (12, 10, 2) if trial.brief else (100, 1000, 15)
    with ServerProcess(trial.folder, *QUICK, "--no-bots", "--spectator-delay", "1") as server:
        duels = await _measure(server, await _duels(server.url, field), [], seconds)
        large = await _measure(server, *await _round(server.url, field, 0), seconds)
        watched = await _measure(server, *await _round(server.url, field, watchers), seconds)
        small = await _measure(server, *await _round(server.url, 10, 0), seconds)
    trial.figures |= {
        f"{field // 2} duels": str(duels),
        "a round of 10": str(small),
        f"a round of {field}": str(large),
        f"the same, with {watchers:,} watchers": str(watched),
    }
    # The CPU clock's tick may be all that a brief run uses.
    ratio = large.cpu_us / max(duels.cpu_us, 1)
    trial.at_most("CPU an action, the round against the duels", ratio, 2, "no watchers")
    growth = large.frames_a_second / small.frames_a_second
    trial.at_most(
        f"frames to one racer, of {field} against of 10", growth, MOST_GROWTH_OF_FRAMES, "all kinds"
    )
    trial.failures += server.logged_errors()


async def _duels(url: str, field: int) -> dict[Socket, str]:
    players, races = await new_players(url, field), {}
    for one, other in zip(players[::2], players[1::2], strict=True):
        await one.send(Create("friend", boards="blind"))
        state = await one.state("waiting")
        await other.send(Join(state.race, state.invite))
        for player in (one, other):
            await player.send(Ready(state.race))
            races[player] = state.race
    for player in players:
        await player.state("running")
    return races


async def _round(url: str, field: int, watching: int) -> tuple[dict[Socket, str], list[Socket]]:
    """Each watcher has four seats in focus, which is the most that it may."""
    players = await new_players(url, field)
    party = (await gather(players, Host())).party
    await players[0].send(Start(party))
    races = {player: (await player.state("running")).race for player in players}
    watchers = [await Socket.open(url, None, binary=True) for _ in range(watching)]
    for watcher in watchers:
        await watcher.send(Enter(party=party))
        await watcher.send(Focus((await watcher.state("running")).race, [0, 1, 2, 3]))
    return races, watchers


async def _measure(
    server: ServerProcess, races: dict[Socket, str], watchers: list[Socket], seconds: int
) -> Cost:
    frames: Counter[Socket] = Counter()
    size: Counter[Socket] = Counter()

    async def read(socket: Socket) -> None:
        async for frame in socket.websocket:
            frames[socket] += 1
            size[socket] += len(frame)

    async def race(socket: Socket, first_at: float) -> None:
        for n in range(seconds):
            await asyncio.sleep(first_at + n - monotonic())
            await socket.send(Act(races[socket], n + 1, ("reserve", "undo")[n % 2]))

    readers = asyncio.gather(*map(read, (*races, *watchers)))
    await asyncio.sleep(min(2.5, seconds / 4))  # For the news of the arrivals to pass.
    frames.clear()
    size.clear()
    actions = len(races) * seconds
    stored, process, random = (
        server.metric("scorpion_actions_total") + actions,
        psutil.Process(server.process.pid),
        Random(1),
    )
    cpu_before, began_at = sum(process.cpu_times()[:2]), monotonic()
    await asyncio.gather(asyncio.sleep(seconds), *(race(each, began_at + random.random()) for each in races))
    await wait_until_none(
        lambda: ["an action is not stored"] * int(stored - server.metric("scorpion_actions_total"))
    )
    cpu_s, racer_seconds = sum(process.cpu_times()[:2]) - cpu_before, (monotonic() - began_at) * len(races)
    readers.cancel()
    with contextlib.suppress(asyncio.CancelledError):
        await readers
    for socket in (*races, *watchers):
        socket.cut()
    return Cost(
        1e6 * cpu_s / actions,
        sum(frames[each] for each in races) / racer_seconds,
        sum(size[each] for each in races) / racer_seconds,
    )
