"""A server's daily backup. The work is done on a thread, on which SQLite does not hold Python's lock."""

import asyncio
import logging
from collections.abc import Callable
from pathlib import Path
from threading import Event
from time import monotonic

from scorpion_server.clock import DAY, now_ms
from scorpion_server.logs import log
from scorpion_server.settings import SetupError
from scorpion_server.store.backups.folder import BackupFolder

BACKUP_ROUND_S = 60
_RETRY_S = 3600


class BackupSchedule:
    def __init__(self, database: Path, days: int) -> None:
        self._folder = BackupFolder(database)
        self._days = days
        self._is_first_round = True
        self._stopping = Event()
        self._retry_at = 0.0
        self.newest_at = 0

    async def hold_round(self) -> None:
        try:
            await asyncio.to_thread(self._round)
        except asyncio.CancelledError:
            self._stopping.set()
            raise

    def _round(self) -> None:
        is_first, self._is_first_round = self._is_first_round, False
        if is_first:
            self._try(self._folder.sweep)
        self.newest_at = self._folder.newest_at()
        # A new site's first backup can wait a round. After a long stop, one is taken before the old ones go.
        is_due = self.newest_at <= now_ms() - DAY and (self.newest_at or not is_first)
        if self._days and is_due and monotonic() >= self._retry_at and not self._try(self._take):
            self._retry_at = monotonic() + _RETRY_S
        if not self._stopping.is_set():
            self._try(lambda: self._folder.rotate(self._days))
        self.newest_at = self._folder.newest_at()

    def _take(self) -> None:
        log("backed up", file=self._folder.take("daily", self._stopping.is_set))

    def _try(self, step: Callable[[], None]) -> bool:
        try:
            step()
        except SetupError as error:
            if not self._stopping.is_set():
                log("a backup failed", logging.WARNING, cause=str(error))
            return False
        return True
