"""The coach during a game. It knows only what the player has seen, so even its silence tells nothing."""

from collections.abc import Sequence

from msgspec import Struct

from scorpion_core.coach.locks import locks_in
from scorpion_core.coach.odds import Odds
from scorpion_core.coach.why import Cause, why_lost
from scorpion_core.rules.game import RESTART, UNDO
from scorpion_core.rules.position import Position
from scorpion_core.solver.budget import Budget, BudgetSpentError
from scorpion_core.solver.unseen import as_seen

#: A player is waiting. Where this is not enough, the coach says nothing.
_BUDGET = 150_000


class Mistake(Struct, frozen=True):
    why: Cause | None


def last_mistake(opening: Position, actions: Sequence[str]) -> Mistake | None:
    """None unless the last action was a mistake."""
    if not actions or actions[-1] in (UNDO, RESTART):
        return None
    *_, (before, unseen), (after, still_unseen) = as_seen(opening, actions)
    if any(locks_in(before, unseen)):
        return None
    try:
        if not Odds(before, unseen, Budget(_BUDGET)).is_hopeless(actions[-1]):
            return None
    except BudgetSpentError:
        return None
    return Mistake(why_lost(after, actions[-1], still_unseen))


def kept_actions(actions: Sequence[str]) -> list[int]:
    """The numbers, from 1, of the moves that have not been taken back."""
    kept: list[int] = []
    for number, action in enumerate(actions, 1):
        if action == UNDO:
            kept.pop()
        elif action == RESTART:
            kept.clear()
        else:
            kept.append(number)
    return kept
