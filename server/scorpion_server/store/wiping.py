"""Rids SQLite's files of the names of deleted players.

`secure_delete` zeroes a name in the database (see `people/stored_names.py`), which leaves the copies in the
write-ahead log. So after a deletion the log is emptied, and that costs the same on a site of any size.

The file's `user_version` rises with each deletion, so that a server learns of one by a command. It is 0 until
the file has been rid of what earlier versions left in it.
"""

import asyncio

from sqlalchemy import Connection, Engine

from scorpion_server.store.checkpoints import empty_log
from scorpion_server.store.database import Database
from scorpion_server.store.engines import reading

WIPE_EVERY_S = 15
_RETRY_S = 0.25


class Wiper:
    """A server's wiping. Its first round empties the log, whatever an earlier server left there."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._wiped_to: int | None = None

    async def wipe(self) -> None:
        while (mark := await self._database.read(_mark)) != self._wiped_to:
            if await self._database.maintain(empty_log):
                self._wiped_to = mark
                return
            await asyncio.sleep(_RETRY_S)


def owe_wipe(connection: Connection) -> None:
    """For the transaction that deletes a player."""
    if connection.engine.name == "sqlite":
        connection.exec_driver_sql(f"PRAGMA user_version={_mark(connection) + 1}")


def wipe_after_upgrade(engine: Engine) -> None:
    """Earlier versions left deleted rows, and copies of living ones, in the unused parts of the file."""
    with reading(engine) as connection:
        if _mark(connection) == 0:
            connection.exec_driver_sql("VACUUM")
            owe_wipe(connection)


def _mark(connection: Connection) -> int:
    return int(connection.exec_driver_sql("PRAGMA user_version").scalar_one())
