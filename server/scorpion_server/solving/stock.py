"""Secret seeds that are proved winnable ahead of need."""

import asyncio
from collections import deque
from dataclasses import dataclass, field

from scorpion_core.levels import GRADES, Grade
from scorpion_core.rules.position import RuleSet
from scorpion_core.rules.rule_sets import RULE_SETS, STANDARD_RULES
from scorpion_processes.pool import ProcessPool
from scorpion_server.logs import log_bug
from scorpion_server.solving import jobs

#: Graded deals cost more, and wait until a restarted server has taken its races up again.
GRADED_AFTER_S = 15
_RETRY_S = 1


@dataclass
class _Shelf:
    rules: RuleSet
    grade: Grade | None
    size: int
    seeds: deque[str] = field(default_factory=deque)
    waiting: deque[asyncio.Future[str]] = field(default_factory=deque)

    @property
    def tries_per_job(self) -> int:
        """Few enough that a waiting player never queues long behind another shelf."""
        return 1 if RULE_SETS[self.rules].is_slow_to_solve else 8 if self.grade else 32

    def add(self, seed: str) -> None:
        while self.waiting:
            if not (waiter := self.waiting.popleft()).done():
                waiter.set_result(seed)
                return
        self.seeds.append(seed)


class DealStock:
    def __init__(self, *, ahead: bool) -> None:
        """Unless `ahead`, a deal is proved only when somebody waits for it."""
        self._ahead = ahead
        self._processes = ProcessPool(1, niceness=5)
        self._is_wanted = asyncio.Event()
        self._shelves = {
            (rules, grade): _Shelf(rules, grade, 0 if grade else 32 if rules == STANDARD_RULES else 4)
            for grade in (None, *GRADES)
            for rules in RULE_SETS
        }

    async def take(self, rules: RuleSet, grade: Grade | None) -> str:
        shelf = self._shelves[rules, grade]
        self._is_wanted.set()
        if shelf.seeds:
            return shelf.seeds.popleft()
        shelf.waiting.append(asyncio.get_running_loop().create_future())
        return await shelf.waiting[-1]

    def count(self, rules: RuleSet) -> int:
        """Of those for a game that asks for no grade."""
        return len(self._shelves[rules, None].seeds)

    async def keep_filled(self) -> None:
        asyncio.get_running_loop().call_later(GRADED_AFTER_S, self._open_graded_shelves)
        while True:
            shelves = self._shelves.values()
            urgent = [shelf for shelf in shelves if shelf.waiting]
            low = [shelf for shelf in shelves if self._ahead and len(shelf.seeds) < shelf.size]
            if not urgent and not low:
                self._is_wanted.clear()
                await self._is_wanted.wait()
            for shelf in urgent or sorted(low, key=lambda shelf: len(shelf.seeds) / shelf.size)[:1]:
                await self._prove_for(shelf)

    def close(self) -> None:
        self._processes.close()

    async def _prove_for(self, shelf: _Shelf) -> None:
        try:
            for seed in await self._processes.run(
                jobs.fit_seeds, shelf.rules, shelf.grade, shelf.tries_per_job
            ):
                shelf.add(seed)
        except Exception as error:
            log_bug("solver failed", error)
            await asyncio.sleep(_RETRY_S)

    def _open_graded_shelves(self) -> None:
        for shelf in self._shelves.values():
            shelf.size = shelf.size or 3
        self._is_wanted.set()
