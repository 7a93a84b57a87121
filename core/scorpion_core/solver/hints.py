"""What to do next in a game: a move, how far to undo first, or that nothing will help."""

from collections.abc import Sequence
from itertools import accumulate

from msgspec import Struct

from scorpion_core.rules.moves import play
from scorpion_core.rules.position import Position
from scorpion_core.solver.solution import Verdict
from scorpion_core.solver.solve import solve

#: For each position after the opening. A player is waiting, and an earlier position will do instead.
_BUDGET = 50_000


class Advice(Struct, frozen=True):
    #: The deal's.
    verdict: Verdict
    #: How many kept moves to take back before `move`.
    undo: int = 0
    #: None unless the deal is winnable and the game not yet won.
    move: str | None = None
    #: A winning line from the opening, on which `move` lies.
    plan: tuple[str, ...] = ()


def advise(opening: Position, kept: Sequence[str], plan: Sequence[str] = ()) -> Advice:
    """Pass the last advice's `plan`: two fresh searches could send a player back and forth for ever."""
    if not plan:
        solution = solve(opening)
        if solution.verdict != "winnable":
            return Advice(solution.verdict)
        plan = solution.moves

    # Every position before a winnable one is winnable, so the last of them can be found by halving.
    positions = list(accumulate(kept, play, initial=opening))
    winnable, doubtful = _shared_length(kept, plan), len(positions)
    probe = len(kept)
    while winnable + 1 < doubtful:
        solution = solve(positions[probe], _BUDGET)
        if solution.verdict == "winnable":
            winnable, plan = probe, (*kept[:probe], *solution.moves)
        else:
            doubtful = probe
        probe = (winnable + doubtful) // 2

    move = plan[winnable] if winnable < len(plan) else None
    return Advice("winnable", len(kept) - winnable, move, tuple(plan))


def _shared_length(first: Sequence[str], second: Sequence[str]) -> int:
    differences = (index for index, (a, b) in enumerate(zip(first, second, strict=False)) if a != b)
    return next(differences, min(len(first), len(second)))
