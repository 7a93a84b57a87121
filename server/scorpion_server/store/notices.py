"""The operator's line on every page. There is at most one."""

from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select

from scorpion_server.store.news import ring_all_nodes
from scorpion_server.store.schema import site_notice


class StoredNotice(NamedTuple):
    text: str
    ends_at: int | None


def set_notice(connection: Connection, text: str | None, ends_at: int | None) -> None:
    connection.execute(delete(site_notice))
    if text:
        connection.execute(insert(site_notice).values(text=text, ends_at=ends_at))
    ring_all_nodes(connection)


def stored_notice(connection: Connection) -> StoredNotice | None:
    row = connection.execute(select(site_notice.c.text, site_notice.c.ends_at)).first()
    return StoredNotice(*row) if row else None
