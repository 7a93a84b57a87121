"""What runs in the solver's processes. Each job has a budget, counted in positions."""

import msgspec

from scorpion_core.coach.review import review
from scorpion_core.levels import Grade
from scorpion_core.rules.position import Position, RuleSet
from scorpion_core.solver.grading import is_fit
from scorpion_core.solver.hints import advise
from scorpion_core.solver.solution import Verdict
from scorpion_core.solver.solve import solve
from scorpion_server.ids import new_seed

__all__ = ["advise", "analysis_json", "fit_seeds", "verdict_of"]


def fit_seeds(rules: RuleSet, grade: Grade | None, tries: int) -> list[str]:
    return [seed for seed in (new_seed() for _ in range(tries)) if is_fit(rules, seed, grade)]


def verdict_of(position: Position) -> Verdict:
    return solve(position).verdict


def analysis_json(race: str, opening: Position, seats: list[list[str]]) -> bytes:
    return msgspec.json.encode({"race": race, **msgspec.to_builtins(review(opening, seats))})
