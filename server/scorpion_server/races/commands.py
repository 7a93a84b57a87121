"""What players may do to a race.

Each command either refuses and changes nothing, or applies its events and returns them. The caller has first
played out `deadlines.step`, so that no command overtakes the time limit.
"""

from scorpion_core.rules.moves import IllegalMoveError
from scorpion_core.rules.scoring import FASTEST_RANKED_MOVE_MS, WON, score
from scorpion_core.wire.errors import RefusalError
from scorpion_core.wire.server_messages import Reason
from scorpion_server.ids import same_secret
from scorpion_server.limits import ACTIONS_PER_SEAT
from scorpion_server.races.events import (
    Challenged,
    Event,
    Finished,
    Hinted,
    Moved,
    Readied,
    Rematched,
    Resumed,
    Scheduled,
    Seated,
)
from scorpion_server.races.race import Race
from scorpion_server.races.ratings import after_race

CLAIM_AFTER_MS = 60_000


class ContradictionError(RefusalError):
    """The sender believes in a history other than the stored one."""


def happen(race: Race, event: Event) -> list[Event]:
    race.apply(event)
    return [event]


def sit(race: Race, player: str, invite: str | None, now: int) -> list[Event]:
    if invite is None:
        raise RefusalError("not_seated", "You have no seat in this race, and no invite. You may watch it.")
    if race.terms.invite is None or not same_secret(invite, race.terms.invite):
        raise RefusalError("not_seated", "That is not this race's invite. You may watch it.")
    if race.seats[1].entrant:
        raise RefusalError("race_full", "Both seats are taken. You may watch.")
    _need_unfinished(race)
    return happen(race, Seated(now, player))


def leave(race: Race, seat: int, now: int) -> list[Event]:
    if race.status != "waiting":
        return []
    if race.terms.mode == "quick":
        return resign(race, seat, now)
    return happen(race, Seated(now, None)) if seat == 1 and race.terms.invite else []


def ready(race: Race, seat: int, now: int) -> list[Event]:
    _need_unfinished(race)
    if race.seats[seat].ready:
        return []
    events = happen(race, Readied(now, seat, True))
    if all(each.ready for each in race.seats):
        events += happen(race, Scheduled(now, now + race.terms.countdown_ms))
    return events


def disconnect(race: Race, seat: int, now: int) -> list[Event]:
    lapses = race.status == "waiting" and race.seats[seat].ready
    return happen(race, Readied(now, seat, False)) if lapses else []


def act(race: Race, seat: int, n: int, move: str, now: int) -> list[Event]:
    """No events means that this very action is stored already."""
    play = race.seats[seat].play
    count = len(play.actions)
    if 1 <= n <= count:
        if play.actions[n - 1] != move:
            raise ContradictionError("out_of_order", f"Action {n} is stored as another move. Join again.")
        return []
    if race.status != "running":
        _need_running(race)
    if n != count + 1:
        raise RefusalError("out_of_order", f"The next action is number {count + 1}, not {n}.")
    if count >= ACTIONS_PER_SEAT:
        raise RefusalError("not_allowed", f"A game has at most {ACTIONS_PER_SEAT} actions.")
    try:
        events = happen(race, Moved(now, seat, move))
    except IllegalMoveError as error:
        raise RefusalError("illegal_move", str(error)) from None
    if play.progress == WON:
        events += finish(race, seat, "solved", now)
    return events


def resign(race: Race, seat: int, now: int) -> list[Event]:
    _need_unfinished(race)
    if race.status != "running":
        return happen(race, Finished(now, None, "aborted", aborted_by=seat))
    return finish(race, None if race.is_solo else 1 - seat, "resigned", now)


def claim(race: Race, seat: int, opponent_away_ms: int | None, now: int) -> list[Event]:
    _need_running(race)
    if race.is_solo or race.seats[1 - seat].is_ghost:
        raise RefusalError("not_allowed", "There is nobody to claim this game from.")
    if opponent_away_ms is None or opponent_away_ms < CLAIM_AFTER_MS:
        raise RefusalError("not_allowed", "You may claim once your opponent has been away for 60 seconds.")
    return finish(race, seat, "abandoned", now)


def check_hint(race: Race) -> None:
    if not race.is_solo:
        raise RefusalError("not_allowed", "There are no hints in a race.")
    _need_running(race)


def hint(race: Race, now: int) -> list[Event]:
    check_hint(race)
    return [] if race.unranked else happen(race, Hinted(now))


def ask_rematch(race: Race, seat: int, now: int) -> list[Event]:
    if race.is_solo or race.seats[1].entrant is None:
        raise RefusalError("not_allowed", "A rematch needs an opponent.")
    if race.status != "finished":
        raise RefusalError("not_allowed", "You may ask for a rematch once the race is over.")
    events: list[Event] = []
    for index, each in enumerate(race.seats):
        if not each.rematch and (index == seat or each.is_ghost or each.level):
            events += happen(race, Challenged(now, index))
    return events


def is_rematch_due(race: Race) -> bool:
    return race.next is None and all(seat.rematch for seat in race.seats)


def link_rematch(race: Race, next_race: str, now: int) -> list[Event]:
    return happen(race, Rematched(now, next_race)) if is_rematch_due(race) else []


def resume(race: Race, holder: str, held_until: int, now: int) -> list[Event]:
    """Take over from a holder last seen at `held_until`. Only a solo game's clock has run since."""
    if race.status == "finished" or race.holder == holder:
        return []
    lost_ms = 0 if race.is_solo else max(0, now - max(held_until, race.last_at))
    return happen(race, Resumed(now, holder, lost_ms))


def finish(race: Race, winner: int | None, reason: Reason, now: int) -> list[Event]:
    points, unranked, skills = None, race.unranked, None
    if race.is_solo and reason == "solved":
        moves, elapsed_ms = len(race.seats[0].play.game.line), race.clock_ms(now)
        points = score(moves, elapsed_ms)
        if elapsed_ms < FASTEST_RANKED_MOVE_MS * moves:
            unranked = unranked or "too_fast"
    if race.is_rated and reason != "aborted":
        skills = after_race([s.entrant.skill for s in race.seats if s.entrant and s.entrant.skill], winner)
    return happen(race, Finished(now, winner, reason, points, unranked, skills))


def _need_unfinished(race: Race) -> None:
    if race.status == "finished":
        raise RefusalError("not_running", "This game is over.")


def _need_running(race: Race) -> None:
    _need_unfinished(race)
    if race.status != "running":
        raise RefusalError("not_running", "This race has not started yet.")
