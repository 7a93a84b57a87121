import subprocess
import sys
from pathlib import Path

from benchmarks.solver.__main__ import PARTS
from benchmarks.solver.figures import at_least, at_most


def test_a_quick_run_prints_every_part():
    command = [sys.executable, "-m", "benchmarks.solver", "--quick"]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True, check=True)
    titles = [line for line in done.stdout.splitlines() if not line.startswith(" ")]
    assert titles == [title for title, _ in PARTS.values()]
    for figure in (
        "classic, 100 seeds: decided",
        "wasp, level 1: won",
        "races carried",
        "20 seeds: winnable",
    ):
        assert figure in done.stdout


def test_a_figure_says_whether_it_meets_its_target():
    assert str(at_most("time", 1.2, 1, "{:.1f} ms")).endswith("1.2 ms   at most 1.0 ms: MISSED")
    assert str(at_least("won", 5, 5, "{}")).endswith("5   at least 5: holds")
