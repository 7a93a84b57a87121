import asyncio

import pytest

from scorpion_server import clock
from scorpion_server.node import lease, node
from tests.server.node.fakes import FakeCluster, FakeTimeLoop


@pytest.fixture
def simulate(monkeypatch):
    """Decorates `async def scenario(cluster)`, and runs it at once. Time passes only when all are waiting."""

    def run(scenario):
        async def main():
            time = asyncio.get_running_loop()
            monkeypatch.setattr(clock, "time", time.module)
            monkeypatch.setattr(lease, "time", time.module)
            monkeypatch.setattr(node, "monotonic", time.time)
            await scenario(FakeCluster())

        with asyncio.Runner(loop_factory=FakeTimeLoop) as runner:
            runner.run(main())

    return run
