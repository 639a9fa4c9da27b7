"""Users take turns on the queues, a backlog has a limit, and the first write with a `once` token wins."""

import pytest
import urllib3

from memhouse import limits, reads, writes
from memhouse.errors import Overloaded
from memhouse.transport.queues import BULK_QUEUE, WRITE_QUEUE
from memhouse.transport.redis import connect
from memory.core import keys
from memory.core.keys import UserKeys


def settings_of(user, count):
    return [writes.SetSystem(user=user, key=f"key {number}", value=number) for number in range(count)]


def forgets_of(user, count):
    """Each has a lane of its own, and needs no model."""
    return [writes.ForgetDiscovery(user=user, id=f"discovery_{number:020x}") for number in range(count)]


@pytest.mark.parametrize("flood_of", [settings_of, forgets_of], ids=["one lane", "many lanes"])
@pytest.mark.parametrize("queue", [WRITE_QUEUE, BULK_QUEUE])
def test_a_flood_is_two_messages_ahead_of_another_user(own_bench, flood_of, queue):
    inbox = own_bench.backend.inbox

    def send(requests):
        receipts = inbox.enqueue_bulk(requests) if queue == BULK_QUEUE else map(inbox.enqueue, requests)
        return [UserKeys.of(requests[0].user).reference(receipt) for receipt in receipts]

    flood, (other,) = send(flood_of("flood", 60)), send(settings_of("other", 1))
    taken = list(own_bench.work_off(queue))
    assert taken == [*flood[:2], other, *flood[2:]]
    assert not own_bench.redis.exists(keys.waiting(queue), keys.sent(queue))
    assert {key.split(b":")[2] for key in own_bench.redis.keys("mh:{*")} <= {b"outcome", b"system", b"user"}


def test_lost_messages_are_sent_again_in_turns(own_bench):
    bench = own_bench
    references = [bench.send("ada", "system.set", key="cursor", value=number) for number in range(10)]
    bench.redis.delete(WRITE_QUEUE)
    assert bench.backend.sweeper.sweep() == 0
    bench.redis.zadd(keys.sent(WRITE_QUEUE), dict.fromkeys(references, 1), xx=True)
    assert bench.backend.sweeper.sweep() == 2
    assert set(bench.work_off()) == set(references)
    assert bench.read("ada", reads.GetSystem, key="cursor").value == 9


def test_a_worker_leaves_a_lane_that_another_holds_and_its_write_is_sent_once_that_is_free(own_bench):
    bench, user_keys = own_bench, UserKeys.of("ada")
    first, second = (bench.send("ada", "system.set", key="cursor", value=number) for number in range(2))
    bench.redis.delete(WRITE_QUEUE)
    claim = {"started": bench.redis.time()[0] * 1_000_000, "starts": 5}
    bench.redis.hset(user_keys.tries(first.partition(":")[2]), mapping=claim)
    assert bench.backend.processor.deliver(second).come_back_in == 0
    assert not bench.redis.exists(WRITE_QUEUE)

    bench.redis.delete(user_keys.tries(first.partition(":")[2]))
    assert bench.deliver(first).status == "created"
    assert list(bench.work_off()) == [second]


def test_past_the_backlog_limit_nothing_is_queued_but_an_erase(bench, user, monkeypatch):
    monkeypatch.setattr(limits, "BACKLOG_WRITES", 300)
    inbox, pending = bench.backend.inbox, UserKeys.of(user).pending
    receipts = inbox.enqueue_bulk(settings_of(user, 50))
    for batch in (settings_of(user, 251), [*settings_of(f"{user}'s friend", 1), *settings_of(user, 251)]):
        with pytest.raises(Overloaded, match="at most 300 writes waiting"):
            inbox.enqueue_bulk(batch)
    assert (bench.redis.zcard(pending), bench.redis.zcard(UserKeys.of(f"{user}'s friend").pending)) == (50, 0)

    inbox.enqueue_bulk(settings_of(user, 250))
    with pytest.raises(Overloaded):
        bench.send(user, "system.set", key="one more", value=1)
    # Sent again because its reply was lost, a batch that was accepted is not refused.
    assert inbox.enqueue_bulk(settings_of(user, 50), receipts) == receipts
    assert bench.write(f"{user}'s friend", "system.set", key="cursor", value=1).status == "created"
    assert bench.write(user, "erase").status == "deleted"
    assert bench.write(user, "system.set", key="one more", value=1).status == "created"


def test_of_writes_with_one_token_in_different_lanes_the_first_wins(bench, user):
    ahead = [bench.send(user, "system.set", key="cursor", value=number) for number in range(5)]
    first = bench.send(user, "system.set", key="cursor", value="first", once="token")
    second = bench.send(user, "places.save", name="gym", once="token")
    third = bench.send(user, "discoveries.note", text="Joined a gym", once="token")
    statuses = [bench.deliver(reference).status for reference in (third, second, first, *ahead)]
    assert statuses[:2] == ["unchanged", "unchanged"]
    assert bench.read(user, reads.GetSystem, key="cursor").value == "first"
    assert bench.records(user, "places") == bench.records(user, "discoveries") == []


def test_with_workers_racing_the_first_write_with_a_token_always_wins(running_house, user):
    house = running_house.client(user, wait=False)
    receipts = []
    for token in map(str, range(60)):
        # The first needs the model and the second does not, so the second would be ready sooner.
        receipts.append(house.submit(writes.NoteDiscovery(user=user, text=f"Round {token}", once=token)))
        receipts.append(house.submit(writes.SetSystem(user=user, key=token, value="late", once=token)))
    assert [receipt.wait(120).status for receipt in receipts] == ["created", "unchanged"] * 60
    assert list(house.system.list()) == []


def test_over_http_a_full_backlog_is_429_and_a_long_batch_is_refused_whole(running_house, user):
    house, settings = running_house.http_client(user, wait=False), running_house.settings
    redis, pending = connect(settings.redis_url), UserKeys.of(user).pending

    def fill_to(count):
        for start in range(0, count, 10_000):
            redis.zadd(pending, dict.fromkeys(range(start, min(start + 10_000, count)), 0))

    try:
        fill_to(limits.BACKLOG_WRITES - 300)
        with pytest.raises(Overloaded, match="nothing was queued"):
            house.submit_many(settings_of(user, 301))
        assert redis.zcard(pending) == limits.BACKLOG_WRITES - 300
        assert house.submit_many(settings_of(user, 300))[-1].wait(120).status == "created"

        fill_to(limits.BACKLOG_WRITES)
        refused = urllib3.request(
            "POST",
            f"{settings.api_url}/v1/system/set",
            json={"user": user, "key": "one more", "value": 1},
            headers={"Authorization": f"Bearer {settings.token}"},
            retries=False,
        )
        assert (refused.status, refused.headers["Retry-After"]) == (429, "5")
    finally:
        redis.delete(pending)
