"""How a server hears the news of other nodes and of the operator's commands, without asking."""

import asyncio
import contextlib
import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path

import msgspec
from sqlalchemy import Engine
from sqlalchemy.exc import DBAPIError
from watchfiles import watch

from scorpion_core.wire.errors import RefusalError
from scorpion_server.logs import log_bug
from scorpion_server.store.database import Database
from scorpion_server.store.engines import sqlite_path
from scorpion_server.store.news import CHANNEL, Audience, News
from scorpion_server.store.server_lock import lock_path

_RETRY_S = 0.25
#: How long a ring may wait to be noticed, and how long a thread to notice that it should end.
_STEP_MS = 40

_decode = msgspec.json.Decoder(News).decode


class NewsListener:
    """It has a thread, since both ways of listening block."""

    def __init__(self, database: Database, audience: Audience) -> None:
        self._database = database
        self._audience = audience
        self._loop = asyncio.get_running_loop()
        self._has_rung = asyncio.Event()
        self._is_closing = threading.Event()
        path = sqlite_path(database.engine.url)
        listen = partial(self._watch, lock_path(path)) if path else partial(self._listen, database.engine)
        self._thread = threading.Thread(target=self._keep_at, args=(listen,), name="news", daemon=True)

    async def keep_listening(self) -> None:
        self._thread.start()
        while await self._has_rung.wait():
            self._has_rung.clear()
            try:
                # The command rang while it held the write lock. Who gets that lock sees what it stored.
                await self._database.write(lambda _: None)
            except RefusalError:
                await asyncio.sleep(_RETRY_S)
                self._has_rung.set()
            else:
                self._audience.catch_up(has_lost_news=False)

    async def close(self) -> None:
        self._is_closing.set()
        if self._thread.is_alive():
            await asyncio.to_thread(self._thread.join, 0.3)

    def _keep_at(self, listen: Callable[[], None]) -> None:
        has_complained = False
        while not self._is_closing.is_set():
            try:
                listen()
            except (DBAPIError, self._database.engine.dialect.loaded_dbapi.Error):
                pass  # The node's own queries report a database that is away.
            except Exception as error:
                if not has_complained:
                    log_bug("cannot listen for the news of commands", error)
                has_complained = True
                self._soon(self._has_rung.set)
            self._is_closing.wait(_RETRY_S)

    def _watch(self, bell: Path) -> None:
        """On SQLite the only other processes are commands, which touch the server's lock file."""
        rounds = watch(
            bell,
            watch_filter=None,
            debounce=_STEP_MS,
            step=_STEP_MS,
            stop_event=self._is_closing,
            rust_timeout=1000,
            yield_on_timeout=True,
        )
        for number, changes in enumerate(rounds):
            # The first round makes up for a ring that came before the watch began.
            if changes or not number:
                self._soon(self._has_rung.set)

    def _listen(self, engine: Engine) -> None:
        pooled = engine.raw_connection()
        connection = pooled.driver_connection
        assert connection
        pooled.detach()
        with contextlib.closing(connection):
            connection.autocommit = True
            connection.execute(f"LISTEN {CHANNEL}")
            self._soon(partial(self._audience.catch_up, has_lost_news=True))
            while not self._is_closing.is_set():
                for notification in connection.notifies(timeout=5 * _STEP_MS / 1000):
                    news = _decode(notification.payload)
                    if news.teller != self._database.teller:
                        self._soon(partial(self._audience.hear, [news]))

    def _soon(self, call: Callable[[], None]) -> None:
        with contextlib.suppress(RuntimeError):  # The loop has closed.
            self._loop.call_soon_threadsafe(call)
