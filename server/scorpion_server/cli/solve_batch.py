"""Solving a range of seeds in order, in one process or several."""

from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future

from scorpion_core.rules.deals import deal_of
from scorpion_core.rules.position import RuleSet, opening
from scorpion_core.solver.solution import Solution
from scorpion_core.solver.solve import solve
from scorpion_processes.pool import ProcessPool

_SEEDS_A_TASK = 100
_TASKS_AHEAD_A_JOB = 8


def solve_seeds(seeds: range, rules: RuleSet, budget: int, jobs: int) -> Iterator[Solution]:
    if jobs == 1:
        yield from (_solve_seed(seed, rules, budget) for seed in seeds)
        return
    pool = ProcessPool(jobs)
    # Only so many are queued, however long the range is.
    ahead: deque[Future[list[Solution]]] = deque()
    try:
        for start in range(0, len(seeds), _SEEDS_A_TASK):
            ahead.append(pool.submit(_solve_all, seeds[start : start + _SEEDS_A_TASK], rules, budget))
            if len(ahead) > jobs * _TASKS_AHEAD_A_JOB:
                yield from ahead.popleft().result()
        for task in ahead:
            yield from task.result()
    finally:
        pool.close()


def _solve_all(seeds: range, rules: RuleSet, budget: int) -> list[Solution]:
    return [_solve_seed(seed, rules, budget) for seed in seeds]


def _solve_seed(seed: int, rules: RuleSet, budget: int) -> Solution:
    return solve(opening(rules, deal_of(str(seed))), budget)
