"""The bot's play, with no server and no waiting."""

from collections.abc import Iterator
from functools import cache
from itertools import islice
from statistics import mean
from time import process_time
from typing import NamedTuple

from benchmarks.solver.figures import Figure, at_least, at_most
from rig.bot_games import Playout, play_out
from scorpion_bot.bench.running import winnable_seeds
from scorpion_core.levels import GRADES, LEVELS
from scorpion_core.rules.deals import deal_of
from scorpion_core.rules.position import Position, RuleSet, opening
from scorpion_core.rules.rule_sets import RULE_SETS
from scorpion_core.solver.grading import grade_of

_BEST = max(LEVELS)
_DEALS: dict[RuleSet, int] = {"classic": 500, "clearing": 200, "wasp": 200}


class _Series(NamedTuple):
    games: list[Playout]
    cpu_s: float


@cache
def winnable_deals(rules: RuleSet, scale: float) -> list[Position]:
    seeds = islice(winnable_seeds(rules), max(1, round(scale * _DEALS[rules])))
    return [opening(rules, deal_of(seed)) for seed in seeds]


@cache
def _series(rules: RuleSet, level: int, scale: float) -> _Series:
    positions = winnable_deals(rules, scale)
    began = process_time()
    games = [play_out(deal, level, seed=len(LEVELS) * index + level) for index, deal in enumerate(positions)]
    return _Series(games, (process_time() - began) / len(games))


def levels(scale: float) -> Iterator[Figure]:
    for rules in RULE_SETS:
        for level in LEVELS:
            games, cpu_s = _series(rules, level, scale)
            name, actions = f"{rules}, level {level}", [len(game.actions) for game in games]
            yield at_least(f"{name}: won", sum(game.won for game in games), len(games), "{}")
            for figure in (
                at_least("  with no undo or restart", mean(not g.went_back for g in games), 0.68, "{:.1%}"),
                at_most("  mean actions", mean(actions), 59, "{:.1f}"),
                at_most("  CPU a game", cpu_s, 1.0, "{:.2f} s"),
            ):
                yield figure if (rules, level) == ("classic", _BEST) else Figure(figure.name, figure.value)
            yield Figure("  pace", f"{sum(game.seconds for game in games) / sum(actions):.2f} s an action")
            if level - 1 in LEVELS:
                rivals = zip(games, _series(rules, level - 1, scale).games, strict=True)
                share = mean(game.seconds < rival.seconds for game, rival in rivals)
                yield Figure(
                    f"  races won against level {level - 1}", f"{share:.1%}", "over half", share > 0.5
                )


def grades(scale: float) -> Iterator[Figure]:
    for rules in RULE_SETS:
        graded = [grade_of(deal) for deal in winnable_deals(rules, scale)]
        games = _series(rules, _BEST, scale).games
        shares = []
        for grade in GRADES:
            if went_back := [game.went_back for game, its in zip(games, graded, strict=True) if its == grade]:
                shares.append(mean(went_back))
                yield Figure(
                    f"{rules}, {len(went_back)} {grade} deals: level {_BEST} undoes in", f"{shares[-1]:.0%}"
                )
        rises = shares == sorted(set(shares))
        yield Figure(f"{rules}: harder deals need more undoing", "yes" if rises else "no", "yes", rises)
