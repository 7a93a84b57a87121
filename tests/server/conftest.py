import contextlib
import shutil

import pytest

from rig.server import QUICK, ServerProcess
from scorpion_server import clock as server_clock
from scorpion_server.accounts import passwords
from scorpion_server.store.startup import open_database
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
def tableless_url(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/scorpion.db"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture(scope="session")
def sqlite_template(tmp_path_factory):
    path = tmp_path_factory.mktemp("template") / "scorpion.db"
    with open_database(f"sqlite:///{path}"):
        return path


@pytest.fixture(scope="session")
def postgres_template(postgres):
    with open_database(postgres.new_database()) as engine:
        return engine.url.database


@pytest.fixture
def sqlite_url(sqlite_template, tmp_path):
    return f"sqlite:///{shutil.copy(sqlite_template, tmp_path)}"


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request):
    """A new database of each kind. Copying one costs much less than migrating it."""
    fixture = request.getfixturevalue
    if request.param == "sqlite":
        return fixture("sqlite_url")
    return fixture("postgres").new_database(fixture("postgres_template"))


@pytest.fixture(autouse=True)
def cheap_hashes(monkeypatch):
    """Servers in processes of their own still hash at full cost."""
    monkeypatch.setattr(passwords, "_hasher", passwords.PasswordHasher(1, 8, 1))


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
def serve(sqlite_url, clock):
    """`async with serve(**settings) as site:`, on one SQLite file however often it is called."""
    return lambda **settings: serve_inside(sqlite_url, **settings)
