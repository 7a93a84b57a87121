"""A process of a pool: takes pickled jobs on standard input, and answers each on standard output."""

import os
import pickle
import signal
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread

from scorpion_processes.parent import take_input

_STDOUT, _STDERR = 1, 2
Jobs = SimpleQueue[Callable[[], object]]


def main(niceness: int) -> None:
    # Ctrl-C reaches the whole process group, and it is for the parent to say when this ends.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    jobs = Jobs()
    Thread(target=_listen, args=(take_input(), jobs), daemon=True).start()
    with suppress(OSError), open(os.dup(_STDOUT), "wb") as answers:
        os.dup2(_STDERR, _STDOUT)  # Whatever a job prints is no answer.
        while True:
            answers.write(pickle.dumps(_outcome(jobs.get())))
            answers.flush()
    os._exit(0)


def _listen(descriptor: int, jobs: Jobs) -> None:
    """On a thread, so that the parent's end is noticed in the middle of a job."""
    try:
        with open(descriptor, "rb") as parent:
            while True:
                jobs.put(pickle.load(parent))
    except (EOFError, OSError, pickle.UnpicklingError):
        pass
    except Exception:
        traceback.print_exc()
    os._exit(0)


def _outcome(job: Callable[[], object]) -> tuple[object, Exception | None]:
    try:
        return job(), None
    except Exception as error:
        error.add_note("".join(traceback.format_tb(error.__traceback__)))  # Pickling drops it.
        return None, error


if __name__ == "__main__":
    main(int(sys.argv[1]))
