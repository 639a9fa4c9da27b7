import pytest

from memhouse import Settings, reads
from tests.support import RedisServer


@pytest.fixture
def idle_settings(tmp_path):
    """A Redis that takes writes, with no worker to apply them and no API to read from."""
    with RedisServer() as server:
        yield Settings(home=tmp_path, redis_url=server.url)


@pytest.fixture
def call(house):
    """A tool call that waits for its writes however busy the machine is."""

    def call(tool, **arguments):
        return house.read(reads.CallTool(user=house.user, name=tool, arguments=arguments, wait=60)).text

    return call
