"""How fast a player is expected to be, by which their ghosts and their sparring bot are chosen."""

from statistics import median
from typing import NamedTuple

from sqlalchemy import Connection

from scorpion_core.coach.skill import skills_after
from scorpion_server.races.sparring import pace_ms_to_win_in, win_ms_at
from scorpion_server.store.games.own_games import last_win_times
from scorpion_server.store.standings.performances import measured_games

WINS_IN_A_PACE = 10


class Pace(NamedTuple):
    #: On a usual deal.
    win_ms: float
    #: The mean time an action of a bot that wins in that time.
    action_ms: float


def expected_pace(connection: Connection, player: str) -> Pace | None:
    """From their skill figure or, until they have one, from their last wins."""
    if skills := skills_after([game.performance for game in measured_games(connection, player)]):
        win_ms = win_ms_at(skills[-1])
    elif times := last_win_times(connection, player, WINS_IN_A_PACE):
        win_ms = median(times)
    else:
        return None
    return Pace(win_ms, pace_ms_to_win_in(win_ms))
