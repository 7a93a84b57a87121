"""What runs in the solver's processes. Each job has a budget, counted in positions."""

import msgspec

from scorpion_core.coach.practice import last_mistake
from scorpion_core.coach.review import review, verdicts
from scorpion_core.levels import Grade
from scorpion_core.rules.position import Position, RuleSet
from scorpion_core.solver.grading import is_fit
from scorpion_core.solver.hints import advise
from scorpion_core.solver.solution import Verdict
from scorpion_core.solver.solve import solve
from scorpion_server.ids import new_seed

__all__ = ["advise", "analysis_json", "fit_seeds", "is_current_analysis", "last_mistake", "verdict_of"]

#: A stored analysis of another version, or of none, is made again when it is asked for.
_ANALYSIS_VERSION = 2


def fit_seeds(rules: RuleSet, grade: Grade | None, tries: int) -> list[str]:
    return [seed for seed in (new_seed() for _ in range(tries)) if is_fit(rules, seed, grade)]


def verdict_of(position: Position) -> Verdict:
    return solve(position).verdict


def analysis_json(
    race: str, opening: Position, seats: list[list[str]], only: int | None, brief: bool = False
) -> bytes:
    found = (verdicts if brief else review)(opening, seats if only is None else [seats[only]])
    body = {"version": _ANALYSIS_VERSION, "race": race, **msgspec.structs.asdict(found)}
    if only is not None:
        body["seats"] = [found.seats[0] if seat == only else None for seat in range(len(seats))]
    return msgspec.json.encode(body)


def is_current_analysis(body: bytes) -> bool:
    return body.startswith(b'{"version":%d,' % _ANALYSIS_VERSION)
