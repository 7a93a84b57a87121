"""Proved deals for offline play. They are public, so all visitors share one batch, and it holds no secret."""

from async_lru import alru_cache
from msgspec import Struct

from scorpion_core.levels import Grade
from scorpion_core.rules.deals import deal_of
from scorpion_core.rules.position import RuleSet, opening
from scorpion_core.solver.grading import grade_of, is_fit
from scorpion_server.ids import new_offline_seed
from scorpion_server.solving.solver_pool import SolverPool

BATCH_SIZE = 40
BATCH_LIFE_S = 300


class OfflineDeal(Struct):
    seed: str
    grade: Grade


class OfflineDeals:
    def __init__(self, solver: SolverPool) -> None:
        self._solver = solver
        self.batch = alru_cache(maxsize=None, ttl=BATCH_LIFE_S)(self._prove_batch)

    async def _prove_batch(self, rules: RuleSet) -> list[OfflineDeal]:
        return await self._solver.run(f"offline {rules}", _new_batch, rules)


def _new_batch(rules: RuleSet) -> list[OfflineDeal]:
    deals: list[OfflineDeal] = []
    while len(deals) < BATCH_SIZE:
        if is_fit(rules, seed := new_offline_seed()):
            deals.append(OfflineDeal(seed, grade_of(opening(rules, deal_of(seed)))))
    return deals
