"""Finished games as the source of new ones: a ghost to race, or a position to play on from."""

from scorpion_core.rules.game import Game
from scorpion_core.rules.position import is_won
from scorpion_core.wire.client_messages import Source
from scorpion_core.wire.errors import RefusalError
from scorpion_server.races.events import Entrant
from scorpion_server.races.race import Race


def ghost_of(race: Race, source: Source) -> Entrant:
    finish = race.finish
    if (
        not finish
        or finish.reason != "solved"
        or finish.winner is None
        or source.seat not in (None, finish.winner)
    ):
        raise RefusalError("not_allowed", "A ghost is a recorded win, and that seat did not solve its deal.")
    if race.terms.has_head_start:
        raise RefusalError("not_allowed", "That game was played on from another, so it has no pace to race.")
    seat = race.seats[finish.winner]
    return Entrant(seat.player or "", recording=tuple(zip(seat.play.actions, seat.play.times, strict=True)))


def moves_to_play_on_from(race: Race, source: Source) -> tuple[str, ...]:
    if (source.seat or 0) >= len(race.seats):
        raise RefusalError("bad_message", "That game has only seat 0.")
    actions = race.seats[source.seat or 0].play.actions
    if (source.n or 0) > len(actions):
        raise RefusalError("bad_message", f"That seat made only {len(actions)} actions.")
    game = Game.start(race.opening)
    for action in actions[: source.n]:
        game.act(action)
    if is_won(game.position):
        raise RefusalError("not_allowed", "That position is already won. Choose an earlier one.")
    return game.kept_moves
