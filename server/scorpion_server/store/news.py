"""The one way to tell players something, on whichever nodes their sockets are.

News is part of the transaction that makes it true, so it is told if that commits, and never otherwise.
`news_listener.py` is how a server hears of other processes' transactions.
"""

import os
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Protocol

import msgspec
from msgspec import Struct
from sqlalchemy import Connection, update

from scorpion_core.wire.server_messages import ServerMessage
from scorpion_server.clock import now_ms
from scorpion_server.store.engines import sqlite_path
from scorpion_server.store.schema import players
from scorpion_server.store.server_lock import lock_path

CHANNEL = "scorpion_news"
#: A notification holds under 8,000 bytes. These many ids leave half of that for the message.
_PLAYERS_PER_NOTIFICATION = 190
_GATHERED = "news"


class News(Struct, array_like=True):
    #: The server that told it, which has heard it already.
    teller: str
    players: list[str]
    #: As plain data, so that a node passes on a message that its version does not know.
    message: dict[str, Any]


class Audience(Protocol):
    """A server's sockets and rooms."""

    def hear(self, news: Sequence[News]) -> None: ...

    def catch_up(self, *, has_lost_news: bool) -> None:
        """Look for the players who are marked as changed."""

    async def wait_until_applied(self) -> None: ...


def tell(connection: Connection, ids: Collection[str], message: ServerMessage) -> None:
    """Send a message of up to 4,000 bytes to these players' sockets, once this transaction commits.

    Where the message cannot be carried, the players get `changed`, and ask for what they have missed.
    """
    if not ids:
        return
    gathered = connection.info.get(_GATHERED)
    news = News(gathered.teller if gathered else "", list(ids), msgspec.to_builtins(message))
    if gathered:
        gathered.news.append(news)
    elif path := sqlite_path(connection.engine.url):
        # A command can only ring. It does so before it commits, so that a kill cannot come in between.
        connection.execute(update(players).where(players.c.id.in_(ids)).values(changed_at=now_ms()))
        _ring(path)
    else:
        _notify(connection, [news])


def ring_all_nodes(connection: Connection) -> None:
    """For a command that changes the site's notice. It is news for no player in particular."""
    if path := sqlite_path(connection.engine.url):
        _ring(path)
    else:
        _notify(connection, [News("", [], {})])


def _ring(database: Path) -> None:
    with suppress(FileNotFoundError):
        os.utime(lock_path(database))


class Gathered(Struct):
    """The news of one of a server's own transactions."""

    teller: str
    news: list[News] = []


@contextmanager
def gathering(connection: Connection, gathered: Gathered) -> Iterator[None]:
    info = connection.info
    info[_GATHERED] = gathered
    try:
        yield
    finally:
        info.pop(_GATHERED, None)
    if gathered.news and connection.engine.name != "sqlite":
        _notify(connection, gathered.news)


def _notify(connection: Connection, news: Sequence[News]) -> None:
    payloads = [
        msgspec.json.encode(
            News(each.teller, each.players[at : at + _PLAYERS_PER_NOTIFICATION], each.message)
        )
        for each in news
        for at in range(0, len(each.players) or 1, _PLAYERS_PER_NOTIFICATION)
    ]
    statement = "SELECT pg_notify(%s, payload) FROM unnest(%s::text[]) AS payload"
    connection.exec_driver_sql(statement, (CHANNEL, [each.decode() for each in payloads]))
