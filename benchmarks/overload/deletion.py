"""An account with a long past is deleted beside a running race."""

import asyncio
import contextlib
import sqlite3
from pathlib import Path
from time import monotonic

from benchmarks.overload.answers import Answers, read_body
from benchmarks.overload.long_past import fill
from benchmarks.overload.site import one_node, probed
from benchmarks.trials.sockets import new_http
from benchmarks.trials.trial import Trial, wait_until_none

MOST_WORST_SLOWDOWN = 100
_PATIENCE_S = 300


async def run(trial: Trial) -> None:
    games, answers = 50 if trial.brief else 50_000, Answers()
    async with new_http() as http:
        node = one_node(trial)
        player, last = await fill(http, node, games)
        with node:
            async with probed(trial, [node], most_worst_slowdown=MOST_WORST_SLOWDOWN):
                began = monotonic()
                with answers.timing():
                    async with http.post(
                        f"{node.url}/api/me/delete", json={}, headers=player.headers
                    ) as reply:
                        await read_body(reply)
                async with http.get(f"{node.url}/api/races/{last}") as reply:
                    trial.require(reply.status == 404, "A deleted player's game could still be read.")
                await wait_until_none(lambda: _left(node.database, last), _PATIENCE_S)
                trial.figures["until the last row had gone"] = f"{monotonic() - began:.0f} s"
                await asyncio.sleep(0 if trial.brief else 1)
    answers.require_all_served(trial, "deletions")


def _left(path: Path, race: str) -> list[str]:
    with contextlib.closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)) as database:
        left = database.execute("SELECT player FROM erasures UNION SELECT id FROM races WHERE id = ?", [race])
        return [f"{each} is not erased" for (each,) in left]
