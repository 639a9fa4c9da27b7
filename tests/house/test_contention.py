"""Four real workers on the same keys."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from celery import Celery

from memhouse.local.settings import broker_url
from memhouse.transport.queues import WRITE_QUEUE
from memhouse.transport.redis import connect
from memory.core.keys import UserKeys
from tests.support import LocalHouse, eventually


@pytest.fixture(scope="module")
def crowded_house(tmp_path_factory):
    with LocalHouse(tmp_path_factory.mktemp("house"), MEMHOUSE_WORKERS=4) as running:
        yield running


@pytest.fixture
def house(crowded_house, user):
    return crowded_house.client(user, wait=False)


def test_twenty_writes_of_one_value_confirm_one_record_twenty_times(crowded_house, house, user):
    redis = connect(crowded_house.settings.redis_url)
    with ThreadPoolExecutor(8) as threads:
        receipts = list(threads.map(lambda _: house.facts.remember("hobby", "chess"), range(20)))
    again = UserKeys.of(user).reference(receipts[7].id)
    with Celery(broker=broker_url(crowded_house.settings.redis_url), set_as_current=False) as producer:
        producer.send_task("facts.remember", [again], task_id=receipts[7].id, ignore_result=True)
    assert sorted(receipt.wait().status for receipt in receipts) == ["created"] + ["reinforced"] * 19
    eventually(lambda: not redis.exists(WRITE_QUEUE, "unacked"))
    assert [fact.times_confirmed for fact in house.facts.get("hobby")] == [20]


def test_of_twenty_values_the_last_sent_is_live(house):
    cities = [f"city {number}" for number in range(20)]
    for receipt in [house.facts.remember("city", city) for city in cities]:
        receipt.wait()
    assert [fact.value for fact in house.facts.history("city") + house.facts.get("city")] == cities


def test_edits_and_a_delete_race_with_decay_and_none_is_undone(house):
    with ThreadPoolExecutor(4) as threads:
        for _ in range(5):
            maren = house.contacts.save("Maren Voss").wait().id
            racing = [
                threads.submit(
                    lambda id=maren: house.contacts.save(id=id, phones=["+32 470 12 34 56"]).wait()
                ),
                threads.submit(lambda id=maren: house.contacts.save(id=id, emails=["mv@example.org"]).wait()),
                threads.submit(lambda id=maren: house.touch([id]).wait()),
                threads.submit(house.decay, "contacts"),
            ]
            assert all(each.result() for each in racing)
            saved = house.contacts.get(maren)
            assert (saved.phones, saved.emails) == (["+32 470 12 34 56"], ["mv@example.org"])

            racing = [
                threads.submit(house.decay, "contacts"),
                threads.submit(lambda id=maren: house.touch([id]).wait()),
            ]
            assert house.contacts.forget(maren).wait().status == "deleted"
            assert all(each.result() for each in racing)
            assert (house.contacts.get(maren), list(house.contacts.list()), house.recall("Maren")) == (
                None,
                [],
                [],
            )


def test_a_single_write_passes_a_long_batch(crowded_house, house):
    with house.batch() as batch:
        receipts = [batch.discoveries.note(f"entry {number} of the log") for number in range(1000)]
    assert house.discoveries.note("urgent").wait().status == "created"
    assert receipts[-1].poll() is None
    house.erase().wait()
