import pytest

from memhouse import Settings
from tests.support import RedisServer


@pytest.fixture
def idle_settings(tmp_path):
    """A Redis that takes writes, with no worker to apply them and no API to read from."""
    with RedisServer() as server:
        yield Settings(home=tmp_path, redis_url=server.url)
