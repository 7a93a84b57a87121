"""Finished games, as anyone may fetch them."""

from sqlalchemy import Connection

from scorpion_core.records.record import Record
from scorpion_core.wire.errors import RefusalError
from scorpion_server.clock import now_ms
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


def public_records(connection: Connection, races: list[str]) -> list[Record]:
    """The records of these finished games, less those that are still secret."""
    now, found = now_ms(), load(connection, races)
    loaded = [found[race] for race in races if race in found]
    return [record_of(each.race, each.players, now) for each in loaded if not is_secret_daily(each.race, now)]
