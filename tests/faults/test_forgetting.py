"""After a forget or an erase, the text is nowhere, and nothing that was sent earlier brings it back."""

import functools
import os
import signal

import pytest
from celery.exceptions import NotRegistered

from memhouse import reads, writes
from memhouse.contract.common import Vertical
from memhouse.contract.registry import WRITES
from memhouse.transport.clock import redis_now
from memory.core import keys
from memory.core.keys import UserKeys
from memory.intake.processor import Processor
from memory.search import vectors
from tests.faults import hunt
from tests.support import eventually

_RECORDS = 12_000
_STALL = "The worker is kept busy with this."


@pytest.fixture
def plain(group, user):
    """Sends a task as any Celery producer would."""
    with group.producer() as producer:
        yield lambda task, **fields: producer.send_task(task, kwargs={"user": user, **fields})


def assert_nowhere(group, server, word):
    # A plain producer's message is acknowledged a moment after its result is stored.
    eventually(lambda: not hunt.in_keys(server.client(), word), 5)
    assert hunt.everywhere(group, server, word) == []


def load_notes(backend, user, texts, monkeypatch):
    """Through the real service, but with one vector for all, since embedding them would take minutes."""
    vector = backend.redis.hget(next(backend.redis.scan_iter(UserKeys.of(user).entry("*"), 1000)), "vector")
    monkeypatch.setattr(vectors, "memory_vectors", lambda _, memories: [vector] * len(memories))

    def store(some, work):
        # A part for each, as in a worker's run of writes: a write looks at all that its unit has planned.
        for text in some:
            part = work.part(work.now, work.seed)
            backend.apply(part, writes.NoteDiscovery(user=user, text=text))
            assert work.include(part)

    for start in range(0, len(texts), 200):
        some = texts[start : start + 200]
        backend.runner.run(UserKeys.of(user), redis_now(backend.redis), functools.partial(store, some))


def test_an_erase_of_12000_records_leaves_nothing_though_it_is_interrupted(
    group, server, marker, monkeypatch
):
    user, redis = f"ana {marker}", server.client()
    house, sender = group.client(user), group.client(user, wait=False)
    entries_before = group.backend().search.index.state().entries
    house.facts.remember("city", f"Old {marker}")
    house.facts.remember("city", f"New {marker}")
    house.facts.remember("birthplace", f"First {marker}")
    assert house.facts.remember("birthplace", f"Second {marker}").wait().status == "rejected"
    house.places.save(f"Studio {marker}", 51.05, 3.72, f"4 {marker} Street")
    house.contacts.save(f"Maren {marker}", emails=[f"{marker}@example.org"])
    house.system.set(marker, {"token": marker})
    with group.producer() as producer:
        fields = {"user": user, "key": f"{marker} locker", "value": marker, "source": marker, "once": marker}
        assert marker in producer.send_task("facts.remember", kwargs=fields).get(60)["key"]
    with group.trap("raise", marker):
        assert house.discoveries.note(f"Failed {marker}").wait().status == "failed"
    load_notes(
        group.backend(), user, [f"Note {number} on {marker}" for number in range(_RECORDS - 8)], monkeypatch
    )
    assert house.concepts.near_misses()
    assert hunt.in_files(server.folder, marker)

    with group.trap("stall", _STALL):
        group.client("bystander", wait=False).discoveries.note(_STALL)
        group.stalled()
        queued = sender.discoveries.note(f"Queued {marker}")
        erase = sender.erase()
        (group.folder / "stalled").unlink()
        # Discoveries go last, so the erase is caught with the other verticals already gone.
        (group.folder / "stall").write_text("(erasing discoveries)")
        os.kill(group.stalled(), signal.SIGKILL)
    assert list(house.facts.list()) == []

    assert (erase.wait(120).status, erase.wait().count) == ("deleted", _RECORDS)
    assert queued.wait().status == "dropped"
    assert house.recall(marker) == house.concepts.near_misses() == house.failed.list() == []
    assert group.backend().search.index.state().entries == entries_before + 1
    left = redis.keys(f"*{UserKeys.of(user).owner}*")
    assert all(b":outcome:" in name for name in left), left
    assert not redis.zscore(keys.USERS, UserKeys.of(user).owner)
    assert_nowhere(group, server, marker)
    eventually(lambda: not hunt.in_files(server.folder, marker), 90, interval=0.5)


def each_kind(word):
    """Two tasks, the fields that name a memory to both, and the further fields of each of its writes."""
    fact, old, new = ("facts.remember", "facts.forget"), {"value": f"Old {word}"}, {"value": f"New {word}"}
    return [
        (*fact, {"key": "city"}, [old, new]),
        (*fact, {"key": "birthplace"}, [old, new, old]),
        (*fact, {"key": "allergy", "value": word}, [{"source": word}]),
        (*fact, {"key": f"{word} locker"}, [old, new]),
        ("places.save", "places.forget", {"name": word}, [{"address": f"{n} {word} Row"} for n in (1, 2)]),
        ("contacts.save", "contacts.forget", {}, [{"name": word, "emails": [f"{word}@example.org"]}]),
        ("system.set", "system.delete", {"key": word}, [old]),
        ("discoveries.note", "discoveries.forget", {}, [{"text": f"About {word}", "thread": word}]),
    ]


