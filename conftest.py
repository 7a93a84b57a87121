"""What holds for the product's tests and the benchmarks' alike."""

import gc
import os

from bundle import bundle
from scorpion_server.garbage import spare_the_modules

spare_the_modules()

# Filling its stock of deals costs a server more than starting does, and most tests take a deal or none.
os.environ["SCORPION_NO_STOCK"] = "1"
# Importing aiohttp parses every root certificate twice, in each of hundreds of processes. No test uses one.
os.environ["SSL_CERT_FILE"] = os.devnull

#: Long files begin early, so that no worker is left alone with one at the end. The longest starts many
#: processes, and so runs beside tests that start none.
FIRST = (
    "benchmarks/tests/test_trials_with_postgres.py",
    "tests/core/",
    "tests/packaging/",
    "tests/web/",
    "benchmarks/",
    "tests/bot/",
    "tests/cluster/",
    "tests/deploy/",
)


def pytest_sessionstart(session):
    """No test sees a stale client. Workers start after this, and need not build it again."""
    if not hasattr(session.config, "workerinput"):
        bundle()


def pytest_collection_modifyitems(items):
    def place(item):
        return next((n for n, start in enumerate(FIRST) if item.nodeid.startswith(start)), len(FIRST))

    items.sort(key=place)


def pytest_collection_finish():
    """Every module and test is now in memory to stay, and a full collection need not walk them."""
    gc.freeze()
    gc.set_threshold(20_000)
