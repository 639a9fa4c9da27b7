import socket
import subprocess
import sys

import pytest

from memhouse import Settings, SetupError
from memhouse.local.folder import HouseFolder
from tests.support import LocalHouse, RedisServer
from workers.launcher import readiness, supervision
from workers.launcher.addresses import choose_addresses


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "run").mkdir()
    (tmp_path / "logs").mkdir()
    folder = HouseFolder(tmp_path.resolve())
    yield folder
    supervision.stop(folder)


def test_it_runs_on_your_own_redis_over_tls_and_never_prints_the_password(start_house, user):
    with RedisServer(password="sesame-7741", tls=True) as server:
        own = start_house(MEMHOUSE_REDIS_URL=server.url, MEMHOUSE_WORKERS=1)
        own.client(user).facts.remember("city", "Ghent")
        assert own.client(user).facts.get("city")[0].value == "Ghent"
        assert "redis" not in own.processes()
        printed = own.cli("status", check=True).stdout + own.cli("up", check=True).stdout
        own.stop()
        assert server.client().ping()
    assert "sesame-7741" not in printed + own.logs()


def test_a_redis_without_the_modules_is_refused(tmp_path):
    with RedisServer(modules=False) as server:
        own = LocalHouse(tmp_path, MEMHOUSE_REDIS_URL=server.url)
        refused = own.cli("up", "--detach")
    assert refused.returncode == 1
    assert "Search" in refused.stderr
    assert "Traceback" not in refused.stderr
    assert not own.folder.addresses()
    assert "No house is running" in own.cli("down", check=True).stdout


def test_down_never_signals_a_pid_that_is_no_longer_ours(folder):
    with subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE) as bystander:
        folder.parts_file.write_text("redis api")
        for name in ("supervisor", "redis", "api"):
            folder.pid_file(name).write_text(str(bystander.pid))
        assert not supervision.stop(folder)
        bystander.communicate(b"\n", timeout=30)
    assert bystander.returncode == 0


def test_a_part_that_keeps_dying_is_reported_with_its_log(folder):
    supervision.start(folder, {"redis": ["/bin/sh", "-c", "echo the disk is full; exit 1"]}, {})
    with pytest.raises(SetupError, match=r"(?s)redis keeps ending.*the disk is full"):
        readiness.wait_for_redis(folder, f"unix://{folder.run}/absent.sock")


def test_a_port_that_was_taken_meanwhile_is_given_up(folder):
    first = choose_addresses(Settings(), folder)
    first.save(folder)
    with socket.create_server(("127.0.0.1", first.api_port)):
        second = choose_addresses(Settings(), folder)
    assert second.api_port != first.api_port
    assert (second.flower_port, second.token) == (first.flower_port, first.token)


def test_a_shared_folder_is_refused_as_home_and_left_open(tmp_path):
    tmp_path.chmod(0o1777)
    refused = LocalHouse(tmp_path).cli("up", "--detach")
    assert (refused.returncode, "folder of its own" in refused.stderr) == (1, True)
    assert tmp_path.stat().st_mode & 0o7777 == 0o1777
