import os
from concurrent.futures import BrokenExecutor
from contextlib import closing

import pytest

from scorpion_processes.pool import ProcessPool


async def test_a_job_that_kills_its_process_fails_alone():
    with closing(ProcessPool(1)) as pool:
        first = await pool.run(os.getpid)
        with pytest.raises(BrokenExecutor):
            await pool.run(os._exit, 1)
        assert await pool.run(os.getpid) not in (first, os.getpid())
