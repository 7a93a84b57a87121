"""`scorpion solve`: its flags and its input."""

import re
import sys
from pathlib import Path
from typing import Annotated

import typer

from scorpion_core.notation import NotationError, read_position
from scorpion_core.parsing.files import UNREADABLE, decode_text
from scorpion_core.parsing.pasted import bare
from scorpion_core.rules.deals import check_seed, deal_of
from scorpion_core.rules.position import Position, RuleSet, opening
from scorpion_core.rules.rule_sets import RULE_SETS, STANDARD_RULES
from scorpion_core.solver.budget import DEFAULT_BUDGET

#: Far more than any position, and little enough that a wrong file is refused at once.
_LARGEST_FILE = 1 << 20


class _InputError(Exception):
    pass


def solve(
    file: Annotated[
        str | None, typer.Argument(metavar="[FILE]", help="A position as text; - for standard input.")
    ] = None,
    seed: Annotated[str | None, typer.Option(metavar="S", help="Solve this seed's deal.")] = None,
    seeds: Annotated[str | None, typer.Option(metavar="A-B", help="Solve the seeds from A to B.")] = None,
    rules: Annotated[str, typer.Option(help=f"One of {', '.join(RULE_SETS)}.")] = STANDARD_RULES,
    jobs: Annotated[int, typer.Option(min=1, max=256, help="Processes to share a range between.")] = 1,
    as_json: Annotated[bool, typer.Option("--json", help="Print one line of JSON for each deal.")] = False,
    budget: Annotated[
        int, typer.Option(min=1, help="Positions to look at before a deal is called unknown.")
    ] = DEFAULT_BUDGET,
) -> None:
    """Say whether a deal or a position can be won, and how."""
    from scorpion_server.cli.solve_report import report_one, report_range

    try:
        if sum(source is not None for source in (file, seed, seeds)) != 1:
            raise _InputError("Give one of --seed S, --seeds A-B, or a file (- for standard input).")
        rule_set = _rule_set(rules)
        if seeds is not None:
            report_range(_seed_range(seeds), rule_set, budget, jobs, as_json=as_json)
        elif seed is not None:
            report_one(_dealt(bare(seed), rule_set), bare(seed), budget, as_json=as_json)
        elif file is not None:
            report_one(_read(file, rule_set), None, budget, as_json=as_json)
    except _InputError as error:
        typer.echo(f"scorpion solve: {error}", err=True)
        raise typer.Exit(2) from None


def _rule_set(name: str) -> RuleSet:
    for rules in RULE_SETS:
        if rules == name.lower():
            return rules
    raise _InputError(f"--rules is one of {', '.join(RULE_SETS)}, not {name!r}.")


def _seed_range(text: str) -> range:
    if not (match := re.fullmatch(r"\s*([0-9]{1,18})\s*-\s*([0-9]{1,18})\s*", text)):
        raise _InputError(f"--seeds takes two whole numbers, such as 1-1000, not {text!r}.")
    first, last = int(match[1]), int(match[2])
    if first > last:
        raise _InputError(f"--seeds {text} runs backwards. Did you mean {last}-{first}?")
    return range(first, last + 1)


def _dealt(seed: str, rules: RuleSet) -> Position:
    try:
        return opening(rules, deal_of(check_seed(seed)))
    except ValueError as error:
        raise _InputError(f"{seed!r} is no seed. {error}") from None


def _read(file: str, rules: RuleSet) -> Position:
    name = "standard input" if file == "-" else file
    try:
        if file == "-":
            data = sys.stdin.buffer.read(_LARGEST_FILE + 1)
        else:
            with Path(file).open("rb") as stream:
                data = stream.read(_LARGEST_FILE + 1)
        if len(data) > _LARGEST_FILE:
            raise _InputError(f"{name} is too large to be one position.")
    except OSError as error:
        hint = f" For a seed, write --seed {file}." if file.isdigit() else ""
        raise _InputError(f"Cannot read {name}: {error.strerror}.{hint}") from None
    text = decode_text(data)
    try:
        return read_position(text, rules)
    except NotationError as error:
        hint = " The file is not all UTF-8 text. Save it as UTF-8." if UNREADABLE in text else ""
        raise _InputError(f"{name}: {error}{hint}") from None
