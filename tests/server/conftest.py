import contextlib

import pytest

from rig.server import QUICK, ServerProcess
from scorpion_server import clock as server_clock
from tests.support.backends import Postgres, Redis
from tests.support.client import Site
from tests.support.inside import WallClock, serve_inside

FLAGS = (*QUICK, "--spectator-delay", "1", "--bot-pace", "0")


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture(scope="session")
def lone_server(tmp_path_factory):
    with ServerProcess(tmp_path_factory.mktemp("alone"), *FLAGS) as server:
        yield [server]


@pytest.fixture(scope="session")
def two_nodes(tmp_path_factory, postgres):
    folder, url = tmp_path_factory.mktemp("cluster"), postgres.new_database()
    with Redis() as redis, contextlib.ExitStack() as stack:
        flags = (*FLAGS, "--redis-url", redis.url)
        yield [stack.enter_context(ServerProcess(folder, *flags, database_url=url)) for _ in range(2)]


@pytest.fixture(params=["lone_server", "two_nodes"])
def servers(request):
    nodes = request.getfixturevalue(request.param)
    yield nodes
    for node in nodes:
        assert '"traceback"' not in node.log.read_text()


@pytest.fixture
async def site(servers):
    """A running site, once on SQLite and once as two nodes on PostgreSQL and Redis."""
    async with Site(*(server.url for server in servers)) as opened:
        yield opened


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/scorpion.db"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def clock(monkeypatch):
    wall_clock = WallClock()
    monkeypatch.setattr(server_clock, "time", wall_clock)
    return wall_clock


@pytest.fixture
async def own_site(database_url, clock, caplog):
    """An empty site on each database, whose time `clock` turns."""
    async with serve_inside(database_url) as opened:
        yield opened
    assert [record for record in caplog.get_records("call") if record.exc_info] == []


@pytest.fixture
def serve(tmp_path, clock):
    """`async with serve(**settings) as site:`, on one SQLite file however often it is called."""
    return lambda **settings: serve_inside(f"sqlite:///{tmp_path}/scorpion.db", **settings)
