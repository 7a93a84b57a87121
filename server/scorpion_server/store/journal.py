"""Events in, races out."""

import logging
import os
from collections.abc import Sequence
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select, update
from sqlalchemy.exc import IntegrityError

from scorpion_core.wire.server_messages import Player
from scorpion_server.clock import DAY
from scorpion_server.logs import log
from scorpion_server.races.events import Opened, decode_event
from scorpion_server.races.race import Race
from scorpion_server.races.summary import Summary
from scorpion_server.store.database import UnavailableError
from scorpion_server.store.players import players_by_id
from scorpion_server.store.races import save_summary
from scorpion_server.store.schema import events, holders

_EVENTS = (
    select(events.c.race, events.c.body)
    .where(events.c.race.in_(bindparam("races", expanding=True)))
    .order_by(events.c.race, events.c.seq)
)
_SEEN = select(holders.c.id, holders.c.seen_at).where(holders.c.id.in_(bindparam("ids", expanding=True)))


class Loaded(NamedTuple):
    race: Race
    players: dict[str, Player]
    #: When its last holder was last known to be alive.
    held_until: int


def append(connection: Connection, values: Sequence[object], summaries: Sequence[Summary]) -> None:
    """Store events with all that follows from them. Their keys are what makes a result count only once."""
    rows = [
        {"race": values[i], "seq": values[i + 1], "body": values[i + 2]} for i in range(0, len(values), 3)
    ]
    try:
        connection.execute(insert(events), rows)
    except IntegrityError:
        raise UnavailableError("another node has taken over a race") from None
    for summary in summaries:
        save_summary(connection, summary)


def load(connection: Connection, race_ids: Sequence[str]) -> dict[str, Loaded]:
    """Replay each of these races that exists."""
    rows = connection.execute(_EVENTS, {"races": race_ids}).all()
    replayed = (_replay(race, [row[1] for row in group]) for race, group in groupby(rows, itemgetter(0)))
    found = [race for race in replayed if race]
    if not found:
        return {}
    known = players_by_id(connection, {seat.player for race in found for seat in race.seats if seat.player})
    seen = dict(connection.execute(_SEEN, {"ids": list({race.holder for race in found})}).all())
    return {
        race.id: Loaded(
            race, {s.player: known[s.player] for s in race.seats if s.player}, seen.get(race.holder, 0)
        )
        for race in found
    }


def _replay(race_id: str, bodies: list[bytes]) -> Race | None:
    try:
        journal = list(map(decode_event, bodies))
        # A game that was deleted in mid-action leaves a stray event, with no opening.
        return Race.replay(race_id, journal) if isinstance(journal[0], Opened) else None
    except ValueError:
        # One damaged game must not keep the others from loading.
        log("a journal is damaged", logging.ERROR, race=race_id)
        return None


def add_holder(connection: Connection, holder: str, now: int) -> None:
    connection.execute(delete(holders).where(holders.c.seen_at < now - 30 * DAY))
    # A full disk can still take one small row, and the node would wrongly report itself healthy.
    connection.execute(insert(holders).values(id=holder, seen_at=now, ballast=os.urandom(256 * 1024)))


def drop_ballast(connection: Connection, holder: str) -> None:
    connection.execute(update(holders).where(holders.c.id == holder).values(ballast=None))
