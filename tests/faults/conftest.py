import secrets

import pytest

from tests.faults.group import PARTS, Group
from tests.support import RedisServer


@pytest.fixture(scope="session")
def password():
    return "hush7Qx p@ss/w:rd#%?&+'é"


@pytest.fixture(scope="package")
def server(password):
    """With TLS, an awkward password and options, so that every test here shows that each part copes."""
    with RedisServer(tls=True, password=password) as server:
        server.url += "&socket_keepalive=true&health_check_interval=30&ssl_check_hostname=true"
        yield server


@pytest.fixture(scope="package")
def shared_group(server, tmp_path_factory):
    settings = {"compact": True, "write_attempts": 2, "retry_seconds": 0.05}
    with Group(server.url, tmp_path_factory.mktemp("group"), **settings) as group:
        yield group


@pytest.fixture
def group(shared_group):
    """A whole, healthy house. A test may stop its parts, and must leave no failed write behind."""
    return shared_group.start(*PARTS).wait_until_healthy()


@pytest.fixture
def house(group, user):
    return group.client(user)


@pytest.fixture
def sender(group, user):
    """The same user's client, which does not wait."""
    return group.client(user, wait=False)


@pytest.fixture
def marker():
    """A word that is nowhere else, and that neither case folding nor stemming changes."""
    return "zq" + "".join(secrets.choice("bcdfghjkmnpqrtvwxz") for _ in range(12))


@pytest.fixture
def bare(tmp_path):
    """A group with nothing running yet, on an empty Redis of its own."""
    with RedisServer() as server, Group(server.url, tmp_path) as group:
        group.server = server
        yield group
