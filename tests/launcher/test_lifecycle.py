"""One house, in an awkward folder, taken through everything that can happen to it."""

import json
import os
import select
import signal
import socket
import stat
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from memhouse import MemhouseError
from memhouse.transport.redis import connect
from memory.core import keys
from tests.support import LocalHouse, eventually

PARTS = {"redis", "worker-1", "worker-decay", "worker-learning", "beat", "flusher", "api", "flower"}


@pytest.fixture(scope="module")
def proxy():
    """Stands where the network would be, and answers nothing."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield listener


@pytest.fixture(scope="module")
def shared(tmp_path_factory, project, proxy, running_house):
    # running_house has filled the cache, and runs beside this one.
    home = tmp_path_factory.mktemp("lifecycle") / ('Zoë\'s 100% "long" ;home $x ' + "y" * 110)
    address = f"http://127.0.0.1:{proxy.getsockname()[1]}"
    proxies = dict.fromkeys(("http_proxy", "https_proxy", "HTTP_PROXY", "HTTPS_PROXY"), address)
    own = LocalHouse(home, MEMHOUSE_WORKERS=1, PYTHONPATH=project, CELERY_BROKER_URL="memory://", **proxies)
    # This process may have set it. The house has to turn ONNX Runtime's telemetry off by itself.
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("ORT_DISABLE_TELEMETRY", raising=False)
        yield own
    own.stop()


@pytest.fixture
def own(shared, project):
    if not shared.processes():
        shared.cli("up", "--detach", cwd=project, check=True)
    return shared


def alive(pid):
    return psutil.pid_exists(pid) and psutil.Process(pid).status() != psutil.STATUS_ZOMBIE


def status(own):
    done = own.cli("status", "--json")
    report = json.loads(done.stdout)
    assert done.returncode == (0 if report["ok"] else 1)
    return report


def red(report):
    return {check["name"] for check in report["checks"] if not check["ok"]}


def test_it_works_from_a_shadowing_folder_with_no_network(own, project, proxy):
    own.cli("remember", "city", "Ghent", cwd=project, check=True)
    assert "Ghent" in own.cli("recall", "where do I live", cwd=project, check=True).stdout
    assert select.select([proxy], [], [], 0)[0] == []


def test_status_is_green_and_lists_the_processes(own):
    report = status(own)
    assert red(report) == set()
    assert {process["name"]: process["pid"] for process in report["processes"]} == own.processes()
    assert set(own.processes()) == PARTS


def test_two_houses_keep_apart(own, running_house, user):
    own.client(user).system.set("where", "here")
    assert running_house.client(user).system.get("where") is None
    assert own.settings.token != running_house.settings.token


def test_secrets_stay_with_the_owner(own):
    token = own.settings.token
    assert stat.S_IMODE(own.home.stat().st_mode) == 0o700
    assert stat.S_IMODE((own.home / "house.json").stat().st_mode) == 0o600
    assert token not in own.logs() + own.cli("status").stdout
    for process in map(psutil.Process, own.processes().values()):
        assert token not in " ".join(process.cmdline())
        listening = {c.laddr.ip for c in process.net_connections() if c.status == psutil.CONN_LISTEN}
        assert listening <= {"127.0.0.1"}


def test_env_prints_what_a_client_needs(own, tmp_path, user):
    own.client(user).facts.remember("city", "Tartu")
    variables = dict(line.split("=", 1) for line in own.cli("env", check=True).stdout.splitlines())
    names = ("REDIS_URL", "BROKER_URL", "API_URL", "TOKEN", "FLOWER_URL")
    assert list(variables) == [f"MEMHOUSE_{name}" for name in names]
    assert "Tartu" in LocalHouse(tmp_path, **variables).cli("facts", "--user", user, check=True).stdout


def test_a_second_up_changes_nothing(own):
    before = own.processes()
    printed = own.cli("up", check=True).stdout
    assert f"{own.settings.api_url}/#token={own.settings.token}" in printed
    assert own.settings.flower_url in printed
    assert own.processes() == before


@pytest.mark.parametrize("moment", ["as it starts", "at work"])
def test_ctrl_c_in_a_reindex_says_how_to_resume(own, user, moment):
    house, redis = own.client(user, wait=False), connect(own.settings.redis_url)
    for receipt in [house.discoveries.note(f"Ferry {number} leaves at noon") for number in range(60)]:
        receipt.wait(120)
    command = [sys.executable, "-m", "memhouse", "reindex"]
    with subprocess.Popen(
        command, env=own.environment(), stderr=subprocess.PIPE, text=True, process_group=0
    ) as reindex:
        has_begun = {
            "as it starts": psutil.Process(reindex.pid).children,
            "at work": lambda: redis.exists(keys.REINDEXING),
        }
        eventually(has_begun[moment], 120, interval=0.005)
        # As a terminal sends it.
        os.killpg(reindex.pid, signal.SIGINT)
        said = reindex.communicate(timeout=120)[1]
    assert (reindex.returncode, said.count("To resume, run the same `memhouse reindex`")) == (130, 1), said
    assert "Traceback" not in said
    if moment == "at work":
        own.cli("reindex", check=True)
    assert house.recall("Ferry 17", limit=1)[0].text == "Ferry 17 leaves at noon"


def test_whatever_is_killed_comes_back(own, user):
    own.client(user).system.set("before", 1)
    half_rewritten = own.home / "redis/temp-rewriteaof-1.aof"
    half_rewritten.touch()
    killed = own.processes()
    for pid in killed.values():
        os.kill(pid, signal.SIGKILL)
    eventually(lambda: set(own.processes()) == PARTS and not {*own.processes().values()} & {*killed.values()})
    eventually(lambda: own.client(user).system.set("after", 2), 60, ignoring=MemhouseError)
    assert eventually(lambda: own.client(user).system.get("before"), 60, ignoring=MemhouseError) == 1
    assert not half_rewritten.exists()


def test_with_the_supervisor_killed_status_reports_and_down_still_stops_everything(own):
    own.folder.process("supervisor").kill()
    pids = own.processes()
    os.kill(pids["api"], signal.SIGKILL)
    report = status(own)
    assert {"api", "processes"} <= red(report)
    assert [check["ok"] for check in report["checks"] if check["name"] == "redis"] == [True]

    own.stop()
    assert not any(map(alive, pids.values()))
    report = status(own)
    assert (report["processes"], red(report)) == ([], {"api", "redis", "processes", "flower"})


def test_a_refused_start_leaves_nothing_running_and_reindex_works_while_down(shared):
    if not shared.folder.addresses():
        shared.start()
    shared.stop()
    refused = shared.cli("up", "--detach", env={"MEMHOUSE_MODEL": "sentence-transformers/all-MiniLM-L6-v2"})
    assert refused.returncode == 1
    assert "memhouse reindex" in refused.stderr
    assert "Traceback" not in refused.stderr
    socket_file = Path(shared.settings.redis_url.removeprefix("unix://"))
    assert not socket_file.exists()

    shared.cli("reindex", check=True)
    assert not socket_file.exists()


def test_in_the_foreground_it_keeps_its_addresses_and_stops_on_ctrl_c(shared):
    if not shared.folder.addresses():
        shared.start()
    shared.stop()
    before = shared.folder.addresses()
    command = [sys.executable, "-m", "memhouse", "up"]
    # As a user would have it who exported `memhouse env`: those addresses are still the house's own.
    with subprocess.Popen(command, env=shared.environment(**before), stdout=subprocess.PIPE, text=True) as up:
        try:
            assert "The house is up" in up.stdout.readline()
            pids = shared.processes()
        finally:
            up.send_signal(signal.SIGINT)
        assert up.wait(60) == 0
    assert set(pids) == PARTS
    assert not any(map(alive, pids.values()))
    assert shared.folder.addresses() == before
