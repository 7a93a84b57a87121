"""Prints each figure beside its target, and exits with 1 if any is missed."""

import argparse
import sys

from benchmarks.choosing import parse_with_names
from benchmarks.solver import coach, deals, games, harness, skill, sparring, worker

PARTS = {
    "speed": ("The solver, on one core", deals.speed),
    "levels": ("Every level, under every rule set", games.levels),
    "harness": ("The bench's harness", harness.cost),
    "sparring": ("The sparring bot, from a player's tenth race on", sparring.fairness),
    "skill": ("The skill figure's rank correlation with the truth", skill.ranking),
    "grades": ("Grades", games.grades),
    "reviews": ("The analysis of a lost game", coach.reviews),
    "reasons": ("The reasons given for mistakes", coach.explanations),
    "practice": ("The coach in practice", coach.practice),
    "worker": ("One worker", worker.crowd),
    "shares": ("The winnable share, with its 95% interval", deals.shares),
}
_QUICK_SCALE = 0.001


def main() -> int:
    parser = argparse.ArgumentParser("python -m benchmarks.solver", description=__doc__)
    parser.add_argument("--quick", action="store_true", help="too few deals to judge; shows that it runs")
    options = parse_with_names(parser, "part", PARTS)

    missed = 0
    for part in options.names:
        title, measure = PARTS[part]
        print(title, flush=True)
        for figure in measure(_QUICK_SCALE if options.quick else 1):
            print(figure._replace(target="") if options.quick else figure, flush=True)
            missed += not figure.holds
    if options.quick:
        return 0
    print(f"Targets missed: {missed}." if missed else "Every target holds.")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
