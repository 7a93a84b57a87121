"""Reading a finished event's placings from its games again, after a void or a merger."""

import msgspec
from sqlalchemy import Connection, delete, exists, update

from scorpion_server.parties.formats import placings_of
from scorpion_server.store.clubs.access import parents_of
from scorpion_server.store.clubs.events import (
    EVENTS,
    EventRow,
    decode_placings,
    placings_at,
    save_placings,
)
from scorpion_server.store.clubs.seasons import recount_soon
from scorpion_server.store.contests.rows import contest_with
from scorpion_server.store.games.journal import load_party
from scorpion_server.store.schema import club_events, club_finals
from scorpion_server.store.standings.tries import goes_at

_FINISHED = EVENTS.where(club_events.c.status == "finished")


def recount_event_of(connection: Connection, race: str) -> None:
    games = list(parents_of(connection, [race]).values())
    for event in connection.execute(_FINISHED.where(club_events.c.game.in_(games))).all():
        _recount(connection, event)
        recount_soon(connection, event.club, event.season)


def played_in(connection: Connection, club: str, player: str) -> list[EventRow]:
    """Each with its `placings`."""
    events = _FINISHED.add_columns(club_events.c.placings).where(club_events.c.club == club)
    found = connection.execute(events.order_by(club_events.c.starts_at))
    return [event for event in found if player.encode() in event.placings]


def move_results(connection: Connection, club: str, guest: str, member: str) -> None:
    """Their games have been moved. Where both played, those say which result is the member's."""
    events = played_in(connection, club, guest)
    for event in events:
        if member in (placings := decode_placings(event.placings)):
            _recount(connection, event)
        else:
            placings[member] = placings.pop(guest)
            moved = {"placings": msgspec.msgpack.encode(placings), "counts": club_events.c.counts + 1}
            connection.execute(update(club_events).filter_by(id=event.id).values(moved))
    own = club_finals.alias()
    has_own = exists().where(own.c.club == club, own.c.season == club_finals.c.season, own.c.player == member)
    connection.execute(delete(club_finals).filter_by(club=club, player=guest).where(has_own))
    connection.execute(update(club_finals).filter_by(club=club, player=guest).values(player=member))
    for season in {event.season for event in events}:
        recount_soon(connection, club, season)


def _recount(connection: Connection, event: EventRow) -> None:
    if event.kind == "contest":
        goes = goes_at(connection, contest_with(connection, event.game).deal)
        save_placings(connection, event.game, placings_at(goes))
    elif loaded := load_party(connection, event.game):
        save_placings(connection, event.game, placings_of(loaded.party))
