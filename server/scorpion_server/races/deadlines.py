"""What happens to a race because time passes."""

from typing import NamedTuple

from scorpion_server.clock import DAY, MINUTE, SECOND
from scorpion_server.races.commands import act, finish
from scorpion_server.races.events import Event, Finished, Started
from scorpion_server.races.places import ends_at_ms
from scorpion_server.races.race import Race
from scorpion_server.state_machine import emit

READY_WITHIN_MS = 10 * SECOND
WAIT_AT_MOST_MS = DAY
#: How long a live challenge to a rival stands.
ANSWER_WITHIN_MS = 10 * MINUTE


class _GhostAction(NamedTuple):
    seat: int
    n: int
    move: str
    at_ms: int


def next_deadline(race: Race) -> int | None:
    if race.status == "waiting":
        if race.kind.is_matched:
            return race.owned_since + READY_WITHIN_MS
        return race.opened_at + (ANSWER_WITHIN_MS if race.challenged else WAIT_AT_MOST_MS)
    if race.status == "countdown":
        return race.zero_at
    if race.status == "finished" or race.zero_at is None or (end_ms := ends_at_ms(race)) is None:
        return None
    ghost = _next_ghost_action(race) if race.kind.has_ghost else None
    return race.zero_at + (ghost.at_ms if ghost else end_ms)


def step(race: Race, now: int) -> list[Event]:
    """Play out the earliest deadline that has passed, at its own time, however late the caller is."""
    due = next_deadline(race)
    if due is None or due > now:
        return []
    if race.status == "waiting":
        return emit(race, Finished(max(due, race.last_at), None, "aborted"))
    if race.status == "countdown":
        return emit(race, Started(due))
    if ghost := _next_ghost_action(race):
        return act(race, ghost.seat, ghost.n, ghost.move, due)
    return finish(race, "time", due)


def _next_ghost_action(race: Race) -> _GhostAction | None:
    for index, seat in enumerate(race.seats):
        if seat.entrant and seat.entrant.recording and seat.is_playing:
            done = len(seat.play.actions)
            move, at_ms = seat.entrant.recording[done]
            if at_ms < (ends_at_ms(race) or 0):
                return _GhostAction(index, done + 1, move, at_ms)
    return None
