"""Finished games as the source of new ones: a ghost to race, or a position to play on from."""

from itertools import accumulate, pairwise

from scorpion_core.rules.game import Game
from scorpion_core.rules.position import is_won
from scorpion_core.wire.client_messages import Source
from scorpion_core.wire.errors import RefusalError
from scorpion_server.clock import MINUTE, SECOND
from scorpion_server.ids import is_offline_seed
from scorpion_server.races.events import Clocks, Entrant
from scorpion_server.races.race import Race

#: A solo player may go to lunch in mid-game. Their ghost does not.
_LONGEST_THOUGHT_MS = 15 * MINUTE
_INSTEAD_OF_A_BREAK_MS = 5 * SECOND


def ghost_of(race: Race, source: Source) -> Entrant:
    solvers = [seat for seat in race.solvers if source.seat in (None, seat)]
    if not solvers:
        raise RefusalError("ghost_needs_win")
    if race.options.deal.has_head_start:
        raise RefusalError("ghost_had_head_start")
    if race.options.stakes.unranked == "offline" or is_offline_seed(race.options.deal.seed):
        raise RefusalError("offline_deal_not_raced")
    seat = race.seats[solvers[0]]
    gaps = (later - earlier for earlier, later in pairwise([0, *seat.play.times]))
    pauses = (gap if gap <= _LONGEST_THOUGHT_MS else _INSTEAD_OF_A_BREAK_MS for gap in gaps)
    return Entrant(
        seat.player or "", recording=tuple(zip(seat.play.actions, accumulate(pauses), strict=True))
    )


def ghost_time_ms(race: Race, seat: int) -> int | None:
    """How long a seat's ghost takes, or None if it can have none."""
    try:
        return (ghost_of(race, Source(race.id, seat)).recording or ())[-1][1]
    except RefusalError:
        return None


def is_practice_of(race: Race, player: str) -> bool:
    return race.options.stakes.unranked == "practice" and race.seats[0].player == player


def clocks_to_play_on_with(race: Race, source: Source) -> Clocks:
    """The clock goes on from where that game's stopped or, after action `n`, from where it stood then."""
    if not source.same_clock:
        return Clocks()
    times = [0, *race.seats[source.seat or 0].play.times]
    start_ms = race.clock_ms(race.last_at) if source.n is None else times[source.n]
    wins = (race.seats[seat].play.times[-1] for seat in race.solvers if seat != (source.seat or 0))
    return Clocks(start_ms=start_ms, winner_ms=next((ms for ms in wins if ms <= start_ms), None))


def moves_to_play_on_from(race: Race, source: Source) -> tuple[str, ...]:
    if (source.seat or 0) >= len(race.seats):
        raise RefusalError("no_such_seat", last=len(race.seats) - 1)
    actions = race.seats[source.seat or 0].play.actions
    if (source.n or 0) > len(actions):
        raise RefusalError("too_few_actions", actions=len(actions))
    game = Game.start(race.opening)
    for action in actions[: source.n]:
        game.act(action)
    if is_won(game.position):
        raise RefusalError("position_won")
    return game.kept_moves
