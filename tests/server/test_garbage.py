import gc
import weakref

import pytest

from scorpion_server.garbage import collect_young


class Cycle:
    def __init__(self):
        self.itself = self


@pytest.fixture(autouse=True)
def _no_other_collections():
    gc.disable()
    yield
    gc.enable()


async def test_new_boards_leave_the_collectors_lists_on_a_large_server_only():
    column = tuple(["AS", "2S"][::-1])
    await collect_young(sockets=100)
    assert gc.is_tracked(column)
    await collect_young(sockets=10_000)
    assert not gc.is_tracked(column)


async def test_a_cycle_that_outlived_a_collection_is_freed_with_no_full_one():
    gc.collect(1)
    cycle = Cycle()
    reference = weakref.ref(cycle)
    await collect_young(sockets=10_000)
    del cycle
    full_before = gc.get_stats()[2]["collections"]
    for _ in range(30):
        await collect_young(sockets=10_000)
    assert reference() is None
    assert gc.get_stats()[2]["collections"] == full_before
