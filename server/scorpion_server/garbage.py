"""When Python's cycle collector runs. Play stops meanwhile, and little here is cyclic garbage."""

import atexit
import gc


def spare_the_modules() -> None:
    """Imports make no garbage, and searching them for it, then and at exit, is a third of a short run."""
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)


def tune_collector() -> None:
    gc.freeze()
    # A full collection walks every socket, so it must be rare. Under 5,000 races, these cut an action's p99
    # from 599 ms to 57.
    gc.set_threshold(2000, 4, 250)
