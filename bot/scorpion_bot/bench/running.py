"""Choosing the deals, and sharing them between processes."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from itertools import count
from queue import SimpleQueue

from scorpion_bot.bench.games import Outcome, play_deal
from scorpion_bot.errors import StrategyFaultError
from scorpion_bot.hosting.process import StrategyProcess
from scorpion_core.rules.deals import deal_of
from scorpion_core.rules.position import RuleSet, opening
from scorpion_core.solver.solve import solve


def winnable_seeds(rules: RuleSet, first: int = 1) -> Iterator[str]:
    seeds = map(str, count(first))
    return (seed for seed in seeds if solve(opening(rules, deal_of(seed))).verdict == "winnable")


def play_deals(
    process: StrategyProcess, seeds: Sequence[str], rules: RuleSet, jobs: int, on_game: Callable[[], None]
) -> list[Outcome]:
    """In the order of the seeds. It uses this process and `jobs - 1` more like it, and closes them all."""
    idle: SimpleQueue[StrategyProcess] = SimpleQueue()

    def play(seed: str) -> Outcome:
        taken = idle.get()
        try:
            return taken.run(play_deal, seed, rules)
        except StrategyFaultError as fault:
            return Outcome(fault=str(fault))
        finally:
            idle.put(taken)
            on_game()

    # The processes are closed first, so that Ctrl-C waits for no game.
    with ThreadPoolExecutor(jobs) as threads, ExitStack() as processes:
        for each in (process, *(process.another() for _ in range(jobs - 1))):
            idle.put(processes.enter_context(closing(each)))
        return list(threads.map(play, seeds))
