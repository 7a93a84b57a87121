"""Finished games, as anyone may fetch them."""

from msgspec.structs import replace
from sqlalchemy import Connection

from scorpion_core.records.record import Record
from scorpion_core.wire.errors import RefusalError
from scorpion_server.clock import DAY, now_ms
from scorpion_server.ids import is_id
from scorpion_server.races.records import check_public, record_of
from scorpion_server.races.views import is_secret_daily
from scorpion_server.store.journal import Loaded, load


def public_race(connection: Connection, race: str) -> Loaded:
    loaded = load(connection, [race]).get(race) if is_id(race) else None
    if loaded is None:
        raise RefusalError("no_such_race", "There is no such race.")
    check_public(loaded.race, now_ms())
    return loaded


def public_record(connection: Connection, race: str) -> Record:
    loaded = public_race(connection, race)
    return record_of(loaded.race, loaded.players, now_ms())


def own_records(connection: Connection, races: list[str]) -> tuple[list[Record], list[Record]]:
    """The records of these finished games: the public ones, and today's daily ones without their deal."""
    now, found = now_ms(), load(connection, races)
    public, secret = [], []
    for each in (found[race] for race in races if race in found):
        if is_secret_daily(each.race, now):
            record = record_of(each.race, each.players, now + 2 * DAY)
            secret.append(replace(record, seed=None, deal=[], result=replace(record.result, seed=None)))
        else:
            public.append(record_of(each.race, each.players, now))
    return public, secret
