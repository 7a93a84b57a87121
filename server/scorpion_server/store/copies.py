"""Whole copies of a SQLite installation: to a file, or into PostgreSQL."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

from sqlalchemy import Engine, delete, func, insert, select

from scorpion_server.house_bots import HOUSE_BOTS
from scorpion_server.settings import SetupError
from scorpion_server.store.engines import reading, writing
from scorpion_server.store.schema import metadata, names, nodes, players, races


def back_up(source: Path, target: Path) -> None:
    """Copy one moment of a database that may be in use. The target appears only once it is whole."""
    if not source.is_file():
        raise SetupError(f"There is no database at {source}.")
    if target.exists():
        raise SetupError(f"{target} already exists. Choose another name.")
    partial = target.with_name(f"{target.name}.{os.getpid()}.partial")
    try:
        # It holds password hashes and live seeds.
        partial.touch(mode=0o600)
        with closing(sqlite3.connect(source)) as live:
            # A copy of whole pages would bring along what was deleted from them.
            live.execute("VACUUM INTO CAST(? AS TEXT)", (os.fsencode(partial.absolute()),))
        with partial.open("rb+") as copy:
            os.fsync(copy.fileno())
        partial.rename(target)
    except (OSError, sqlite3.Error) as error:
        if partial.exists():
            partial.unlink()
        raise SetupError(
            f"Cannot back up {source} to {target}: {getattr(error, 'strerror', error)}."
        ) from None


def copy_all(source: Engine, target: Engine) -> dict[str, int]:
    """Copy every table in one transaction, and return the number of rows in each."""
    counts = {}
    with reading(source) as old, writing(target, patient=True) as new:
        people = select(players.c.id).where(players.c.id.not_in(list(HOUSE_BOTS)))
        if new.scalar(people.limit(1)) or new.scalar(select(races.c.id).limit(1)):
            raise SetupError("The target database already has players or games. Copy into an empty one.")
        # A server that was only started and stopped has left these.
        for table in (players, names, nodes):
            new.execute(delete(table))
        for table in metadata.sorted_tables:
            for rows in old.execute(select(table)).mappings().partitions(5000):
                new.execute(insert(table), [dict(row) for row in rows])
            counts[table.name] = new.execute(select(func.count()).select_from(table)).scalar_one()
    return counts
