"""The folder of a database's own backups. A file's name says when and why it was made."""

import re
import shutil
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from glob import escape
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

from scorpion_server.clock import DAY, SECOND, now_ms
from scorpion_server.settings import SetupError
from scorpion_server.store.backups.snapshots import back_up, explaining, give_away

Kind: TypeAlias = Literal["daily", "upgrade", "replaced", "damaged"]

#: Backups leave free the database's size and this much more, for its log and its growth.
SPARE_BYTES = 128 * 2**20
#: A server that fails to migrate may be started again and again.
_MOST = {"upgrade": 3, "replaced": 10, "damaged": 10}
_STAMP = "%Y-%m-%dT%H%M%S%z"
_NAME = re.compile(r"([0-9T-]{17}Z)-(daily|upgrade|replaced|damaged)\.db")


class Backup(NamedTuple):
    taken_at: int
    kind: str
    path: Path


class BackupFolder:
    def __init__(self, database: Path) -> None:
        self._database = database.resolve()
        # Out of the reach of `rm -r scorpion.db*`.
        self.path = Path(f"{str(self._database).removesuffix('.db')}-backups")

    def backups(self) -> list[Backup]:
        """Oldest first. One that is dated days ahead is left alone, for this machine's clock may be wrong."""
        found = []
        for path in self.path.glob("*.db"):
            if match := _NAME.fullmatch(path.name):
                with suppress(ValueError):
                    found.append(
                        Backup(int(datetime.strptime(match[1], _STAMP).timestamp()) * SECOND, match[2], path)
                    )
        return sorted(each for each in found if each.taken_at < now_ms() + DAY)

    def newest_at(self) -> int:
        """The time of the last backup of the database that is in use, or 0."""
        return max((each.taken_at for each in self.backups() if each.kind in ("daily", "upgrade")), default=0)

    def take(self, kind: Kind, should_stop: Callable[[], bool] = bool) -> Path:
        with explaining(f"Cannot back up {self._database} to {self.path}"):
            target = self.new_path(kind)
            # A restore may be how a full disk is mended, and must not delete the backup that it was given.
            if kind != "replaced" and (lack := self._make_room(self._size())):
                raise SetupError(f"A backup in {self.path} needs {lack // 2**20 + 1} MB more of free space.")
            back_up(self._database, target, should_stop)
            give_away(target, like=self._database)
            self._keep_newest(kind, _MOST.get(kind))
        return target

    def new_path(self, kind: Kind) -> Path:
        if not self.path.is_dir():
            self.path.mkdir(mode=0o700)
            give_away(self.path, like=self._database)
        at = max([now_ms(), *(each.taken_at + SECOND for each in self.backups() if each.kind == kind)])
        return self.path / f"{datetime.fromtimestamp(at // SECOND, UTC):%Y-%m-%dT%H%M%SZ}-{kind}.db"

    def rotate(self, days: int) -> None:
        """The privacy page promises that none is older than `days`, so not even the last is spared."""
        with explaining(f"Cannot delete old backups from {self.path}"):
            for backup in self.backups():
                if not days or backup.taken_at <= now_ms() - days * DAY:
                    _delete(backup)
            for kind, most in {**_MOST, "daily": days}.items():
                self._keep_newest(kind, most)
            if self.path.is_dir():
                self._make_room(0)

    def sweep(self) -> None:
        """Delete what a killed backup or restore left. Only for whoever holds the server's lock."""
        beside = self._database.parent.glob(f"{escape(self._database.name)}-restored.*.partial*")
        with explaining(f"Cannot delete unfinished backups from {self.path}"):
            for path in (*self.path.glob("*.partial*"), *beside):
                path.unlink(missing_ok=True)

    def _keep_newest(self, kind: str, most: int | None) -> None:
        if most:
            for backup in [each for each in self.backups() if each.kind == kind][:-most]:
                _delete(backup)

    def _make_room(self, size: int) -> int:
        """Older daily backups give way to the games. Returns how many bytes are still lacking."""
        older = [each for each in self.backups() if each.kind == "daily"][:-1]
        needed = size + self._size() + SPARE_BYTES
        while (lack := needed - shutil.disk_usage(self.path).free) > 0 and older:
            _delete(older.pop(0))
        return max(0, lack)

    def _size(self) -> int:
        return sum(path.stat().st_size for path in (self._database, log_of(self._database)) if path.exists())


def log_of(database: Path) -> Path:
    return Path(f"{database}-wal")


def _delete(backup: Backup) -> None:
    for path in (log_of(backup.path), Path(f"{backup.path}-shm"), backup.path):
        path.unlink(missing_ok=True)
