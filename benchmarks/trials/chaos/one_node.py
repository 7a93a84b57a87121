"""One server on SQLite, killed again and again."""

import asyncio
import contextlib
from pathlib import Path
from random import Random
from time import monotonic

import psutil

from benchmarks.trials.chaos.crowd import Crowd
from benchmarks.trials.chaos.verdict import judge, spread
from benchmarks.trials.trial import Trial, wait_until_none
from rig.server import QUICK, ServerProcess


async def run(trial: Trial) -> None:
    races, kills = (10, 3) if trial.brief else (50, 30)
    with ServerProcess(trial.folder, *QUICK, "--spectator-delay", "1") as server:
        crowd = Crowd([server.url], races, trial.seed)
        async with crowd.racing():
            await _kill_repeatedly(trial, server, crowd, kills)
        await judge(trial, crowd, server.url)
        family = _working_in(trial.folder)
        server.kill()
    trial.require(len(family) > 1, "The server had no child processes to leave behind.")
    await wait_until_none(lambda: [f"process {pid} outlives its server" for pid in _working_in(trial.folder)])
    trial.failures += server.logged_errors()


async def _kill_repeatedly(trial: Trial, server: ServerProcess, crowd: Crowd, kills: int) -> None:
    random, under_way, pauses = Random(trial.seed), [], []
    for kill in range(1, kills + 1):
        await asyncio.sleep(random.uniform(0, 2))
        await crowd.be_in_full_swing()
        races = crowd.under_way
        under_way.append(len(races))
        server.kill()
        killed_at = monotonic()
        server.launch()
        # The next kill after every third finds the server starting, or its clients coming back.
        if kill % 3 != 1:
            await crowd.recover(killed_at)
            pauses += [at - killed_at for race in races if (at := race.resumed_at(killed_at))]
    trial.figures |= {
        "SIGKILLs": f"{kills}, with {min(under_way)} to {max(under_way)} races under way",
        "from a kill to a race's next acknowledged action": spread(pauses),
    }


def _working_in(folder: Path) -> list[int]:
    """The server and all that it ever started, for an orphan keeps its working directory."""
    found = []
    for process in psutil.process_iter():
        with contextlib.suppress(psutil.Error):
            if Path(process.cwd()) == folder:
                found.append(process.pid)
    return found
