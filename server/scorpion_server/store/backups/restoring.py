"""Puts a backup in a database's place. If it is interrupted, the old one or the new one is there whole."""

import shutil
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from scorpion_server.settings import SetupError
from scorpion_server.store.backups.folder import BackupFolder, log_of
from scorpion_server.store.backups.snapshots import (
    DamagedError,
    copy_rows,
    explaining,
    give_away,
    partial_file,
    put_in_place,
    sync_folder,
    verify,
)
from scorpion_server.store.server_lock import lock_file, lock_path
from scorpion_server.store.startup import REVISIONS

_MAGIC = b"SQLite format 3\0"
_HEADER_BYTES = 100


def restore(backup: Path, database: Path) -> Path | None:
    """Returns where the database that was replaced is kept, if there was one."""
    database = database.resolve()
    with explaining(f"Cannot read {backup}"):
        if not backup.is_file():
            raise SetupError(f"There is no file at {backup.absolute()}.")
    if not database.parent.is_dir():
        raise SetupError(f"The folder {database.parent} does not exist.")
    if database.exists() and backup.samefile(database):
        raise SetupError(f"{backup} is the database itself. Give one of its backups.")
    owner = database if database.exists() else database.parent
    folder = BackupFolder(database)
    with (
        explaining(f"Cannot restore {backup} to {database}"),
        lock_file(database, f"A server is using {database}. Stop it first."),
    ):
        give_away(lock_path(database), like=owner)
        folder.sweep()
        with partial_file(Path(f"{database}-restored")) as partial:
            _copy_if_sound(backup, partial)
            give_away(partial, like=owner)
            kept = _set_aside(database, folder) if database.exists() else None
            # SQLite would apply the old database's log to the new one.
            for ending in ("wal", "shm", "journal"):
                Path(f"{database}-{ending}").unlink(missing_ok=True)
            sync_folder(database.parent)
            put_in_place(partial, database)
    return kept


def brought_back(database: Path, replaced: Path) -> list[str]:
    """The ids of the players whose deletion a restore has undone, as far as a damaged file can tell."""
    with suppress(sqlite3.Error):
        deleted = _players(replaced, "deleted_at IS NOT NULL")
        return sorted(deleted & _players(database, "deleted_at IS NULL AND kind != 'bot'"))
    return []


def _players(path: Path, condition: str) -> set[str]:
    with closing(sqlite3.connect(f"{path.resolve().as_uri()}?immutable=1", uri=True)) as connection:
        return {player for (player,) in connection.execute(f"SELECT id FROM players WHERE {condition}")}


def _copy_if_sound(backup: Path, partial: Path) -> None:
    with backup.open("rb") as file:
        header = file.read(_HEADER_BYTES)
    if not header.startswith(_MAGIC):
        raise SetupError(f"{backup} is not a SQLite database. If it is compressed, unpack it first.")
    # A copy that was made by hand may have its last games in a log beside it.
    has_log = log_of(backup.resolve()).exists()
    page_bytes, pages = int.from_bytes(header[16:18]), int.from_bytes(header[28:32])
    if not has_log and backup.stat().st_size < max(_HEADER_BYTES, page_bytes * pages):
        raise SetupError(f"{backup} is cut short. Copy it again, or choose another backup.")
    address = f"{backup.resolve().as_uri()}?{'mode=ro' if has_log else 'immutable=1'}"
    try:
        with explaining(f"Cannot copy {backup}"), closing(sqlite3.connect(address, uri=True)) as source:
            _check_format(source, backup)
            copy_rows(source, partial)
            verify(partial)
    except DamagedError:
        raise SetupError(f"{backup} is damaged. Choose another backup.") from None


def _check_format(source: sqlite3.Connection, backup: Path) -> None:
    tables = {name for (name,) in source.execute("SELECT name FROM sqlite_master")}
    if not {"alembic_version", "players", "races", "events"} <= tables:
        raise SetupError(f"{backup} is another program's database, not Scorpion Race's.")
    if source.execute("SELECT max(version_num) FROM alembic_version").fetchone()[0] not in REVISIONS:
        raise SetupError(f"{backup} comes from a newer version of Scorpion Race. Restore it with that one.")


def _set_aside(database: Path, folder: BackupFolder) -> Path:
    try:
        with explaining(f"Cannot replace {database}"), closing(sqlite3.connect(database, timeout=1)) as old:
            # This moves the log into the file, and fails if any other program has the database open.
            old.execute("PRAGMA journal_mode=DELETE")
        return folder.take("replaced")
    except DamagedError:
        # An expert may yet get something out of its bytes.
        kept = folder.new_path("damaged")
        for source, target in ((database, kept), (log_of(database), log_of(kept))):
            if source.exists():
                with partial_file(target) as partial:
                    shutil.copyfile(source, partial)
                    give_away(partial, like=database)
                    put_in_place(partial, target)
        return kept
