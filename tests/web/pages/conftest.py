import asyncio
import threading
from concurrent.futures import Future
from types import SimpleNamespace

import pytest

from scorpion_server import clock as server_clock
from tests.support.inside import WallClock, serve_inside
from tests.web.support.visitor import PATIENCE_S
from tests.web.support.world import World


@pytest.fixture
def clock(monkeypatch):
    wall_clock = WallClock()
    monkeypatch.setattr(server_clock, "time", wall_clock)
    return wall_clock


@pytest.fixture
def world_with_clock(browser, tmp_path, clock):
    """Playwright has this thread's event loop, so the server gets another."""
    started = Future()

    async def serve():
        async with serve_inside(f"sqlite:///{tmp_path}/scorpion.db") as site:
            done = Future()
            started.set_result((site.urls[0], done))
            await asyncio.wrap_future(done)

    thread = threading.Thread(target=lambda: asyncio.run(serve()), daemon=True)
    thread.start()
    url, done = started.result(PATIENCE_S)
    try:
        with World(browser, SimpleNamespace(url=url)) as everybody:
            yield everybody
    finally:
        done.set_result(None)
        thread.join(PATIENCE_S)
