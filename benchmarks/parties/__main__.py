"""`python -m benchmarks.parties`"""

import sys

from benchmarks.parties import cost, knockout
from benchmarks.trials.command import run_chosen


def main(argv: list[str] | None = None) -> int:
    return run_chosen("benchmarks.parties", {"cost": cost.run, "knockout": knockout.run}, argv)


if __name__ == "__main__":
    sys.exit(main())
