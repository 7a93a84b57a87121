import os
import subprocess
import sys

import pytest

from rig.server import QUICK, ServerProcess
from tests.support.client import Site

TOKEN = "a-token-for-the-workers-of-these-tests"


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """With no worker of its own."""
    with ServerProcess(tmp_path_factory.mktemp("bots"), *QUICK, "--no-bots", "--bot-token", TOKEN) as running:
        running.bot_token = TOKEN
        yield running


@pytest.fixture
async def site(server):
    async with Site(server.url) as opened:
        yield opened


@pytest.fixture
def start_worker(server):
    """Starts workers as `scorpion serve` does, beside a proxy setting that they must ignore."""
    workers = []

    def start(pace):
        command = [sys.executable, "-m", "scorpion_server.cli.main", "bot", "--url", server.url]
        env = {**os.environ, "SCORPION_BOT_TOKEN": TOKEN, "no_proxy": "", "http_proxy": server.url}
        workers.append(
            subprocess.Popen(
                [*command, "--pace", str(pace), "--exit-with-stdin"], stdin=subprocess.PIPE, env=env
            )
        )
        return workers[-1]

    yield start
    for worker in workers:
        worker.kill()
        worker.stdin.close()
        worker.wait()
