"""Scenario: the embedder raises, or a worker dies in the middle of a write."""

import os
import signal

import pytest

from memhouse import NotFound, writes
from memhouse.transport.queues import WRITE_QUEUE
from memory.core.keys import UserKeys
from memory.intake.processor import Processor
from tests.faults.group import BEAT
from tests.support import eventually


def test_a_write_that_keeps_raising_fails_with_a_reason_and_can_be_replayed(group, house, marker):
    with group.trap("raise", marker):
        receipt = house.facts.remember("hobby", marker)
        outcome = receipt.wait()
        assert outcome.status == "failed"
        assert "RuntimeError" in outcome.reason
        assert marker not in outcome.reason
        assert house.facts.get("hobby") == []
        assert house.facts.remember("hobby", "chess").wait().status == "created"

        assert house.failed.replay(receipt.id).wait().status == "failed"
        (failed,) = house.failed.list()
        assert (failed.receipt, failed.task, failed.fields["value"]) == (receipt.id, "facts.remember", marker)
        assert failed in group.client().failed.list()
        assert not group.checks()["failed"].ok

    assert house.failed.replay(receipt.id).wait().status == "added"
    assert receipt.wait().status == "added"
    assert [(fact.value, fact.times_confirmed) for fact in house.facts.get("hobby")] == [
        (marker, 1),
        ("chess", 1),
    ]
    assert house.failed.list() == []
    with pytest.raises(NotFound):
        house.failed.replay(receipt.id)


def test_a_replayed_write_does_not_displace_a_later_value(group, house, marker):
    with group.trap("raise", marker):
        receipt = house.facts.remember("city", marker)
    house.facts.remember("city", "Ghent")
    assert house.failed.replay(receipt.id).wait().status == "outdated"
    assert [fact.value for fact in house.facts.get("city")] == ["Ghent"]


def test_a_discarded_write_is_gone(group, house, marker):
    with group.trap("raise", marker):
        receipt = house.discoveries.note(marker)
    with pytest.raises(NotFound):
        group.client("someone else").failed.discard(receipt.id)
    house.failed.discard(receipt.id)
    assert house.failed.list() == []
    with pytest.raises(NotFound):
        house.failed.replay(receipt.id)


def test_a_passing_error_is_retried_and_later_writes_wait_their_turn(group, sender, marker):
    with group.trap("raise-once", marker):
        receipts = [sender.facts.remember("city", city) for city in (marker, "Ghent")]
        assert [receipt.wait().status for receipt in receipts] == ["created", "superseded"]
        assert (group.folder / "raise-once").read_text() == ""


def test_a_plain_producer_gets_the_outcome_of_a_retried_write(group, user, marker):
    with group.trap("raise-once", marker), group.producer() as producer:
        outcome = producer.send_task("places.save", kwargs={"user": user, "name": marker}).get(60)
        assert (group.folder / "raise-once").read_text() == ""
    assert (outcome["status"], outcome["key"]) == ("created", marker)


def test_the_pause_between_tries_doubles(bare, user):
    backend, keys = bare.backend(), UserKeys.of(user)
    settings = backend.settings.model_copy(update={"retry_seconds": 10_000})
    processor = Processor(backend.redis, settings, backend.runner, lambda *_: 1 / 0)
    receipt = backend.inbox.enqueue(writes.SetSystem(user=user, key="cursor", value=1))

    def try_now():
        backend.redis.hdel(keys.tries(receipt), "not_before")
        return processor.deliver(keys.reference(receipt))

    assert [round(try_now().come_back_in, -3) for _ in range(3)] == [10_000, 20_000, 40_000]
    assert "ZeroDivisionError" in try_now().outcome.reason


def test_a_write_whose_worker_is_killed_lands_once_even_with_no_beat(group, sender, marker):
    group.stop(BEAT)
    with group.trap("stall", marker):
        receipt = sender.facts.remember("hobby", marker)
        os.kill(group.stalled(), signal.SIGKILL)
    assert receipt.wait(90).status == "created"
    assert [fact.times_confirmed for fact in sender.facts.get("hobby")] == [1]


def test_a_plain_producers_task_comes_back_when_its_worker_is_killed(group, user, marker):
    with group.producer() as producer:
        with group.trap("stall", marker):
            sent = producer.send_task("discoveries.note", kwargs={"user": user, "text": marker})
            os.kill(group.stalled(), signal.SIGKILL)
        assert sent.get(90)["status"] == "created"


def test_a_write_that_a_slow_worker_and_another_both_apply_lands_once(group, server, sender, user, marker):
    with group.trap("stall", marker):
        receipt = sender.discoveries.note(marker)
        group.stalled()
        # The second worker is this process, which has no traps.
        other = group.backend().processor
        keys = UserKeys.of(user)

        def take_over():
            # As if the first were too busy to renew its claim.
            server.client().hdel(keys.tries(receipt.id), "started")
            return other.deliver(keys.reference(receipt.id)).outcome

        eventually(take_over)
    # There is one worker, so it has finished its own attempt once this is answered.
    sender.system.set("after", True).wait()
    assert [note.times_confirmed for note in sender.discoveries.list()] == [1]


def test_a_write_that_kills_its_worker_ends_as_failed(group, server, sender, user, marker):
    redis, keys = server.client(), UserKeys.of(user)

    def hurried_outcome():
        # The claim and the sweeper's grace would make this take a minute.
        if not redis.llen(WRITE_QUEUE):
            redis.hdel(keys.tries(poison.id), "started")
            producer.send_task("facts.remember", [keys.reference(poison.id)], ignore_result=True)
        return poison.poll()

    with group.trap("die", marker), group.producer() as producer:
        poison = sender.facts.remember("hobby", marker)
        behind = sender.facts.remember("hobby", "chess")
        outcome = eventually(hurried_outcome, 240)
    assert outcome.status == "failed"
    assert "worker died" in outcome.reason
    assert behind.wait(90).status == "created"
    assert sender.failed.replay(poison.id).wait().status == "added"
