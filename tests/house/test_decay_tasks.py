"""Decay through real beat and worker processes."""

import contextlib
import json
import subprocess
import sys

import psutil
import pytest
import urllib3

from memhouse.results import Vertical
from memory.bootstrap import Backend
from tests.house.workbench import days_on
from tests.support import LocalHouse, eventually

OTHERS = {f"decay.{vertical}" for vertical in Vertical} - {"decay.places"}


@pytest.fixture(scope="module")
def busy_house(tmp_path_factory):
    with LocalHouse(
        tmp_path_factory.mktemp("house"), MEMHOUSE_DECAY_INTERVAL=1, MEMHOUSE_WORKERS=1
    ) as running:
        yield running


@contextlib.contextmanager
def paused(running, name):
    process = psutil.Process(running.processes()[name])
    process.suspend()
    try:
        yield
    finally:
        process.resume()


@contextlib.contextmanager
def decay_worker_with(running, fault):
    command = [sys.executable, "-m", "tests.house.faulty_decay_worker", fault]
    with paused(running, "worker-decay"), subprocess.Popen(command, env=running.environment()) as worker:
        try:
            yield
        finally:
            worker.kill()


def decay_checks(running):
    return {
        check.name: check for check in running.client().health().checks if check.name.startswith("decay.")
    }


def red(running):
    return {name for name, check in decay_checks(running).items() if not check.ok}


def wait_for_the_other_four(running):
    before = decay_checks(running)
    eventually(
        lambda: all(decay_checks(running)[name].job.runs > before[name].job.runs + 1 for name in OTHERS), 60
    )


def test_beat_fades_discoveries_and_not_state_and_health_notices_when_it_stops(busy_house, user):
    house = busy_house.client(user)
    house.discoveries.note("saw a heron", at=days_on(-30))
    house.system.set("cursor", 7)
    eventually(lambda: next(house.discoveries.list()).weight == pytest.approx(0.5, abs=0.01))
    assert [(entry.value, entry.weight) for entry in house.system.list()] == [(7, 1)]
    eventually(lambda: house.health().ok)

    with paused(busy_house, "beat"):
        later = Backend(busy_house.settings).inspector.health(days_on(1))
        assert {check.name for check in later.checks if "overdue" in check.detail} > OTHERS
        eventually(lambda: len(red(busy_house)) == 6, 60)
        status = busy_house.cli("status")
    assert status.returncode != 0 and "overdue" in status.stdout
    eventually(lambda: house.health().ok, 60)


def test_a_broken_vertical_is_red_in_status_and_flower_while_the_others_finish(busy_house, user):
    busy_house.client(user).places.save("Hushmarket")
    with decay_worker_with(busy_house, "broken"):
        eventually(lambda: decay_checks(busy_house)["decay.places"].job.failing, 60)
        wait_for_the_other_four(busy_house)
        assert red(busy_house) == {"decay.places"}
        status = busy_house.cli("status")
    assert status.returncode != 0 and "ValueError" in status.stdout and "Hushmarket" not in status.stdout

    flower = urllib3.util.parse_url(busy_house.settings.flower_url)
    tasks = urllib3.request(
        "GET",
        f"http://{flower.netloc}/api/tasks?state=FAILURE",
        headers=urllib3.make_headers(basic_auth=flower.auth),
    )
    assert {task["name"] for task in json.loads(tasks.data).values()} == {"decay.places"}


def test_a_slow_vertical_holds_up_neither_the_others_nor_writes(busy_house, user):
    house = busy_house.client(user)
    with house.batch() as batch:
        for number in range(120):
            batch.places.save(f"stop {number}")
    with decay_worker_with(busy_house, "slow"):
        eventually(lambda: decay_checks(busy_house)["decay.places"].job.running, 60)
        wait_for_the_other_four(busy_house)
        assert house.places.save("stop 0", 1, 1).wait().status == "refined"
        eventually(lambda: red(busy_house) == {"decay.places"}, 60)
        assert decay_checks(busy_house)["decay.places"].job.running


def test_a_vertical_that_hangs_is_given_up_on(busy_house, user):
    busy_house.client(user).places.save("home")
    with decay_worker_with(busy_house, "hung"):
        eventually(lambda: "gave up" in decay_checks(busy_house)["decay.places"].detail, 60)
        wait_for_the_other_four(busy_house)
        eventually(lambda: red(busy_house) == {"decay.places"}, 60)


def test_decay_on_demand_reports_and_a_dry_run_stores_nothing(house):
    house.discoveries.note("saw a heron", at=days_on(-30))
    (report,) = house.decay("discoveries", dry_run=True)
    assert (report.name, report.running, report.failing) == ("decay.discoveries", False, False)
    assert report.counts["faded"] >= 1 and next(house.discoveries.list()).weight == 1
    assert len(house.decay()) == 6
    assert next(house.discoveries.list()).weight == pytest.approx(0.5, abs=0.01)
