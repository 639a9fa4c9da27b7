"""The local house under fire: the short form of `python -m tests.faults.storm`, and a killed rewrite."""

import os
import random
import signal

import pytest

from memhouse import Unavailable
from memhouse.transport.redis import connect
from tests.faults import hunt
from tests.faults.model import SUBJECTS, Retracting, Role, Timed, disagreement
from tests.faults.storm import storm
from tests.support import LocalHouse, eventually

CITY = SUBJECTS[0]


@pytest.fixture(scope="module")
def local(tmp_path_factory):
    with LocalHouse(tmp_path_factory.mktemp("house")) as local:
        yield local


def test_every_acknowledged_write_is_applied_once_while_parts_are_killed(local):
    report = storm(local, writes=300, kills=5, seed=1)
    assert report.problems == []
    assert report.acknowledged == 300
    assert [report.faults[f"{part} kills"] for part in ("worker", "beat", "redis")] == [3, 1, 1]
    assert report.faults["messages dropped"]


@pytest.mark.parametrize(
    "subject",
    [each for each in SUBJECTS if isinstance(each, Timed | Role | Retracting)],
    ids=lambda each: each.key,
)
def test_a_long_run_of_ends_spells_roles_and_retractions_follows_the_model(local, user, subject):
    house = local.client(user)
    sent = random.Random(1).choices(subject.values, k=120)
    statuses = [subject.send(house, write).wait().status for write in sent]
    assert disagreement(subject, list(zip(sent, statuses, strict=True)), subject.stored(house)) is None


def test_forgotten_text_leaves_the_files_though_redis_was_killed_while_rewriting_them(local, user, marker):
    house, redis = local.client(user), connect(local.settings.redis_url)
    house.facts.remember("city", marker)
    assert hunt.in_files(local.home, marker)
    eventually(lambda: not redis.info()["aof_rewrite_in_progress"])
    # Microseconds for each key, so that the rewrite is still under way when Redis is killed.
    redis.config_set("rdb-key-save-delay", 2_000_000 // redis.dbsize())
    redis.bgrewriteaof()
    unfinished = eventually(lambda: list(local.folder.redis_data.glob("temp-*")), interval=0.01)
    os.kill(local.processes()["redis"], signal.SIGKILL)
    eventually(lambda: house.facts.forget("city"), 90, ignoring=Unavailable)
    eventually(lambda: not hunt.in_files(local.home, marker), 90, interval=0.5)
    assert not any(path.exists() for path in unfinished)


@pytest.mark.parametrize(
    "stored",
    [(("Ghent", 1),), (("Ghent", 2), ("Lyon", 1)), (("Lyon", 1), ("Ghent", 1))],
    ids=["lost", "applied twice", "out of order"],
)
def test_the_model_notices(stored):
    sent = [("Ghent", "created"), ("Lyon", "superseded")]
    assert disagreement(CITY, sent, (("Ghent", 1), ("Lyon", 1))) is None
    assert disagreement(CITY, sent, stored)


def test_the_model_lets_a_write_that_raised_land_once_or_never():
    sent = [("Ghent", "created"), ("Ghent", None)]
    assert [disagreement(CITY, sent, (("Ghent", times),)) is None for times in (1, 2, 3)] == [
        True,
        True,
        False,
    ]
