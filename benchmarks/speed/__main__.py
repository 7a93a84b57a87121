"""`python -m benchmarks.speed`: runs the cases in turn, several times over, and prints medians."""

import argparse
import resource
import sys
from collections import defaultdict
from collections.abc import Awaitable, Callable
from functools import partial
from statistics import median

import uvloop

from benchmarks.speed import cases
from benchmarks.speed.contender import Contender
from benchmarks.speed.relay import Relay
from benchmarks.speed.scorpion import Scorpion

Case = Callable[[Contender, cases.Scale], Awaitable[dict[str, float]]]

RUNS: dict[str, tuple[Case, Callable[[], Contender]]] = {
    "busy": (cases.busy_site, Scorpion),
    "busy-colyseus": (cases.busy_site, Relay),
    "busy-json": (cases.busy_site, partial(Scorpion, binary=False)),
    "busy-two-nodes": (cases.busy_site, partial(Scorpion, clustered=True)),
    "crowd": (cases.crowd, Scorpion),
    "crowd-colyseus": (cases.crowd, Relay),
    "few": (cases.few_races, Scorpion),
    "many": (cases.many_races, Scorpion),
}

#: A label, a run, one of its figures, and the run to divide by.
ROWS = (
    ("500 races: CPU per action, µs", "busy", "cpu_us", "busy-colyseus"),
    ("500 races: to the opponent, p99, ms", "busy", "p99_ms", "busy-colyseus"),
    ("500 races: memory per socket, KiB", "busy", "socket_kib", "busy-colyseus"),
    ("500 races: all memory, MiB", "busy", "total_mib", "busy-colyseus"),
    ("500 races: create to a solo board, p99, ms", "busy", "create_ms", None),
    ("1,000 spectators: CPU per action, µs", "crowd", "cpu_us", "crowd-colyseus"),
    ("5,000 races: to the opponent, p99, ms", "many", "paced_p99_ms", None),
    ("5,000 races: CPU per action, µs, against 500", "many", "cpu_us", "few"),
    ("5,000 races: all memory, MiB", "many", "total_mib", None),
    ("5,000 races: restart to serving, s", "many", "serving_s", None),
    ("5,000 races: restart to all in memory, s", "many", "all_back_s", None),
    ("JSON: CPU per action, µs", "busy-json", "cpu_us", "busy-colyseus"),
    ("JSON: to the opponent, p99, ms", "busy-json", "p99_ms", "busy-colyseus"),
    ("two nodes: CPU per action, µs", "busy-two-nodes", "cpu_us", "busy-colyseus"),
    ("two nodes: to the opponent, p99, ms", "busy-two-nodes", "p99_ms", "busy-colyseus"),
)


async def measure(names: list[str], rounds: int, scale: cases.Scale) -> dict[tuple[str, str], float]:
    found = defaultdict(list)
    for _ in range(rounds):
        for name in names:
            case, contender = RUNS[name]
            figures = await case(contender(), scale)
            print(name, *(f"{figure}={value:.1f}" for figure, value in figures.items()), file=sys.stderr)
            for figure, value in figures.items():
                found[name, figure].append(value)
    return {key: median(values) for key, values in found.items()}


def report(medians: dict[tuple[str, str], float]) -> None:
    print(f"{'':46}{'median':>9}{'against':>9}{'ratio':>7}")
    for label, run, figure, base in ROWS:
        if (run, figure) in medians:
            value, other = medians[run, figure], medians.get((base or "", figure))
            print(f"{label:46}{value:9.1f}" + (f"{other:9.1f}{value / other:7.2f}" if other else ""))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.speed", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=RUNS, default=list(RUNS))
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--brief", action="store_true", help="a tiny load, to show that it works")
    options = parser.parse_args()
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 65_536), most_files))
    scale = cases.BRIEF if options.brief else cases.Scale()
    report(uvloop.run(measure(options.only, options.rounds, scale)))


if __name__ == "__main__":
    main()
