"""Runs the trials, prints their figures, and exits with status 1 if anything failed to hold."""

import argparse
import asyncio
import shutil
import sys
import tempfile
import traceback
from pathlib import Path
from time import monotonic

from benchmarks.trials import soak
from benchmarks.trials.chaos import one_node, three_nodes
from benchmarks.trials.fuzz import campaign
from benchmarks.trials.trial import StuckError, Trial
from rig.programs import MissingProgramError, StartError

TRIALS = {"chaos": one_node.run, "cluster": three_nodes.run, "fuzz": campaign.run, "soak": soak.run}

_FAILURES_SHOWN = 20


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.trials", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="TRIAL", help=f"{', '.join(TRIALS)}; by default all")
    parser.add_argument("--brief", action="store_true", help="short runs, whose times are not judged")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args(argv)
    if unknown := [name for name in arguments.names if name not in TRIALS]:
        parser.error(f"there is no trial named {unknown[0]}")
    held = [_holds(name, arguments.seed, arguments.brief) for name in arguments.names or TRIALS]
    return 0 if all(held) else 1


def _holds(name: str, seed: int, brief: bool) -> bool:
    print(f"{name} (seed {seed})", flush=True)
    trial, began_at = (
        Trial(seed, brief, Path(tempfile.mkdtemp(prefix="scorpion-trial-")).resolve()),
        monotonic(),
    )
    try:
        asyncio.run(TRIALS[name](trial))
    except* (StuckError, StartError, MissingProgramError) as errors:
        trial.failures += map(str, errors.exceptions)
    except* Exception as errors:
        trial.failures.append("".join(traceback.format_exception(errors)))
    for what, figure in trial.figures.items():
        print(f"  {what}: {figure}")
    for failure in trial.failures[:_FAILURES_SHOWN]:
        print(f"  FAILED: {failure}")
    if trial.failures:
        print(f"  {len(trial.failures):,} failures; the logs are in {trial.folder}", flush=True)
    else:
        shutil.rmtree(trial.folder)
        print(f"  held, in {monotonic() - began_at:.0f} s", flush=True)
    return not trial.failures


if __name__ == "__main__":
    sys.exit(main())
