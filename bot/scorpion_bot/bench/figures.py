"""What the games come to. These records are the output of `--json`, and every interval is a 95% one."""

from collections.abc import Sequence
from itertools import combinations
from math import sqrt
from statistics import fmean, stdev
from typing import TypeAlias

from msgspec import Struct

from scorpion_bot.bench.games import Outcome
from scorpion_core.rules.position import RuleSet
from scorpion_core.solver.tally import Z_95, wilson_interval

Interval: TypeAlias = tuple[float, float]

#: With fewer deals, the mean of such skewed counts is too far from normal to call a difference real.
FEWEST_DEALS_TO_JUDGE = 20
_T_95_OF_FEW = {1: 12.706, 2: 4.303, 3: 3.182}


class Fault(Struct):
    seed: str
    cause: str


class Result(Struct):
    strategy: str
    wins: int
    #: Of the share of the deals, from 0 to 1.
    wins_interval: Interval
    wins_no_undo: int
    wins_no_undo_interval: Interval
    mean_actions: float
    mean_actions_interval: Interval | None
    faults: list[Fault]
    #: Only if it is asked for, since it is the one figure that differs from run to run.
    cpu_s_per_game: float | None


class Difference(Struct):
    """The mean over the deals of the first strategy's figure less the second's."""

    mean: float
    interval: Interval | None
    is_real: bool


class Comparison(Struct):
    first: str
    second: str
    wins: Difference
    wins_no_undo: Difference
    actions: Difference


class Report(Struct):
    deals: int
    rules: RuleSet
    first_seed: str
    last_seed: str
    results: list[Result]
    comparisons: list[Comparison]


def report_of(
    seeds: Sequence[str], rules: RuleSet, played: Sequence[tuple[str, list[Outcome]]], *, with_cpu: bool
) -> Report:
    results = [_result(name, seeds, games, with_cpu) for name, games in played]
    comparisons = [_comparison(*first, *second) for first, second in combinations(played, 2)]
    return Report(len(seeds), rules, seeds[0], seeds[-1], results, comparisons)


def _result(name: str, seeds: Sequence[str], games: list[Outcome], with_cpu: bool) -> Result:
    wins, clean = sum(game.won for game in games), sum(game.won_with_no_undo for game in games)
    actions = [game.actions for game in games]
    times = [game.cpu_s for game in games if game.cpu_s is not None]
    return Result(
        strategy=name,
        wins=wins,
        wins_interval=wilson_interval(wins, len(games)),
        wins_no_undo=clean,
        wins_no_undo_interval=wilson_interval(clean, len(games)),
        mean_actions=fmean(actions),
        mean_actions_interval=_interval_of_mean(actions),
        faults=[Fault(seed, game.fault) for seed, game in zip(seeds, games, strict=True) if game.fault],
        cpu_s_per_game=fmean(times) if with_cpu and times else None,
    )


def _comparison(first: str, ours: list[Outcome], second: str, theirs: list[Outcome]) -> Comparison:
    pairs = list(zip(ours, theirs, strict=True))
    return Comparison(
        first,
        second,
        wins=_difference([a.won - b.won for a, b in pairs]),
        wins_no_undo=_difference([a.won_with_no_undo - b.won_with_no_undo for a, b in pairs]),
        actions=_difference([a.actions - b.actions for a, b in pairs]),
    )


def _difference(by_deal: list[int]) -> Difference:
    interval = _interval_of_mean(by_deal)
    is_clear = interval is not None and not interval[0] <= 0 <= interval[1]
    return Difference(fmean(by_deal), interval, is_clear and len(by_deal) >= FEWEST_DEALS_TO_JUDGE)


def _interval_of_mean(values: list[int]) -> Interval | None:
    if len(values) < 2:
        return None
    # Student's t, by the first terms of its series in the degrees of freedom: within 1% from 4 on.
    z, freedom = Z_95, len(values) - 1
    t = z + (z**3 + z) / (4 * freedom) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)
    t = _T_95_OF_FEW.get(freedom, t)
    middle, half = fmean(values), t * stdev(values) / sqrt(len(values))
    return middle - half, middle + half
