import pytest

from tests.support.moderating import appoint


@pytest.fixture
async def moderator(own_site):
    return await appoint(own_site)
