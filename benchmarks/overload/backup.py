"""A large database is backed up beside a running race: by the server itself, and by a command."""

import asyncio
from time import monotonic

from benchmarks.overload.deletion import MOST_WORST_SLOWDOWN
from benchmarks.overload.long_past import fill
from benchmarks.overload.site import one_node, probed
from benchmarks.trials.sockets import new_http
from benchmarks.trials.trial import Trial, wait_until_none
from rig.server import SCORPION, ServerProcess
from scorpion_server.store.backups.schedule import BACKUP_ROUND_S

#: Time for the bystanders to begin and be timed in calm, before the server's first backup is due.
_LEAD_S = 8
_PATIENCE_S = 300


async def run(trial: Trial) -> None:
    node = one_node(trial)
    async with new_http() as http:
        await fill(http, node, 50 if trial.brief else 100_000)
    trial.figures["the database"] = f"{node.database.stat().st_size / 2**20:,.0f} MB"
    with node:
        if not trial.brief:  # It comes a minute after the start.
            await _daily(trial, node)
        await _by_command(trial, node)


async def _daily(trial: Trial, node: ServerProcess) -> None:
    due = monotonic() + BACKUP_ROUND_S
    await asyncio.sleep(BACKUP_ROUND_S - _LEAD_S)
    async with probed(
        trial, [node], race="a race in the daily backup", most_worst_slowdown=MOST_WORST_SLOWDOWN
    ):
        trial.require(monotonic() < due - 1, "The daily backup began before the race was timed in calm.")
        await wait_until_none(lambda: [] if node.logged("backed up") else ["the backup"], _PATIENCE_S)
        trial.figures["the daily backup took about"] = f"{monotonic() - due:.0f} s"


async def _by_command(trial: Trial, node: ServerProcess) -> None:
    async with probed(trial, [node], race="a race in the command", most_worst_slowdown=MOST_WORST_SLOWDOWN):
        began = monotonic()
        command = await asyncio.create_subprocess_exec(
            SCORPION, "backup", "copy.db", cwd=trial.folder, stdout=asyncio.subprocess.DEVNULL
        )
        trial.require(await command.wait() == 0, "The command failed.")
        trial.figures["the command took"] = f"{monotonic() - began:.0f} s"
