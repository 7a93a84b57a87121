"""`python -m benchmarks.trials`"""

import sys

from benchmarks.trials import soak
from benchmarks.trials.chaos import one_node, three_nodes
from benchmarks.trials.command import run_chosen
from benchmarks.trials.counting import kills
from benchmarks.trials.fuzz import campaign

TRIALS = {
    "chaos": one_node.run,
    "cluster": three_nodes.run,
    "restarts": three_nodes.restart_in_turn,
    "counting": kills.run,
    "fuzz": campaign.run,
    "soak": soak.run,
}


def main(argv: list[str] | None = None) -> int:
    return run_chosen("benchmarks.trials", TRIALS, argv)


if __name__ == "__main__":
    sys.exit(main())
