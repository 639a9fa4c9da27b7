"""Fixtures for all tests. Every server that a test talks to is started here or by the test itself."""

import contextlib
import os
import tempfile
import uuid

import pytest

# Before anything reads them: no test may reach a developer's own house. Only the download cache is shared.
for name in list(os.environ):
    if (name.startswith("MEMHOUSE_") and name != "MEMHOUSE_CACHE") or name == "REDIS_OM_URL":
        del os.environ[name]
_empty_home = tempfile.TemporaryDirectory(prefix="memhouse-no-house-")
os.environ["MEMHOUSE_HOME"] = _empty_home.name

from tests import support  # noqa: E402


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    """In a parallel run each folder stays in one process, since its tests share their servers."""
    for item in items:
        item.add_marker(pytest.mark.xdist_group(item.path.parent.name))


def pytest_unconfigure():
    _empty_home.cleanup()


@pytest.fixture(scope="session")
def redis_server():
    """One Redis Stack with no workers, shared by all tests. Keep apart by `user`, and never flush it."""
    with support.RedisServer() as server:
        yield server


@pytest.fixture
def user():
    return f"user-{uuid.uuid4().hex[:12]}"


@pytest.fixture(scope="session")
def eventually():
    return support.eventually


@pytest.fixture(scope="session")
def running_house(tmp_path_factory):
    """One whole house, shared by all tests. Keep apart by `user`, and kill nothing in it."""
    with support.LocalHouse(tmp_path_factory.mktemp("house")) as running:
        yield running


@pytest.fixture
def house(running_house, user):
    """A client for a fresh user, whose writes wait for their outcome."""
    return running_house.client(user)


@pytest.fixture
def start_house(tmp_path_factory):
    """`start_house(home=None, **env)` starts a house of the test's own, and stops it afterwards."""
    with contextlib.ExitStack() as started:

        def start(home=None, **env):
            own = support.LocalHouse(home or tmp_path_factory.mktemp("house"), **env)
            started.callback(own.stop)
            return own.start()

        yield start
