"""A real failover: the master is lost, and so is the first of the Sentinels."""

import pytest

from memhouse import House, Settings, Unavailable, writes
from memhouse.transport.queues import WRITE_QUEUE
from memory.core.keys import UserKeys
from tests.faults import hunt
from tests.faults.group import API, PARTS, TOKEN, WORKER, Group
from tests.support import RedisServer, eventually
from tests.support.sentinels import Sentinels


# A frozen master closes no connection, like one whose machine has gone.
@pytest.mark.parametrize("loss", [RedisServer.kill, RedisServer.freeze])
def test_every_part_follows_a_failover(tmp_path, password, loss):
    with Sentinels(password, "watch9Qx word") as redis, Group(redis.url, tmp_path) as group:
        redis.start()
        group.start(*PARTS).wait_until_healthy()
        house = group.client("ada", wait=False)
        assert house.facts.remember("city", "Tartu").wait().status == "created"
        with group.trap("stall", "Ghent"):
            queued = [house.facts.remember("city", city) for city in ("Ghent", "Lyon")]
            group.stalled()
            # Only a sweep can make up for a lost message.
            queued.append(group.client("bo", wait=False).system.set("cursor", 1))
            redis.master.client().delete(WRITE_QUEUE)
            redis.wait_for_replica()
            pids = {part: group.running[part].pid for part in (WORKER, API)}
            loss(redis.master)
            redis.processes[0].kill()

        def write():
            return house.submit(writes.RememberFact(user="ada", key="city", value="Oslo", once="moved"))

        last = eventually(write, 60, interval=0.3, ignoring=Unavailable)
        assert redis.replica.client().info("replication")["role"] == "master"
        group.wait_until_healthy()
        assert [each.wait(60).status for each in (*queued, last)] == [
            *["superseded"] * 2,
            "created",
            "superseded",
        ]
        assert pids == {part: group.running[part].pid for part in pids}

        # Flower asks only the first Sentinel for the lengths of the queues.
        redis.start_sentinel(redis.ports[0], redis.replica)
        over_http = House("ada", url=group.settings.api_url, token=TOKEN)
        assert over_http.discoveries.note("The ferry leaves at 07:10").wait().status == "created"
        assert [fact.value for fact in house.facts.history("city")] == ["Tartu", "Ghent", "Lyon"]
        assert house.recall("where do I live")[0].text == "city: Oslo"
        with group.producer() as producer:
            sent = producer.send_task("system.set", kwargs={"user": "ada", "key": "cursor", "value": 1})
            assert sent.get(60)["status"] == "created"
        eventually(lambda: hunt.flower_page(group, "/api/queues/length"), 60, ignoring=AssertionError)
        for secret in (password.split()[0], "watch9Qx"):
            assert hunt.everywhere(group, redis.replica, secret) == []


def test_no_write_goes_to_a_master_that_has_been_replaced_while_it_runs(password):
    with Sentinels(password, "watch9Qx word") as redis:
        house = House("ada", settings=Settings(redis_url=redis.start().url))
        before = house.system.set("cursor", 1)
        redis.wait_for_replica()
        redis.fail_over()
        after = house.system.set("cursor", 2)
        kept = redis.replica.client().zrange(UserKeys.of("ada").pending, 0, -1)
        assert kept == [before.id.encode(), after.id.encode()]
