"""The solver on consecutive seeds."""

import resource
import sys
from collections import Counter
from collections.abc import Iterator
from functools import reduce
from time import process_time

from benchmarks.solver.figures import Figure, at_least, at_most
from scorpion_core.rules.deals import deal_of
from scorpion_core.rules.moves import play
from scorpion_core.rules.position import Position, RuleSet, is_won, opening
from scorpion_core.rules.rule_sets import RULE_SETS
from scorpion_core.solver.solution import Verdict
from scorpion_core.solver.solve import solve
from scorpion_core.solver.tally import winnable_interval


def deals(rules: RuleSet, count: int) -> Iterator[Position]:
    return (opening(rules, deal_of(str(seed))) for seed in range(1, count + 1))


def speed(scale: float) -> Iterator[Figure]:
    for rules in RULE_SETS:
        wasp = rules == "wasp"
        count = round(scale * (1_000 if wasp else 100_000))
        verdicts: Counter[Verdict] = Counter()
        moves = replayed = 0
        began = process_time()
        for position in deals(rules, count):
            solution = solve(position)
            verdicts[solution.verdict] += 1
            moves += len(solution.moves)
            replayed += is_won(reduce(play, solution.moves, position))
        mean_ms = 1000 * (process_time() - began) / count
        decided = 1 - verdicts["unknown"] / count
        yield at_least(f"{rules}, {count:,} seeds: decided", decided, 0.98 if wasp else 1, "{:.3%}")
        yield at_most(f"{rules}: CPU a deal", mean_ms, 30 if wasp else 1, "{:.2f} ms")
        yield at_least(f"{rules}: lines that replay to a win", replayed, verdicts["winnable"], "{:,}")
        yield Figure(f"{rules}: mean line", f"{moves / max(1, verdicts['winnable']):.1f} moves")
    yield _peak_memory()


def shares(scale: float) -> Iterator[Figure]:
    for rules in RULE_SETS:
        count = round(scale * (20_000 if rules == "wasp" else 1_000_000))
        verdicts = Counter(solve(position).verdict for position in deals(rules, count))
        low, high = winnable_interval(verdicts)
        share = f"{verdicts['winnable'] / count:.2%} ({low:.2%} to {high:.2%})"
        yield Figure(f"{rules}, {count:,} seeds: winnable", share)
        yield Figure(f"{rules}: unknown", f"{verdicts['unknown']:,}")
    yield _peak_memory()


def _peak_memory() -> Figure:
    unit = 1 if sys.platform == "darwin" else 1024
    return at_most(
        "peak memory", resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6, 200, "{:.0f} MB"
    )
