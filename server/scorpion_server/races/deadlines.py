"""What happens to a race because time passes."""

from scorpion_server.clock import DAY, SECOND
from scorpion_server.races.commands import act, finish, happen
from scorpion_server.races.events import Event, Started
from scorpion_server.races.race import Race

READY_WITHIN_MS = 10 * SECOND
WAIT_AT_MOST_MS = DAY


def next_deadline(race: Race) -> int | None:
    if race.status == "waiting":
        if race.terms.mode == "quick":
            return race.held_since + READY_WITHIN_MS
        return race.opened_at + WAIT_AT_MOST_MS
    if race.status == "countdown":
        return race.zero_at
    if race.status == "finished" or race.zero_at is None or race.terms.limit_ms is None:
        return None
    ghost = _ghosts_next(race)
    return race.zero_at + (ghost[1] if ghost else race.terms.limit_ms)


def step(race: Race, now: int) -> list[Event]:
    """Play out the earliest deadline that has passed, at its own time, however late the caller is."""
    due = next_deadline(race)
    if due is None or due > now:
        return []
    if race.status == "waiting":
        return finish(race, None, "aborted", max(due, race.last_at))
    if race.status == "countdown":
        return happen(race, Started(due))
    if ghost := _ghosts_next(race):
        return act(race, 1, len(race.seats[1].play.actions) + 1, ghost[0], due)
    return finish(race, race.leader, "time", due)


def _ghosts_next(race: Race) -> tuple[str, int] | None:
    seat = race.seats[1]
    recording = seat.entrant and seat.entrant.recording
    if not recording:
        return None
    move, at_ms = recording[len(seat.play.actions)]
    return (move, at_ms) if at_ms < (race.terms.limit_ms or 0) else None
