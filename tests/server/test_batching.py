import asyncio

from scorpion_core.wire.errors import RefusalError
from scorpion_server.batching import Batcher

REFUSAL = RefusalError("storage_unavailable")


async def test_callers_share_batches_and_each_gets_its_own_outcome():
    batches = []

    async def double(numbers):
        batches.append(numbers)
        return [2 * number if number else REFUSAL for number in numbers]

    batcher = Batcher(double, 3)
    outcomes = await asyncio.gather(*map(batcher.submit, range(5)), return_exceptions=True)
    assert (outcomes, batches) == ([REFUSAL, 2, 4, 6, 8], [[0, 1, 2], [3, 4]])


async def test_an_outage_is_told_at_once_to_all_who_wait():
    batches = []

    async def fail(numbers):
        batches.append(numbers)
        raise REFUSAL

    batcher = Batcher(fail, 1)
    outcomes = await asyncio.gather(*map(batcher.submit, range(3)), return_exceptions=True)
    assert (outcomes, batches) == ([REFUSAL] * 3, [[0]])
