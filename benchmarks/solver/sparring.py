"""Simulated players race the sparring bot."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import accumulate, product
from random import Random
from statistics import mean, median
from typing import NamedTuple

from benchmarks.solver.figures import Figure
from benchmarks.solver.games import winnable_deals
from benchmarks.solver.players import CARELESS, attempt_at, pace_of_the_day
from rig.bot_games import play_out
from scorpion_core.coach.performance import Performance
from scorpion_core.coach.skill import skills_after
from scorpion_core.levels import LEVELS
from scorpion_core.rules.game import Game
from scorpion_core.rules.position import Position
from scorpion_core.rules.scoring import WON, progress
from scorpion_server.races.sparring import BotResult, level_for, pace_ms_after, pace_ms_to_win_in, win_ms_at

_SHARE_OF_DEALS = 0.08
_PLAYERS, _RACES, _JUDGED_FROM = 500, 30, 10
_CARE = {"careless": CARELESS, "careful": 4}


class _Career(NamedTuple):
    results: list[BotResult]
    last_pace_ms: int


class _Line(NamedTuple):
    """Each new best progress of a game, and when it came at one second an action."""

    bests: list[int]
    times: list[float]

    def standing(self, pace_s: float, limit_s: int) -> tuple[int, float]:
        """At the time limit. The greater one wins, as does the earlier of two wins."""
        reached = bisect_right(self.times, limit_s / pace_s) - 1
        return self.bests[reached], -self.times[reached] * pace_s


def _line(deal: Position, actions: Iterable[str], times: Iterable[float]) -> _Line:
    game, line = Game.start(deal), _Line([progress(deal)], [0.0])
    for action, time in zip(actions, times, strict=True):
        game.act(action)
        if (reached := progress(game.position)) > line.bests[-1]:
            line.bests.append(reached)
            line.times.append(time)
    return line


@cache
def _player_line(deal: Position, style: str) -> _Line:
    attempt = attempt_at(deal, _CARE[style])
    return _line(deal, attempt.actions, attempt.times)


@cache
def _bot_line(deal: Position, level: int) -> _Line:
    playout = play_out(deal, level, seed=level)
    line = _line(deal, playout.actions, accumulate(pause / LEVELS[level].seconds for pause in playout.pauses))
    assert line.bests[-1] == WON
    return line


def _career(deals: list[Position], style: str, move_s: int, limit_s: int, chance: Random) -> _Career:
    results: list[BotResult] = []
    games: list[Performance] = []
    pace_ms = pace_ms_after(results)
    for deal in chance.choices(deals, k=_RACES):
        own_s, bot_line = pace_of_the_day(move_s, chance), _bot_line(deal, level_for(pace_ms))
        player = _player_line(deal, style).standing(own_s, limit_s)
        bot = bot_line.standing(pace_ms / 1000, limit_s)
        if player != bot:
            results.append(BotResult(None, player > bot))
        ended_s = min(limit_s, bot_line.times[-1] * pace_ms / 1000)
        if game := attempt_at(deal, _CARE[style]).performance(own_s, ended_s):
            games.append(game)
        own_pace_ms = pace_ms_to_win_in(win_ms_at(skills_after(games)[-1])) if games else None
        pace_ms = pace_ms_after(results, own_pace_ms)
    return _Career(results, pace_ms)


def fairness(scale: float) -> Iterator[Figure]:
    deals, chance = winnable_deals("classic", scale * _SHARE_OF_DEALS), Random(0)
    for limit_s, style, move_s in product((600, 180), _CARE, (3, 8, 15)):
        players = range(max(1, round(scale * _PLAYERS)))
        careers = [_career(deals, style, move_s, limit_s, chance) for _ in players]
        # The share of the players who win their first race, their second, and so on.
        shares = [
            mean(result.won for result in nth)
            for nth in zip(*(each.results for each in careers), strict=False)
        ]
        judged = shares[_JUDGED_FROM - 1 :]
        yield Figure(
            f"{limit_s // 60} minutes, {style}, {move_s} s: wins of each race",
            f"{min(judged):.0%} to {max(judged):.0%}",
            "35 to 65%",
            min(judged) >= 0.35 and max(judged) <= 0.65,
        )
        pace_s = median(each.last_pace_ms for each in careers) / 1000
        yield Figure("  first race; the bot's pace in the end", f"{shares[0]:.0%}; {pace_s:.1f} s")
