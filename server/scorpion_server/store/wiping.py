"""Rids SQLite's files of the names of deleted players.

`secure_delete` zeroes a row when it is deleted, but two kinds of copy outlive it: those left in the unused
part of a page when rows moved between pages, and those in the write-ahead log. So after a deletion the
tables that hold names are written afresh, and the log is emptied.

The file's `user_version` counts deletions and wipes. It is even while a wipe is owed, so that a server
learns of a deletion by a command, or of one from before a kill.
"""

import asyncio
import re

from sqlalchemy import Connection, Engine

from scorpion_server.store.checkpoints import empty_log
from scorpion_server.store.database import Database
from scorpion_server.store.engines import reading, writing

WIPE_EVERY_S = 15
_RETRY_S = 0.25
_TABLES_WITH_NAMES = ("players", "moderation_log", "flags")


class Wiper:
    """A server's wiping. Its first round empties the log, whatever an earlier server left there."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._wiped_to: int | None = None

    async def wipe(self) -> None:
        while await self._database.read(_mark) != self._wiped_to:
            mark = await self._database.maintain(wipe_tables)
            if await self._database.maintain(empty_log):
                self._wiped_to = mark
                return
            await asyncio.sleep(_RETRY_S)


def owe_wipe(connection: Connection) -> None:
    """For the transaction that deletes a player."""
    if connection.engine.name == "sqlite":
        connection.exec_driver_sql(f"PRAGMA user_version={(_mark(connection) | 1) + 1}")


def is_wipe_owed(engine: Engine) -> bool:
    with reading(engine) as connection:
        return _mark(connection) % 2 == 0


def _mark(connection: Connection) -> int:
    return int(connection.exec_driver_sql("PRAGMA user_version").scalar_one())


def wipe_tables(engine: Engine) -> int:
    """Write the tables afresh if that is owed, and return the mark that follows."""
    with writing(engine) as connection:
        if (mark := _mark(connection)) % 2 == 0:
            for table in _TABLES_WITH_NAMES:
                _rewrite(connection, table)
            connection.exec_driver_sql(f"PRAGMA user_version={mark + 1}")
    return mark | 1


def _rewrite(connection: Connection, table: str) -> None:
    # Between tables with the same indexes, SQLite copies rows without decoding or sorting them.
    query = "SELECT sql FROM sqlite_master WHERE tbl_name = ? AND sql NOT NULL ORDER BY type DESC"
    for definition in connection.exec_driver_sql(query, (table,)).scalars().all():
        connection.exec_driver_sql(re.sub("(TABLE|INDEX) ", r"\1 temp.", definition, count=1))
    connection.exec_driver_sql(f"INSERT INTO temp.{table} SELECT * FROM main.{table}")
    connection.exec_driver_sql(f"DELETE FROM main.{table}")
    connection.exec_driver_sql(f"INSERT INTO main.{table} SELECT * FROM temp.{table}")
    connection.exec_driver_sql(f"DROP TABLE temp.{table}")
