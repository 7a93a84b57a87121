"""One checked copy of a database, which gets its name only once it is whole."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from glob import escape
from pathlib import Path

from scorpion_server.settings import SetupError
from scorpion_server.store.checkpoints import commands_lock_path, holding_off_checkpoints

#: SQLite's steps between two flushes of the copy. One flush of it all would hold up the server's commits.
_STEPS = 20_000
_SIGNS_OF_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


class DamagedError(SetupError):
    """A file is no sound database."""


def back_up(source: Path, target: Path, should_stop: Callable[[], bool] = bool) -> None:
    """Copy one moment of a database that may be in use."""
    if not source.is_file():
        raise SetupError(f"There is no database at {source}.")
    failure = f"Cannot back up {source} to {target}"
    with explaining(failure):
        if target.exists():
            raise SetupError(f"{target} already exists. Choose another name.")
    with explaining(failure), partial_file(target) as partial:
        # A checkpoint would wait for this reader in vain, and moves would wait for the checkpoint.
        with holding_off_checkpoints(source), closing(sqlite3.connect(source)) as live:
            give_away(commands_lock_path(source), like=source)
            copy_rows(live, partial, should_stop)
        verify(partial, should_stop)
        put_in_place(partial, target)


@contextmanager
def explaining(failure: str) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        is_damage = getattr(error, "sqlite_errorcode", 0) & 0xFF in _SIGNS_OF_DAMAGE
        cause = getattr(error, "strerror", None) or error
        raise (DamagedError if is_damage else SetupError)(f"{failure}: {cause}.") from None


@contextmanager
def partial_file(target: Path) -> Iterator[Path]:
    partial = target.with_name(f"{target.name}.{os.getpid()}.partial")
    # A process that was killed may have left one.
    for stale in target.parent.glob(f"{escape(target.name)}.[0-9]*.partial*"):
        stale.unlink(missing_ok=True)
    # It will hold password hashes and live seeds.
    partial.touch(mode=0o600, exist_ok=False)
    try:
        yield partial
    finally:
        for ending in ("", "-journal"):
            Path(f"{partial}{ending}").unlink(missing_ok=True)


def copy_rows(source: sqlite3.Connection, partial: Path, should_stop: Callable[[], bool] = bool) -> None:
    """A copy of whole pages would bring along what was deleted from them."""
    with partial.open("rb+") as copy:

        def flush() -> bool:
            os.fsync(copy.fileno())
            return should_stop()

        source.set_progress_handler(flush, _STEPS)
        source.execute("VACUUM INTO CAST(? AS TEXT)", (os.fsencode(partial.absolute()),))
        source.set_progress_handler(None, 0)


def verify(copy: Path, should_stop: Callable[[], bool] = bool) -> None:
    # If the copy has been deleted meanwhile, SQLite must not make an empty one, which would pass.
    with closing(sqlite3.connect(f"{copy.absolute().as_uri()}?mode=rw", uri=True)) as connection:
        connection.set_progress_handler(should_stop, _STEPS)
        if connection.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
            error = sqlite3.DatabaseError("it fails SQLite's integrity check")
            error.sqlite_errorcode = sqlite3.SQLITE_CORRUPT
            raise error


def put_in_place(partial: Path, target: Path) -> None:
    with partial.open("rb+") as copy:
        os.fsync(copy.fileno())
    partial.replace(target)
    sync_folder(target.parent)


def sync_folder(folder: Path) -> None:
    """So that a power cut undoes no renaming or deletion. Windows cannot open a folder."""
    if os.name == "posix":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def give_away(path: Path, like: Path) -> None:
    """What root makes beside a database must belong to the user who runs the server."""
    if os.name == "posix" and os.geteuid() == 0:
        owner = like.stat()
        os.chown(path, owner.st_uid, owner.st_gid, follow_symlinks=False)
