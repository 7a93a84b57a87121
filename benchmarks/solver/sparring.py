"""Simulated players race the sparring bot. Each line is thought out once, and replayed at any pace."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, reduce
from itertools import accumulate, product
from random import Random
from statistics import mean, median
from typing import NamedTuple

from benchmarks.solver.figures import Figure
from benchmarks.solver.games import winnable_deals
from rig.careless import careless_game
from scorpion_bot.simulator import play_out
from scorpion_core.levels import LEVELS
from scorpion_core.rules.game import RESTART, Game
from scorpion_core.rules.moves import play
from scorpion_core.rules.position import Position, is_won
from scorpion_core.rules.scoring import WON, progress
from scorpion_server.races.sparring import BotResult, level_for, pace_ms_after

_SHARE_OF_DEALS = 0.08
_PLAYERS, _RACES, _JUDGED_FROM = 500, 30, 10
_CAREFUL_LEVEL = 4
#: More than the quickest player makes within the longest limit.
_MOST_ACTIONS = 500
#: How much a player's time varies from move to move, and from race to race.
_MOVE_SPREAD, _RACE_SPREAD = 0.5, 0.15


class _Line(NamedTuple):
    """Each new best progress of a game, and when it came at one second an action."""

    bests: list[int]
    times: list[float]

    def standing(self, pace_s: float, limit_s: int) -> tuple[int, float]:
        """At the time limit. The greater one wins, as does the earlier of two wins."""
        reached = bisect_right(self.times, limit_s / pace_s) - 1
        return self.bests[reached], -self.times[reached] * pace_s


def _line(deal: Position, actions: Iterable[str], pauses: Iterable[float]) -> _Line:
    game, line = Game.start(deal), _Line([progress(deal)], [0.0])
    for action, time in zip(actions, accumulate(pauses), strict=True):
        game.act(action)
        if (reached := progress(game.position)) > line.bests[-1]:
            line.bests.append(reached)
            line.times.append(time)
    return line


def _varied(chance: Random, spread: float) -> float:
    return chance.lognormvariate(-(spread**2) / 2, spread)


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


@cache
def _player_line(deal: Position, style: str) -> _Line:
    chance = Random(str(deal.columns))
    actions: Sequence[str] = (
        careless_actions(deal, chance) if style == "careless" else play_out(deal, _CAREFUL_LEVEL).actions
    )
    return _line(deal, actions, [_varied(chance, _MOVE_SPREAD) for _ in actions])


@cache
def _bot_line(deal: Position, level: int) -> _Line:
    playout = play_out(deal, level, seed=level)
    line = _line(deal, playout.actions, [pause / LEVELS[level].seconds for pause in playout.pauses])
    assert line.bests[-1] == WON
    return line


def _career(deals: list[Position], style: str, move_s: int, limit_s: int, chance: Random) -> list[BotResult]:
    results: list[BotResult] = []
    for deal in chance.choices(deals, k=_RACES):
        pace_ms = pace_ms_after(results)
        player = _player_line(deal, style).standing(move_s * _varied(chance, _RACE_SPREAD), limit_s)
        bot = _bot_line(deal, level_for(pace_ms)).standing(pace_ms / 1000, limit_s)
        if player != bot:
            results.append(BotResult(None, player > bot))
    return results


def fairness(scale: float) -> Iterator[Figure]:
    deals, chance = winnable_deals("classic", scale * _SHARE_OF_DEALS), Random(0)
    for limit_s, style, move_s in product((600, 180), ("careless", "careful"), (3, 8, 15)):
        players = range(max(1, round(scale * _PLAYERS)))
        careers = [_career(deals, style, move_s, limit_s, chance) for _ in players]
        # The share of the players who win their first race, their second, and so on.
        shares = [mean(result.won for result in nth) for nth in zip(*careers, strict=False)]
        judged = shares[_JUDGED_FROM - 1 :]
        yield Figure(
            f"{limit_s // 60} minutes, {style}, {move_s} s: wins of each race",
            f"{min(judged):.0%} to {max(judged):.0%}",
            "35 to 65%",
            min(judged) >= 0.35 and max(judged) <= 0.65,
        )
        pace_s = median(map(pace_ms_after, careers)) / 1000
        yield Figure("  first race; the bot's pace in the end", f"{shares[0]:.0%}; {pace_s:.1f} s")
