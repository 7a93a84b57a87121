import gc
import weakref

import pytest

from scorpion_server.garbage import COLLECT_EVERY_S, collect_young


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


@pytest.mark.parametrize(("lives_s", "freed_within_s", "full"), [(1, 7, 0), (60, 4 * 3600, 1)])
async def test_a_cycle_is_freed_in_time_and_full_collections_are_rare(lives_s, freed_within_s, full):
    async def run_for(seconds):
        for _ in range(round(seconds / COLLECT_EVERY_S)):
            await collect_young(sockets=10_000)

    gc.collect()
    full_before = gc.get_stats()[2]["collections"]
    cycle = Cycle()
    reference = weakref.ref(cycle)
    await run_for(lives_s)
    del cycle
    await run_for(freed_within_s)
    assert reference() is None
    assert gc.get_stats()[2]["collections"] == full_before + full
