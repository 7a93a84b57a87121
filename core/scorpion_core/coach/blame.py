"""Was a move a mistake, a risk or bad luck? How the unseen cards really lay plays no part."""

from typing import Literal, TypeAlias

from msgspec import Struct

from scorpion_core.coach.odds import Odds
from scorpion_core.rules.position import Position
from scorpion_core.solver.budget import Budget, BudgetSpentError
from scorpion_core.solver.unseen import Unseen

Blame: TypeAlias = Literal["mistake", "risk", "luck"]

#: Positions that the solver may look at to judge one move.
MOVE_BUDGET = 400_000
#: A move is a risk if another's odds are this much higher.
_RISK_MARGIN = 0.1


class Judgement(Struct, frozen=True):
    blame: Blame
    odds: float
    best_odds: float
    best_move: str


def judge(position: Position, unseen: Unseen, move: str, budget: Budget) -> Judgement | None:
    """None where the solver cannot tell in its budget, or finds no way in which the position may be won."""
    odds = Odds(position, unseen, budget)
    try:
        if not odds.sample:
            return None
        best_move = odds.best(move)
        own, best = odds.of(move), odds.of(best_move)
    except BudgetSpentError:
        return None
    return Judgement(blame_for(own, best), own, best, best_move)


def blame_for(odds: float, best_odds: float) -> Blame:
    if odds == 0 < best_odds:
        return "mistake"
    return "risk" if round(best_odds - odds, 3) >= _RISK_MARGIN else "luck"
