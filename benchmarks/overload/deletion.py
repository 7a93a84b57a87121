"""An account with a long past is deleted beside a running race."""

import asyncio
import contextlib
import sqlite3
from pathlib import Path
from time import monotonic

from benchmarks.overload.answers import Answers, read_body
from benchmarks.overload.client import idle_move, new_players
from benchmarks.overload.site import one_node, probed
from benchmarks.trials.sockets import new_http
from benchmarks.trials.trial import Trial, wait_until_none
from scorpion_server.ids import new_id

MOST_WORST_SLOWDOWN = 100
ACTIONS_EACH = 30
_PATIENCE_S = 300


async def run(trial: Trial) -> None:
    games, answers = 50 if trial.brief else 50_000, Answers()
    async with new_http() as http:
        with one_node(trial) as node:
            [player] = await new_players(http, [node.url], 1)
            player.send("create", opponent="none", any_shuffle=True)
            race = (await player.hear("race"))["race"]
            for n in range(1, ACTIONS_EACH + 1):
                player.send("act", race=race, n=n, move=idle_move(n))
            player.send("resign", race=race)
            await player.hear("race", status="finished")
        last = _copy(node.database, race, games - 1)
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


def _copy(path: Path, race: str, times: int) -> str:
    """Playing so many would take hours. Returns the copy that has the highest id."""
    ids = sorted(new_id() for _ in range(times))
    with contextlib.closing(sqlite3.connect(path)) as database, database:
        database.execute("UPDATE races SET screen_at = NULL")
        database.execute("CREATE TEMP TABLE copies (new_id)")
        database.executemany("INSERT INTO copies VALUES (?)", zip(ids))
        for table, key in (("races", "id"), ("seats", "race"), ("events", "race")):
            columns = [name for _, name, *_ in database.execute(f"PRAGMA table_info({table})")]
            values = ", ".join("new_id" if name == key else f'"{name}"' for name in columns)
            database.execute(
                f"INSERT INTO {table} SELECT {values} FROM copies CROSS JOIN {table} WHERE {key} = ?", [race]
            )
    return ids[-1]


def _left(path: Path, race: str) -> list[str]:
    with contextlib.closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)) as database:
        left = database.execute("SELECT player FROM erasures UNION SELECT id FROM races WHERE id = ?", [race])
        return [f"{each} is not erased" for (each,) in left]
