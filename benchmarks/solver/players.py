"""Simulated players. Each line is thought out and judged once, and replayed at any pace."""

from functools import cache, reduce
from itertools import accumulate
from random import Random
from typing import NamedTuple

from rig.bot_games import play_out
from rig.careless import careless_game
from scorpion_core.coach.par import Par, par_of
from scorpion_core.coach.performance import (
    FEWEST_ACTIONS,
    JudgedAction,
    Performance,
    judge_actions,
    performance_of,
)
from scorpion_core.rules.game import RESTART
from scorpion_core.rules.moves import play
from scorpion_core.rules.position import Position, is_won

#: More than the quickest player makes within the longest limit.
_MOST_ACTIONS = 500
#: How much a player's time varies from move to move, and from game to game.
_MOVE_SPREAD, _GAME_SPREAD = 0.5, 0.15
#: In place of the level whose judgement a player has.
CARELESS = 0


class Attempt(NamedTuple):
    par: Par
    actions: list[str]
    judged: list[JudgedAction]
    #: When each action came, at one second an action.
    times: list[float]

    def performance(self, move_s: float, until_s: float) -> Performance | None:
        times_ms = [round(1000 * move_s * time) for time in self.times if move_s * time <= until_s]
        if len(times_ms) < FEWEST_ACTIONS:
            return None
        end_ms = round(1000 * min(until_s, move_s * self.times[-1]))
        return performance_of(self.par, self.judged[: len(times_ms)], times_ms, end_ms)


@cache
def attempt_at(deal: Position, care: int) -> Attempt:
    chance, par = Random(str(deal.columns)), par_of(deal)
    assert par
    actions = careless_actions(deal, chance) if care == CARELESS else list(play_out(deal, care).actions)
    times = list(accumulate(_varied(chance, _MOVE_SPREAD) for _ in actions))
    return Attempt(par, actions, judge_actions(deal, actions), times)


def pace_of_the_day(move_s: float, chance: Random) -> float:
    return move_s * _varied(chance, _GAME_SPREAD)


def careless_actions(deal: Position, chance: Random) -> list[str]:
    """With a restart whenever it is stuck."""
    actions: list[str] = []
    while len(actions) < _MOST_ACTIONS:
        moves = careless_game(deal, chance)
        actions += moves
        if is_won(reduce(play, moves, deal)):
            break
        actions.append(RESTART)
    return actions


def _varied(chance: Random, spread: float) -> float:
    return chance.lognormvariate(-(spread**2) / 2, spread)
