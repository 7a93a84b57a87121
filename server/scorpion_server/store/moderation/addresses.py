"""From where daily games were opened. An address is kept only as a hash, under a salt of that day's."""

import hmac
from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, insert, select, update

from scorpion_server.ids import new_token
from scorpion_server.store.inserts import insert_rows
from scorpion_server.store.schema import daily_addresses, salts

_SALT = select(salts.c.salt).where(salts.c.day == bindparam("day"))


class DailyOpening(NamedTuple):
    race: str
    day: str
    player: str
    address: str


class EarlierOpening(NamedTuple):
    #: None for one who has been deleted.
    player: str | None
    before_ms: int


def save_openings(connection: Connection, openings: Sequence[DailyOpening], now: int) -> None:
    """The caller holds the lock of each one's day."""
    keys = {day: _salt(connection, day).encode() for day in {each.day for each in openings}}
    rows = [
        {
            "race": race,
            "day": day,
            "player": player,
            "address_hash": hmac.new(keys[day], address.encode(), "sha256").hexdigest()[:32],
            "opened_at": now,
        }
        for race, day, player, address in openings
    ]
    insert_rows(connection, daily_addresses, rows)


def earlier_from_same_address(connection: Connection, race: str) -> EarlierOpening | None:
    """The last other player to open this game's deal from its address before it."""
    this, other = daily_addresses.alias(), daily_addresses.alias()
    row = connection.execute(
        select(other.c.player, this.c.opened_at - other.c.opened_at)
        .where(this.c.race == race, other.c.day == this.c.day, other.c.address_hash == this.c.address_hash)
        .where(other.c.opened_at <= this.c.opened_at, other.c.player.is_distinct_from(this.c.player))
        .order_by(other.c.opened_at.desc())
        .limit(1)
    ).first()
    return EarlierOpening(*row) if row else None


def addresses_of(connection: Connection, player: str) -> list[dict[str, Any]]:
    own = select(*daily_addresses.c["race", "day", "address_hash"]).where(daily_addresses.c.player == player)
    return [{str(key): value for key, value in row.items()} for row in connection.execute(own).mappings()]


def disown_addresses(connection: Connection, player: str) -> None:
    """The hash stays until it expires, or a scout could hide by deleting their account."""
    connection.execute(update(daily_addresses).where(daily_addresses.c.player == player).values(player=None))


def _salt(connection: Connection, day: str) -> str:
    salt: str | None = connection.scalar(_SALT, {"day": day})
    if salt is None:
        connection.execute(insert(salts).values(day=day, salt=(salt := new_token())))
    return salt
