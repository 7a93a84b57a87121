"""A server inside the test's own event loop, so that the test can turn its wall clock forward."""

import contextlib
import time

from aiohttp import web

from scorpion_server.cluster.alone import Alone
from scorpion_server.services import Services
from scorpion_server.settings import Settings
from scorpion_server.store.opening import open_database
from scorpion_server.web.app import make_app
from scorpion_server.web.sockets.upkeep import Upkeep
from tests.support.client import Site

NOON = 1_900_000_800 - 1_900_000_800 % 86_400 + 43_200


class WallClock:
    """Stands in for the `time` module of the server's clock. It starts at noon, far from a new day."""

    def __init__(self):
        self._ahead_ns = NOON * 10**9 - time.time_ns()

    def time_ns(self):
        return time.time_ns() + self._ahead_ns

    def advance(self, seconds):
        self._ahead_ns += int(seconds * 10**9)


@contextlib.asynccontextmanager
async def serve_inside(database_url, **settings):
    with open_database(database_url, "alone") as engine:
        services = Services(
            Settings(**{"countdown_ms": 0, "rate_limits": False, **settings}), engine, Alone()
        )
        upkeep = Upkeep(services)
        runner = web.AppRunner(make_app(services, upkeep), shutdown_timeout=0.1)
        await runner.setup()
        services.start()
        upkeep.start()
        try:
            await services.node.has_served.wait()
            await web.TCPSite(runner, "127.0.0.1", 0).start()
            async with Site(f"http://127.0.0.1:{runner.addresses[0][1]}") as site:
                site.services = services
                yield site
        finally:
            await services.node.stop()
            await upkeep.close_all()
            await services.close()
            await runner.cleanup()