@pytest.mark.parametrize("by_id", [False, True], ids=["its own forget", "forget by id"])
@pytest.mark.parametrize("route", ["client", "send_task"])
def test_a_forgotten_memory_of_any_kind_is_nowhere(group, server, house, plain, user, marker, route, by_id):
    def send(task, **fields):
        if route == "send_task":
            return plain(task, **fields).get(60)
        return house.submit(WRITES[task].parse({"user": user, **fields})).wait().model_dump()

    house.facts.remember("allergy", "sesame")
    for task, forget, naming, statements in each_kind(marker):
        ids = list(dict.fromkeys(send(task, **naming, **fields)["id"] for fields in statements))
        assert hunt.in_keys(server.client(), marker)
        # An id names one value, and leaves its key's others.
        outcomes = (
            [send("forget", id=each) for each in ids] if by_id else [send(forget, **naming or {"id": ids[0]})]
        )
        assert outcomes[0]["status"] == "deleted"
    assert_nowhere(group, server, marker)
    assert [hit.text for hit in house.recall(f"allergy {marker}")] == ["allergy: sesame"]


def test_a_forget_takes_failed_writes_and_cancels_a_replay_queued_behind_it(
    group, server, house, sender, marker
):
    with group.trap("raise", marker):
        failed = [house.facts.remember("city", marker), house.places.save("studio", address=marker)]
    assert house.places.forget("studio").wait().status == "deleted"
    with group.trap("stall", _STALL):
        sender.discoveries.note(_STALL)
        group.stalled()
        sender.facts.forget("city")
        replay = sender.failed.replay(failed[0].id)
    assert replay.wait().status == "dropped"
    assert house.failed.list() == house.facts.get("city") == []
    assert_nowhere(group, server, marker)


def test_a_forget_takes_a_failed_restore_of_the_same_memory(group, server, house, user, marker):
    backend, ids = group.backend(), []
    for task, _, naming, statements in each_kind(marker):
        write = WRITES[task].parse({"user": user, **naming, **statements[0]})
        ids.append(house.submit(write).wait().id)
    one_try = backend.settings.model_copy(update={"write_attempts": 1})
    failing = Processor(backend.redis, one_try, backend.runner, lambda *_: 1 / 0)
    for vertical in Vertical:
        for record in house.read(reads.ExportRecords(user=user, vertical=vertical)).items:
            backend.inbox.adopt(WRITES[f"{vertical}.restore"](user=user, record=record), record["id"])
            assert failing.deliver(UserKeys.of(user).reference(record["id"])).outcome.status == "failed"
    assert len(house.failed.list()) == len(ids)
    for record_id in ids:
        house.forget(record_id)
    assert hunt.in_keys(server.client(), marker) == []


def test_an_earlier_write_delivered_after_the_forget_does_not_come_back(group, server, sender, marker):
    redis = server.client()
    with group.trap("stall", _STALL):
        sender.discoveries.note(_STALL)
        group.stalled()
        sender.facts.remember("city", marker)
        late = redis.lpop("celery")
        forget = sender.facts.forget("city")
    assert forget.wait().status == "deleted"
    redis.lpush("celery", late)
    sender.system.set("after", True).wait()
    assert hunt.in_keys(redis, marker) == []


def test_a_result_that_is_stored_just_after_the_forget_loses_its_key(group, server, plain, user, marker):
    with group.trap("stall", "(storing a result)"):
        result = plain("places.save", name=marker)
        group.stalled()
        # The second worker is this process.
        backend = group.backend()
        receipt = backend.inbox.enqueue(writes.ForgetPlace(user=user, name=marker))
        assert backend.processor.deliver(UserKeys.of(user).reference(receipt)).outcome.status == "deleted"
    assert result.get(60)["status"] == "created"
    assert_nowhere(group, server, marker)


def test_a_plain_task_that_goes_wrong_leaves_no_text(group, server, house, plain, marker):
    with pytest.raises(NotRegistered):
        plain("facts.remeber", key="city", value=marker).get(60)
    with pytest.raises(Exception, match="lat"):
        plain("places.save", name=marker, lat=marker, lon=0).get(60)
    with group.trap("raise", marker):
        failing = plain("facts.remember", key="city", value=marker)
        with pytest.raises(Exception, match="RuntimeError"):
            failing.get(60)
    house.failed.discard(failing.id)
    assert_nowhere(group, server, marker)
