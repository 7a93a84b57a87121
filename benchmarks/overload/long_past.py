"""A database in which one player has a great many finished games."""

import contextlib
import sqlite3
from pathlib import Path

from aiohttp import ClientSession

from benchmarks.overload.client import Client, idle_move, new_players
from rig.server import ServerProcess
from scorpion_server.ids import new_id

ACTIONS_EACH = 30


async def fill(http: ClientSession, node: ServerProcess, games: int) -> tuple[Client, str]:
    """Takes a node that is not running. Returns the player, and the game that has the highest id."""
    with node:
        [player] = await new_players(http, [node.url], 1)
        player.send("create", opponent="none", any_shuffle=True)
        race = (await player.hear("race"))["race"]
        for n in range(1, ACTIONS_EACH + 1):
            player.send("act", race=race, n=n, move=idle_move(n))
        player.send("resign", race=race)
        await player.hear("race", status="finished")
    return player, _copy(node.database, race, games - 1)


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
