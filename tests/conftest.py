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

_SERVERS = {"RedisServer", "redis_server", "LocalHouse", "Group"}
# Servers that take long to start, and that several files share: their tests stay in one process.
_SHARED = ("shared_group",)
# The slowest go first, so that no process is left working alone at the end.
_SLOWEST = ("faults", "launcher", "page", "typescript", "contract", "house")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    """Marks the tests that start servers, and groups the tests for a parallel run: by fixture, or by file."""
    for item in items:
        shared = [name for name in _SHARED if name in item.fixturenames]
        item.add_marker(pytest.mark.xdist_group(shared[0] if shared else _file_of(item)))
        fixtures = [each.func for defined in item._fixtureinfo.name2fixturedefs.values() for each in defined]
        if item.path.parent.name == "launcher" or any(map(_starts_servers, [item.function, *fixtures])):
            item.add_marker(pytest.mark.servers)
    items.sort(key=_place)


def _file_of(item):
    return f"{item.path.parent.name}.{item.path.stem}"


def _place(item):
    folder = item.path.parent.name
    return _SLOWEST.index(folder) if folder in _SLOWEST else len(_SLOWEST)


def _starts_servers(function):
    code = getattr(function, "__code__", None)
    return code is not None and not _SERVERS.isdisjoint(code.co_names)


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


def pytest_generate_tests(metafunc):
    """A module with `BOTH_TRANSPORTS = True` runs each test of `house` over Redis and over HTTP."""
    if getattr(metafunc.module, "BOTH_TRANSPORTS", False) and "transport" in metafunc.fixturenames:
        metafunc.parametrize("transport", ["redis", "http"])


@pytest.fixture
def transport():
    return "redis"


@pytest.fixture
def house(running_house, user, transport):
    """A client for a fresh user, whose writes wait for their outcome."""
    return running_house.client(user) if transport == "redis" else running_house.http_client(user)


@pytest.fixture
def start_house(tmp_path_factory):
    """`start_house(home=None, **env)` starts a house of the test's own, and stops it afterwards."""
    with contextlib.ExitStack() as started:

        def start(home=None, **env):
            own = support.LocalHouse(home or tmp_path_factory.mktemp("house"), **env)
            started.callback(own.stop)
            return own.start()

        yield start
