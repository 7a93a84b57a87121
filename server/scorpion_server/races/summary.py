"""What lists, profiles and leaderboards need to know of a race, frozen for another thread to store."""

from typing import Literal, TypeAlias

from msgspec import Struct

from scorpion_core.wire.server_messages import RatingChange, Status
from scorpion_server.races.deadlines import next_deadline
from scorpion_server.races.events import Finished, Scheduled, Seated, Started, Terms
from scorpion_server.races.race import Race
from scorpion_server.races.views import rating_changes

Outcome: TypeAlias = Literal["won", "lost", "drawn"]

#: The events that change a summary.
MILESTONES = (Seated, Scheduled, Started, Finished)


class SeatSummary(Struct, frozen=True):
    player: str | None
    ghost: bool
    moves: int
    #: None where the game does not count for this seat.
    outcome: Outcome | None
    rating: RatingChange | None


class Summary(Struct, frozen=True, kw_only=True):
    race: str
    terms: Terms
    status: Status
    rated: bool
    ranked: bool
    created_at: int
    started_at: int | None
    #: From when the race needs a holder even if nobody is connected.
    wake_at: int | None
    clock_ms: int
    finish: Finished | None
    seats: tuple[SeatSummary, ...]


def summary_of(race: Race) -> Summary:
    changes = rating_changes(race)
    return Summary(
        race=race.id,
        terms=race.terms,
        status=race.status,
        rated=race.is_rated,
        ranked=race.is_ranked,
        created_at=race.opened_at,
        started_at=race.zero_at if race.has_started else None,
        wake_at=race.opened_at if needs_holder(race) else next_deadline(race),
        clock_ms=race.clock_ms(race.last_at),
        finish=race.finish,
        seats=tuple(
            SeatSummary(
                seat.player,
                seat.is_ghost,
                len(seat.play.game.line),
                _outcome(race, index),
                changes[index] if changes else None,
            )
            for index, seat in enumerate(race.seats)
        ),
    )


def needs_holder(race: Race) -> bool:
    """Whether its clock must be watched. Any other race can leave memory while nobody follows it."""
    if race.is_solo or race.finish:
        return False
    return race.status != "waiting" or race.terms.mode == "quick"


def _outcome(race: Race, index: int) -> Outcome | None:
    seat = race.seats[index]
    if not race.finish or not race.has_started or seat.is_ghost:
        return None
    if race.finish.winner == index:
        return "won"
    if race.is_solo:
        return "lost" if seat.play.actions else None
    return "drawn" if race.finish.winner is None else "lost"
