"""Names that a moderator took away, which nobody may take again.

Only digests are kept, with no player beside them, so a name stays retired when its player is deleted and yet
cannot be read. A migration that changes skeletons must make them again from the log's old names.
"""

from collections.abc import Sequence
from hashlib import sha256

from sqlalchemy import Connection, bindparam, delete, insert, select

from scorpion_core.wire.errors import RefusalError
from scorpion_server.store.driver import run
from scorpion_server.store.people.name_keys import skeletons_of
from scorpion_server.store.schema import retired_names

_AMONG = retired_names.c.digest.in_(bindparam("digests", expanding=True))
_FOUND = select(retired_names.c.digest).where(_AMONG)


def digests_of(name: str) -> list[str]:
    return [sha256(f"{kind}:{each}".encode()).hexdigest() for kind, each in enumerate(skeletons_of(name))]


def is_retired(connection: Connection, name: str) -> bool:
    return bool(retired_among(connection, digests_of(name)))


def retired_among(connection: Connection, digests: Sequence[str]) -> set[str]:
    return {row.digest for row in run(connection, _FOUND, digests=digests)}


def check_not_retired(connection: Connection, name: str) -> None:
    if is_retired(connection, name):
        raise RefusalError("name_retired")


def retire(connection: Connection, name: str) -> None:
    release(connection, name)
    connection.execute(insert(retired_names), [{"digest": each} for each in digests_of(name)])


def release(connection: Connection, name: str) -> None:
    connection.execute(delete(retired_names).where(_AMONG), {"digests": digests_of(name)})
