import pytest

from rig.cluster import Cluster
from tests.support.backends import Postgres, Redis
from tests.support.client import Site


@pytest.fixture(scope="module")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture(scope="module")
def redis():
    with Redis() as server:
        yield server


@pytest.fixture(scope="module")
def nodes_of_the_module(tmp_path_factory, postgres, redis):
    with Cluster(
        tmp_path_factory.mktemp("nodes"), postgres, redis, 3, "--countdown", "0", "--no-bots"
    ) as nodes:
        yield nodes


@pytest.fixture
def cluster(nodes_of_the_module):
    """Three healthy nodes, whatever the last test did to them."""
    for node in nodes_of_the_module.nodes:
        node.thaw()
        if node.process.poll() is not None:
            node.launch()
    nodes_of_the_module.wait_until_healthy()
    yield nodes_of_the_module
    assert [line for node in nodes_of_the_module.nodes for line in node.logged_errors()] == []


@pytest.fixture
async def site(cluster):
    async with Site(*cluster.urls) as opened:
        yield opened
