"""The command line of a set of trials."""

import argparse
import shutil
import tempfile
import traceback
from collections.abc import Callable, Coroutine, Mapping
from pathlib import Path
from time import monotonic

import uvloop

from benchmarks.choosing import parse_with_names
from benchmarks.trials.trial import StuckError, Trial
from rig.programs import MissingProgramError, StartError, allow_many_sockets

Run = Callable[[Trial], Coroutine[None, None, None]]

_FAILURES_SHOWN = 20


def run_chosen(package: str, trials: Mapping[str, Run], argv: list[str] | None) -> int:
    """Runs the trials, prints their figures, and exits with status 1 if anything failed to hold."""
    parser = argparse.ArgumentParser(prog=f"python -m {package}", description=run_chosen.__doc__)
    parser.add_argument("--brief", action="store_true", help="short runs, whose times are not judged")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument(
        "--against", type=Path, metavar="CHECKOUT", help="a version for `lobby` to compare with"
    )
    arguments = parse_with_names(parser, "trial", trials, argv)
    allow_many_sockets()
    held = [_holds(name, trials[name], arguments) for name in arguments.names]
    return 0 if all(held) else 1


def _holds(name: str, run: Run, arguments: argparse.Namespace) -> bool:
    seed, against = arguments.seed, arguments.against and arguments.against.resolve()
    print(f"{name} (seed {seed})", flush=True)
    trial, began_at = (
        Trial(seed, arguments.brief, Path(tempfile.mkdtemp(prefix="scorpion-trial-")).resolve(), against),
        monotonic(),
    )
    try:
        uvloop.run(run(trial))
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
