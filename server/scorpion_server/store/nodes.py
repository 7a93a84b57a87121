"""When each node was last known to be alive, which is when the clocks of its races stopped."""

import os
from collections.abc import Collection

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from scorpion_server.clock import DAY
from scorpion_server.store.driver import run
from scorpion_server.store.schema import nodes

_SEEN = select(nodes.c.id, nodes.c.seen_at).where(nodes.c.id.in_(bindparam("ids", expanding=True)))


def add_node(connection: Connection, node: str, now: int) -> None:
    connection.execute(delete(nodes).where(nodes.c.seen_at < now - 30 * DAY))
    # A full disk can still take one small row, and the node would wrongly report itself healthy.
    connection.execute(insert(nodes).values(id=node, seen_at=now, space_probe=os.urandom(256 * 1024)))


def drop_space_probe(connection: Connection, node: str) -> None:
    connection.execute(update(nodes).where(nodes.c.id == node).values(space_probe=None))


def last_seen(connection: Connection, ids: Collection[str]) -> dict[str, int]:
    return dict(run(connection, _SEEN, ids=list(ids)))
