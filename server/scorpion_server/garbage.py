"""When Python's cycle collector runs. Play stops meanwhile, and little here is cyclic garbage."""

import atexit
import gc

COLLECT_EVERY_S = 0.25
_YOUNG_PER_MIDDLE, _MIDDLE_PER_FULL = 24, 2000
#: With fewer, the pause is too short to be worth the few percent of CPU that preventing it costs.
_MANY_SOCKETS = 2000


def spare_the_modules() -> None:
    """Imports make no garbage, and searching them for it, then and at exit, is a third of a short run."""
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)


def tune_collector() -> None:
    gc.freeze()
    # A full collection walks every socket, so it must be rare. Under 5,000 races, these cut an action's p99
    # from 599 ms to 57.
    gc.set_threshold(2000, 4, 250)


async def collect_young(sockets: int) -> None:
    """An action frees as many objects as it makes, so no collection falls due while new ones pile up.

    With 10,000 players, the one that came at last would take over 100 ms.
    """
    if sockets >= _MANY_SOCKETS:
        # These put off the automatic ones, so they must reach the older generations too.
        _, young, middle = gc.get_count()
        gc.collect(2 if middle >= _MIDDLE_PER_FULL else 1 if young >= _YOUNG_PER_MIDDLE else 0)
