"""A finished game, action by action: was it still winnable, and which move lost it?"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from msgspec import Struct

from scorpion_core.rules.game import RESTART, UNDO
from scorpion_core.rules.moves import play
from scorpion_core.rules.position import Position
from scorpion_core.solver.budget import Budget
from scorpion_core.solver.solution import Solution, Verdict
from scorpion_core.solver.solve import solve, solve_within

#: Positions that the solver may look at for one seat. What is open after that stays `unknown`.
SEAT_BUDGET = 200_000
_POSITION_BUDGET = 40_000
#: Setting a search up and spelling out its line take about as long as this many positions.
_SEARCH_FEE = 50


class ActionAnalysis(Struct, frozen=True):
    #: Of the position after the action.
    verdict: Verdict
    lost: bool = False
    #: In place of a move that `lost`, one that keeps the game winnable.
    better: str | None = None


class SeatAnalysis(Struct, frozen=True):
    actions: tuple[ActionAnalysis, ...]


class Analysis(Struct, frozen=True):
    verdict: Verdict
    line: tuple[str, ...] | None
    seats: tuple[SeatAnalysis, ...]


@dataclass(slots=True, eq=False)
class _Node:
    """A position in the tree of lines that were played."""

    position: Position
    parent: "_Node | None" = None
    move: str | None = None
    children: dict[str, "_Node"] = field(default_factory=dict)
    verdict: Verdict = "unknown"
    winning_move: str | None = None


def analyse(opening: Position, seats: Sequence[Sequence[str]], budget: int = SEAT_BUDGET) -> Analysis:
    """Each seat is its actions, undo and restart included."""
    solution = solve(opening)
    line = solution.moves if solution.verdict == "winnable" else None
    analyses = tuple(_analyse_seat(_Node(opening), solution, actions, budget) for actions in seats)
    return Analysis(solution.verdict, line, analyses)


def _analyse_seat(root: _Node, solution: Solution, actions: Sequence[str], budget: int) -> SeatAnalysis:
    visited, branches = _grow_tree(root, actions)
    _record(root, solution)
    # The last branch first: if the game was won, that settles its whole line with no search.
    open_runs = branches
    solved: dict[Position, Solution] = {}
    while open_runs:
        run = [node for node in open_runs.pop() if node.verdict == "unknown"]
        if not run:
            continue
        # A verdict in the middle of a run of moves settles one half of it.
        middle = len(run) // 2 if budget > 0 else len(run) - 1
        position = run[middle].position
        if position not in solved:
            allowed = max(0, min(budget, _POSITION_BUDGET))
            purse = Budget(allowed)
            solved[position] = solve_within(position, purse)
            budget -= allowed - purse.left + _SEARCH_FEE
        _record(run[middle], solved[position])
        if budget > 0:
            open_runs += (run[middle + 1 :], run[:middle])
    return SeatAnalysis(tuple(_judge(before, after) for before, after in pairwise(visited)))


def _grow_tree(root: _Node, actions: Sequence[str]) -> tuple[list[_Node], list[list[_Node]]]:
    """The node before and after each action; and the new nodes, in runs of consecutive moves."""
    visited = [root]
    branches: list[list[_Node]] = []
    for action in actions:
        node = visited[-1]
        if action in (UNDO, RESTART):
            visited.append(node.parent if action == UNDO and node.parent else root)
            continue
        if action not in node.children:
            node.children[action] = _Node(play(node.position, action), node, action)
            if not branches or branches[-1][-1] is not node:
                branches.append([])
            branches[-1].append(node.children[action])
        visited.append(node.children[action])
    return visited, branches


def _record(node: _Node, solution: Solution) -> None:
    """A win holds for every position before it, and a loss for every position after it."""
    if solution.verdict == "winnable":
        node.verdict, node.winning_move = "winnable", next(iter(solution.moves), None)
        while node.parent and node.parent.verdict == "unknown":
            node.parent.verdict, node.parent.winning_move = "winnable", node.move
            node = node.parent
    elif solution.verdict == "unwinnable":
        later = [node]
        while later:
            node = later.pop()
            node.verdict = "unwinnable"
            later += (child for child in node.children.values() if child.verdict == "unknown")


def _judge(before: _Node, after: _Node) -> ActionAnalysis:
    if before.verdict == "winnable" and after.verdict == "unwinnable":
        return ActionAnalysis("unwinnable", lost=True, better=before.winning_move)
    return ActionAnalysis(after.verdict)
