import asyncio
import os
import pickle
import subprocess
import sys
import time
from concurrent.futures import BrokenExecutor
from contextlib import closing
from functools import partial

import pytest

from scorpion_processes.pool import ProcessPool


async def test_a_job_that_kills_its_process_fails_alone():
    with closing(ProcessPool(1)) as pool:
        first = await pool.run(os.getpid)
        with pytest.raises(BrokenExecutor):
            await pool.run(os._exit, 1)
        assert await pool.run(os.getpid) not in (first, os.getpid())


async def test_a_job_may_print_or_raise_and_its_process_carries_on():
    with closing(ProcessPool(1)) as pool:
        first = await pool.run(os.getpid)
        await pool.run(print, "no answer", flush=True)
        with pytest.raises(ValueError, match="seven"):
            await pool.run(int, "seven")
        assert await pool.run(os.getpid) == first


async def test_closing_cancels_the_job_under_way_and_those_behind():
    with closing(ProcessPool(1)) as pool:
        await pool.run(os.getpid)
        jobs = [asyncio.create_task(pool.run(time.sleep, 600)) for _ in range(2)]
        await asyncio.sleep(0.05)
    await asyncio.wait(jobs)
    assert all(job.cancelled() for job in jobs)


LONG_JOB = pickle.dumps(partial(time.sleep, 600))


@pytest.mark.parametrize("sent", [b"", LONG_JOB[:20], LONG_JOB], ids=["nothing", "half a job", "a job"])
def test_a_child_whose_parent_is_gone_leaves_without_a_word(sent):
    command = [sys.executable, "-m", "scorpion_processes.child", "0"]
    done = subprocess.run(command, input=sent, capture_output=True, timeout=60, check=True)
    assert done.stderr == b""
