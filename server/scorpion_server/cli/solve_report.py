"""What `scorpion solve` prints."""

import json
import sys
from collections import Counter
from itertools import zip_longest

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Table
from rich.text import Text

from scorpion_core.rules.moves import CARD_MOVES, RESERVE, outcome_of
from scorpion_core.rules.position import Position, RuleSet, finished_suits
from scorpion_core.solver.solution import Solution, Verdict
from scorpion_core.solver.solve import solve
from scorpion_core.solver.tally import winnable_interval
from scorpion_server.cli.solve_batch import solve_seeds

_SUIT_NAMES = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
_SEEDS_NAMED = 10


def report_one(position: Position, seed: str | None, budget: int, *, as_json: bool) -> None:
    solution = solve(position, budget)
    if as_json:
        print(_json_line(seed, solution))
        return
    console = Console(highlight=False, markup=False)
    console.print(f"{f'Seed {seed}' if seed else 'Position'}, {position.rules} rules\n", style="bold")
    console.print(_board(position))
    console.print(f"\nReserve: {' '.join(position.reserve) or 'spent'}\n")
    console.print(_verdict(solution, budget), style="bold")
    for number, move in enumerate(solution.moves, 1):
        console.print(f"{number:3}. {move:8} {_describe(position, move)}", soft_wrap=True)
        position = outcome_of(position, move).position


def report_range(seeds: range, rules: RuleSet, budget: int, jobs: int, *, as_json: bool) -> None:
    verdicts: Counter[Verdict] = Counter()
    first_seeds: dict[Verdict, list[str]] = {"winnable": [], "unwinnable": [], "unknown": []}
    with progress_bar(shown=sys.stderr.isatty() and not (as_json and sys.stdout.isatty())) as progress:
        solutions = progress.track(solve_seeds(seeds, rules, budget, jobs), len(seeds), description="Solving")
        for solution, seed in zip(solutions, seeds, strict=True):
            verdicts[solution.verdict] += 1
            if verdicts[solution.verdict] <= _SEEDS_NAMED:
                first_seeds[solution.verdict].append(str(seed))
            if as_json:
                print(_json_line(str(seed), solution))
    if as_json:
        return
    print(f"Seeds {seeds[0]} to {seeds[-1]}, {rules} rules\n")
    for verdict, examples in first_seeds.items():
        more = " ..." if verdicts[verdict] > len(examples) else ""
        named = f"   seeds {' '.join(examples)}{more}" if examples else ""
        print(f"{verdict:10} {verdicts[verdict]:>11,}{named}")
    low, high = winnable_interval(verdicts)
    print(f"\nWinnable: {verdicts['winnable'] / len(seeds):.2%} (95% interval {low:.2%} to {high:.2%})")


def progress_bar(*, shown: bool) -> Progress:
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    return Progress(
        *columns, console=Console(stderr=True), disable=not shown, transient=True, redirect_stdout=False
    )


def _json_line(seed: str | None, solution: Solution) -> str:
    return json.dumps({"seed": seed, "verdict": solution.verdict, "moves": solution.moves})


def _board(position: Position) -> Table:
    table = Table(box=None, pad_edge=False)
    columns = []
    for number, (column, down) in enumerate(zip(position.columns, position.hidden, strict=True), 1):
        table.add_column(f" {number}", min_width=4)
        columns.append([_card(card, face_down=row < down) for row, card in enumerate(column)] or [Text(" -")])
    for row in zip_longest(*columns):
        table.add_row(*row)
    return table


def _card(card: str, *, face_down: bool) -> Text:
    return Text(f"<{card}>", "dim") if face_down else Text(f" {card}", "red" if card[1] in "HD" else "")


def _verdict(solution: Solution, budget: int) -> str:
    if solution.verdict == "unknown":
        return f"Unknown: no answer within {budget:,} positions. Try a larger --budget."
    if solution.verdict == "unwinnable":
        return "Unwinnable: no order of moves wins."
    if moves := len(solution.moves):
        return f"Winnable in {moves} move{'s' * (moves > 1)}:"
    return "Already won."


def _describe(position: Position, move: str) -> str:
    outcome = outcome_of(position, move)
    if move == RESERVE:
        parts = ["deal the reserve"]
    else:
        card, column = CARD_MOVES[move]
        landing = position.columns[column]
        parts = [f"{card} onto {landing[-1]}" if landing else f"{card} into the space"]
    if outcome.turned:
        parts.append(f"turning up {' '.join(outcome.turned)}")
    finished = [suit for suit in finished_suits(outcome.position) if suit not in finished_suits(position)]
    if finished:
        parts.append(f"finishing {' and '.join(_SUIT_NAMES[suit] for suit in finished)}")
    return ", ".join(parts)
