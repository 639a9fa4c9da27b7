"""The Compose file's own commands and variables, run outside containers."""

import contextlib
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from redis.exceptions import ConnectionError as Unreachable

from memhouse import House, Settings, Unavailable
from memhouse.transport.queues import SLOW_QUEUES
from memhouse.transport.redis import connect
from memory.core import keys
from memory.core.keys import UserKeys
from tests.support import eventually
from tests.support.redis_server import free_port, redis_stack
from workers.launcher.redis_config import redis_config
from workers.launcher.redis_stack import RedisStack

CHECKOUT = Path(__file__).parents[2]
SERVICES = yaml.safe_load((CHECKOUT / "docker-compose.yml").read_text())["services"]
DOT_ENV = {"MEMHOUSE_REDIS_PASSWORD": "two words; p@ss/w:rd#%41?&+'\"$x é", "MEMHOUSE_TOKEN": "a/token+=="}


class Compose(contextlib.ExitStack):
    """Fills in variables as Compose does, with local paths and free ports for those of the containers."""

    def __init__(self, folder):
        super().__init__()
        self._folder = folder
        self.redis_port, self.api_port = free_port(), free_port()
        self._local = {
            "/opt/redis-stack": str(redis_stack().root),
            "/data": str(folder),
            "//redis:6379": f"//127.0.0.1:{self.redis_port}",
            "//api:": "//127.0.0.1:",
            "0.0.0.0": "127.0.0.1",
            "8000": str(self.api_port),
            "5555": str(free_port()),
        }

    def start(self, service, *more):
        given = SERVICES[service]
        words = [*given.get("entrypoint", ()), *shlex.split(given["command"]), *more]
        process = self.enter_context(subprocess.Popen(**self._options(service, words)))
        self.callback(process.kill)

    def run(self, service, *words):
        options = self._options(service, words or shlex.split(SERVICES[service]["command"]))
        return subprocess.run(**options, capture_output=True, text=True, timeout=600)

    def is_healthy(self, service):
        return self.run(service, *SERVICES[service]["healthcheck"]["test"][1:]).returncode == 0

    def _options(self, service, words):
        variables = {name: self._filled(value) for name, value in SERVICES[service]["environment"].items()}
        programs = {"python": [sys.executable], "memhouse": [sys.executable, "-m", "memhouse"]}
        return {
            "args": [*programs.get(words[0], words[:1]), *map(self._filled, words[1:])],
            "env": os.environ | variables | {"MEMHOUSE_HOME": str(self._folder / "home")},
            "cwd": CHECKOUT,
        }

    def _filled(self, text):
        text = re.sub("|".join(map(re.escape, self._local)), lambda found: self._local[found[0]], text)
        variable = r"\$\$|\$\{(\w+)(?::-([^}]*)|:\?[^}]*)?\}"
        return re.sub(variable, lambda found: DOT_ENV.get(found[1], found[2]) if found[1] else "$", text)


@pytest.mark.servers
def test_it_runs_with_any_password_reindexes_and_keeps_the_api_alive_through_a_failed_write(
    tmp_path, monkeypatch
):
    with Compose(tmp_path) as compose:
        compose.start("redis", "--bind", "127.0.0.1", "--port", str(compose.redis_port))
        # A client on the host, as docs/running.md sets it up.
        addresses = {
            "MEMHOUSE_REDIS_URL": f"redis://127.0.0.1:{compose.redis_port}/0",
            "MEMHOUSE_API_URL": f"http://127.0.0.1:{compose.api_port}",
        }
        for name, value in (DOT_ENV | addresses).items():
            monkeypatch.setenv(name, value)
        house, redis = House("ada"), connect(Settings.from_env().redis_url)
        monkeypatch.undo()
        eventually(redis.ping, ignoring=Unreachable)
        assert redis.config_get("requirepass") == {"requirepass": DOT_ENV["MEMHOUSE_REDIS_PASSWORD"]}

        assert (done := compose.run("prepare")).returncode == 0, done.stderr
        assert not compose.is_healthy("api")
        for service in ("worker", "flusher", "api", "flower"):
            compose.start(service)
        assert house.facts.remember("city", "Ghent").wait(120).status == "created"
        reindexed = compose.run("prepare", "memhouse", "reindex")
        assert reindexed.stdout.startswith("Indexed 1 "), reindexed.stderr
        assert eventually(lambda: house.recall("where do I live"), 90, ignoring=Unavailable)

        redis.sadd(keys.FAILED, UserKeys.of("ada").reference("a-failed-write"))
        assert not house.health().ok
        assert compose.is_healthy("api")
        eventually(lambda: compose.is_healthy("flower"), 60)


def test_it_configures_redis_as_the_local_house_does_and_stays_on_loopback():
    flags = [shlex.split(flag) for flag in SERVICES["redis"]["command"].split(" --")[1:]]
    local = redis_config(RedisStack(Path("/opt/redis-stack")), Path("/data"), Path("unused"))
    only_local = ("port", "unixsocket", "set-proc-title")
    assert flags == [shlex.split(line) for line in local.splitlines() if not line.startswith(only_local)]
    ports = [port for service in SERVICES.values() for port in service.get("ports", [])]
    assert len(ports) == 3
    assert all(port.startswith("127.0.0.1:") for port in ports)


def test_each_slow_queue_has_its_worker():
    commands = [shlex.split(service["command"]) for service in SERVICES.values()]
    served = [words[words.index("--queues") + 1] for words in commands if "--queues" in words]
    assert sorted(served) == sorted(SLOW_QUEUES)
