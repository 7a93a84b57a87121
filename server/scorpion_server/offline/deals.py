"""Proved deals for offline play. They are public, so all visitors share one batch, and it holds no secret."""

import asyncio

from msgspec import Struct

from scorpion_core.levels import Grade
from scorpion_core.rules.deals import deal_of
from scorpion_core.rules.position import RuleSet, opening
from scorpion_core.solver.grading import grade_of, is_fit
from scorpion_server.clock import MINUTE, now_ms
from scorpion_server.ids import new_offline_seed
from scorpion_server.solving.solver_pool import SolverPool

BATCH_SIZE = 40
BATCH_LIFE_MS = 5 * MINUTE


class OfflineDeal(Struct):
    seed: str
    grade: Grade


class OfflineDeals:
    def __init__(self, solver: SolverPool) -> None:
        self._solver = solver
        self._batches: dict[RuleSet, tuple[int, asyncio.Task[list[OfflineDeal]]]] = {}

    async def batch(self, rules: RuleSet) -> list[OfflineDeal]:
        began, task = self._batches.get(rules, (0, None))
        if task is None or (task.done() and (task.exception() or now_ms() - began > BATCH_LIFE_MS)):
            task = asyncio.create_task(self._solver.run(f"offline {rules}", _new_batch, rules))
            self._batches[rules] = now_ms(), task
        # One visitor's leaving must not cancel it for the others.
        return await asyncio.shield(task)


def _new_batch(rules: RuleSet) -> list[OfflineDeal]:
    deals: list[OfflineDeal] = []
    while len(deals) < BATCH_SIZE:
        if is_fit(rules, seed := new_offline_seed()):
            deals.append(OfflineDeal(seed, grade_of(opening(rules, deal_of(seed)))))
    return deals
