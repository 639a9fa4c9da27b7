"""Health goes red for what it watches. Absent parts and old or failed writes are in the other files."""

from datetime import UTC, datetime, timedelta

import pytest

from memhouse import Settings, Unavailable
from memory.bootstrap import Backend
from memory.core import keys
from memory.core.keys import UserKeys
from memory.upkeep import heartbeats
from memory.upkeep.schedule import REPAIR
from tests.support import RedisServer, eventually


def red(backend):
    return {check.name: check.detail for check in backend.inspector.health().checks if not check.ok}


def repair(group):
    """Send the task as beat does, and give what health then says of it."""
    runs = group.checks()[REPAIR].job.runs
    with group.producer() as producer:
        producer.send_task(REPAIR, queue="decay", ignore_result=True)
    return eventually(lambda: (check := group.checks()[REPAIR]).job.runs > runs and check, 90)


def test_a_redis_without_the_modules():
    with RedisServer(modules=False) as server:
        assert "lacks Search and JSON" in red(Backend(Settings(redis_url=server.url)))["redis"]


@pytest.mark.parametrize(("setting", "value"), [("appendonly", "no"), ("maxmemory-policy", "allkeys-lru")])
def test_a_redis_that_would_lose_data(bare, setting, value):
    backend = bare.backend()
    assert "persistence" not in red(backend)
    backend.redis.config_set(setting, value)
    assert setting in red(backend)["persistence"]


def test_one_dead_worker_or_a_dead_flower_is_missed_until_another_takes_its_place(bare, monkeypatch):
    backend, now = bare.backend(), [datetime.now(UTC)]
    monkeypatch.setattr(heartbeats, "redis_now", lambda _: now[0])

    def start(name, role="celery"):
        (process := heartbeats.Heartbeat(backend.redis, name, [role])).beat()
        return process

    def missed_after(*beating):
        now[0] += timedelta(seconds=7)
        for process in beating:
            process.beat()
        return {name: detail for name, detail in red(backend).items() if name in ("workers.celery", "flower")}

    first, _, _, _ = start("one"), start("two"), start("three"), start("flower", "flower")
    start("leaves in good order").sign_off()
    assert missed_after(first) == {
        "workers.celery": "1 alive, 2 dead: three, two",
        "flower": "0 alive, 1 dead: flower",
    }
    second, flower = start("two"), start("flower", "flower")
    assert missed_after(first, second, flower) == {"workers.celery": "2 alive, 1 dead: three"}
    third = start("by another name")
    assert missed_after(first, second, third, flower) == {}

    # One that keeps crashing takes the place of all its earlier runs, and of no other process.
    assert missed_after(first, second, flower) == {"workers.celery": "2 alive, 1 dead: by another name"}
    for _ in range(3):
        now[0] += timedelta(seconds=1)
        second = start("two")
    assert missed_after(first, second, flower) == {"workers.celery": "2 alive, 1 dead: by another name"}


def test_a_missing_entry_is_reported_and_mended(group, server, house, user):
    note = house.discoveries.note("The ferry leaves at 07:10").wait()
    server.client().delete(UserKeys.of(user).entry(note.id))
    assert not group.checks()["index"].ok
    assert "1 added, 0 removed" in repair(group).detail
    assert group.checks()["index"].ok
    assert [hit.id for hit in house.recall("ferry")] == [note.id]


def test_an_entry_with_no_live_record_is_reported_and_removed(group, server, house, user):
    redis = server.client()
    entry = UserKeys.of(user).entry(house.facts.remember("city", "Tartu").wait().id)
    fields = redis.hgetall(entry)
    house.facts.remember("city", "Ghent")
    redis.hset(entry, mapping=fields)
    assert not group.checks()["index"].ok
    assert [hit.text for hit in house.recall("city Tartu")] == ["city: Ghent"]
    assert "0 added, 1 removed" in repair(group).detail
    assert group.checks()["index"].ok


def test_a_dropped_index_makes_recall_raise_until_it_is_rebuilt(group, server, house):
    server.client().execute_command("FT.DROPINDEX", keys.SEARCH_INDEX)
    note = house.discoveries.note("The ferry leaves at 07:10").wait()
    assert not group.checks()["index"].ok
    with pytest.raises(Unavailable):
        house.recall("ferry")
    assert "1 index_recreated" in repair(group).detail
    assert [hit.id for hit in eventually(lambda: house.recall("ferry"), ignoring=Unavailable)] == [note.id]


def test_a_corrupt_record_fails_the_repair_until_it_is_forgotten(group, server, house, user):
    note = house.discoveries.note("The ferry leaves at 07:10").wait()
    server.client().execute_command("JSON.SET", UserKeys.of(user).record("discoveries", note.id), "$", "{}")
    check = repair(group)
    assert not check.ok
    assert note.id in check.detail
    assert house.forget(note.id).wait().status == "deleted"
    assert repair(group).ok
