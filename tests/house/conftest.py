import pytest

from tests.house.workbench import Workbench
from tests.support import RedisServer


@pytest.fixture(scope="session")
def bench():
    """Shared: keep apart by `user`. Decay run here reaches the users of earlier tests too."""
    with RedisServer() as server:
        yield Workbench(server)


@pytest.fixture
def own_bench():
    """For tests that count, corrupt or change what belongs to the whole house."""
    with RedisServer() as server:
        yield Workbench(server)
