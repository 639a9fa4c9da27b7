"""Redis restarts, stops, freezes or fills up, and workers stay away."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest

from memhouse import Unavailable, WaitTimeout
from memhouse.transport.queues import QUEUES, WRITE_QUEUE
from memory.upkeep.jobs import Batch, Job
from tests.faults.group import BEAT, DECAY, FLOWER, LEARNER, PARTS, WORKER
from tests.support import eventually

_WAIT_ELSEWHERE = """
import sys, memhouse
settings = memhouse.Settings(redis_url=sys.argv[1])
print(memhouse.House(sys.argv[2], settings=settings).receipt(sys.argv[3]).wait(120).status)
"""


def assert_all_raise(house):
    calls = [
        lambda: house.facts.remember("hobby", "rowing"),
        lambda: house.facts.get("city"),
        lambda: house.recall("where do I live"),
        lambda: house.discoveries.list(),
    ]
    with ThreadPoolExecutor(len(calls) + 1) as pool:
        health = pool.submit(house.health)
        errors = [attempt.exception() for attempt in [pool.submit(call) for call in calls]]
    assert [type(error) for error in errors] == [Unavailable] * len(calls)
    assert not health.result().ok


def test_a_full_redis_refuses_writes_and_health_says_so(group, server, house):
    server.client().config_set("maxmemory", 1)
    try:
        with pytest.raises(Unavailable, match="OOM"):
            house.facts.remember("city", "Ghent")
        assert "out of memory" in group.checks()["persistence"].detail
    finally:
        server.client().config_set("maxmemory", 0)
    assert house.facts.remember("city", "Ghent").wait().status == "created"


def test_with_redis_frozen_writes_and_reads_raise(server, house):
    house.facts.remember("city", "Ghent")
    server.freeze()
    try:
        assert_all_raise(house)
    finally:
        server.thaw()
    assert house.facts.remember("city", "Lyon").wait().status == "superseded"


def test_queued_writes_outlive_no_workers_lost_messages_and_a_killed_redis(group, server, sender, user):
    group.kill(WORKER, DECAY, LEARNER, FLOWER)
    group.stop(BEAT)
    receipts = [sender.facts.remember("city", city) for city in ("Tartu", "Ghent", "Lyon")]
    assert server.client().delete(WRITE_QUEUE)
    with pytest.raises(WaitTimeout):
        receipts[0].wait(0.05)

    absent = ["beat", "flower", *(f"workers.{queue}" for queue in QUEUES)]
    eventually(lambda: {name for name, check in group.checks().items() if not check.ok} >= {*absent})
    assert group.checks()["inbox"].figures["queued_writes"] == 3
    hours_later = group.backend().inspector.health(datetime.now(UTC) + timedelta(hours=3))
    red = {check.name for check in hours_later.checks if not check.ok}
    assert red >= {"inbox", "upkeep.sweep", "upkeep.repair", "upkeep.compact", "decay.facts", "decay.system"}

    command = [sys.executable, "-c", _WAIT_ELSEWHERE, server.url, user, receipts[0].id]
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(receipts[2].wait, 120)
        elsewhere = pool.submit(subprocess.check_output, command, text=True)
        eventually(lambda: server.client().info("clients")["blocked_clients"] >= 2)
        server.kill()
        try:
            assert_all_raise(sender)
        finally:
            server.start()
            group.start(*PARTS)
    assert (elsewhere.result().strip(), waiting.result().status) == ("created", "superseded")
    assert [fact.value for fact in sender.facts.history("city")] == ["Tartu", "Ghent"]


def test_a_periodic_run_that_meets_an_outage_goes_on_where_it_was(bare):
    job = Job(bare.server.url, "decay.facts")
    token = job.step(lambda _: Batch(cursor="halfway")).token

    def outage(_):
        raise Unavailable("Redis cannot be reached")

    with pytest.raises(Unavailable):
        job.step(outage, token)
    state = job.state()
    assert (state.cursor, state.failing) == ("halfway", False)
    assert state.is_stalled(datetime.now(UTC) + timedelta(minutes=1))
