"""Players' names, kept where one can be wiped without touching the others.

When SQLite moves a row to another page, it leaves a copy behind that `secure_delete` never finds. It moves
none in a table to which rows are only appended, and whose rows only ever shrink. So a row of `names` is
emptied and never deleted or filled again, and whatever else stands for a name is a digest of it.
"""

from collections.abc import Collection
from hashlib import blake2b

from sqlalchemy import ColumnElement, Connection, ScalarSelect, select, update

from scorpion_server.store.inserts import insert_rows
from scorpion_server.store.schema import names, players

#: The purpose of the name that a player goes by.
CURRENT = ""
_EMPTY = update(names).values(player=None, purpose=None, name=None)


def name_of(player: ColumnElement[str], purpose: ColumnElement[str] | str) -> ScalarSelect[str]:
    return select(names.c.name).where(names.c.player == player, names.c.purpose == purpose).scalar_subquery()


#: For a query of `players`.
NAME = name_of(players.c.id, CURRENT).label("name")


def name_digest(text: str) -> str:
    return blake2b(text.encode(errors="replace"), digest_size=12).hexdigest()


def add_name(connection: Connection, player: str, name: str, purpose: str = CURRENT) -> None:
    """Does nothing if the player has one for that purpose."""
    insert_rows(connection, names, [{"player": player, "purpose": purpose, "name": name}], "skip")


def replace_name(connection: Connection, player: str, name: str) -> None:
    connection.execute(_EMPTY.where(names.c.player == player, names.c.purpose == CURRENT))
    add_name(connection, player, name)


def erase_names(connection: Connection, ids: Collection[str]) -> None:
    connection.execute(_EMPTY.where(names.c.player.in_(ids)))
