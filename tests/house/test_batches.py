"""One task applies a run of writes, and each of them still has its own outcome, once and in order."""

import numpy as np
import pytest

from memhouse import InvalidInput, reads, writes
from memhouse.contract.discoveries import discovery_id
from memhouse.transport.queues import BULK_QUEUE, WRITE_QUEUE
from memory.core import keys
from memory.core.keys import UserKeys
from memory.intake import processor
from memory.intake.processor import RUN_WRITES, Processor
from memory.search import vectors
from tests.house.workbench import Workbench
from tests.support import RedisServer


class Killed(BaseException):
    """Ends a delivery at once, with nothing tidied up, as a kill does."""


@pytest.fixture(scope="module")
def shared():
    with RedisServer() as server:
        yield Workbench(server, write_attempts=1)


@pytest.fixture
def bench(shared, monkeypatch):
    """Its queues are empty, and must be left so. No run is cut short by the clock."""
    monkeypatch.setattr(processor, "_SLICE_SECONDS", 600)
    yield shared
    assert not shared.redis.exists(
        *(name(queue) for name in (keys.waiting, keys.sent) for queue in (WRITE_QUEUE, BULK_QUEUE))
    )
    assert not shared.redis.keys("mh:*:tries:*")
    shared.redis.delete(WRITE_QUEUE, BULK_QUEUE)


def notes(user, count):
    return [writes.NoteDiscovery(user=user, text=f"Entry {number} of the log") for number in range(count)]


def cursors(user, count):
    return [writes.SetSystem(user=user, key="cursor", value=number) for number in range(count)]


def send(bench, requests, queue=BULK_QUEUE):
    inbox = bench.backend.inbox
    return inbox.enqueue_bulk(requests) if queue == BULK_QUEUE else [inbox.enqueue(each) for each in requests]


def outcomes(bench, user, receipts):
    return [bench.backend.inbox.outcome(user, receipt) for receipt in receipts]


def statuses(bench, user, receipts):
    return [outcome and outcome.status for outcome in outcomes(bench, user, receipts)]


def processor_that(bench, before):
    """`before` is called with each write, as it is about to be applied."""

    def handle(work, write):
        before(write)
        return bench.backend.apply(work, write)

    return Processor(bench.redis, bench.backend.settings, bench.backend.runner, handle)


def lapse_claims(bench):
    for tries in bench.redis.keys("mh:*:tries:*"):
        bench.redis.hset(tries, "started", 0)


def confirmations(bench, user):
    return [record["times_confirmed"] for record in bench.records(user, "discoveries")]


@pytest.mark.parametrize("queue", [BULK_QUEUE, WRITE_QUEUE])
def test_a_backlog_takes_few_tasks_and_transactions_and_each_write_has_its_outcome(bench, user, queue):
    requests = notes(user, 100)
    receipts = send(bench, requests, queue)
    bench.redis.config_resetstat()
    tasks = list(bench.work_off(queue, most=RUN_WRITES))
    assert bench.redis.info("commandstats")["cmdstat_exec"]["calls"] <= len(tasks) < 34
    assert [(each.status, each.id) for each in outcomes(bench, user, receipts)] == [
        ("created", discovery_id(user, request.text)) for request in requests
    ]
    assert confirmations(bench, user) == [1] * 100
    assert bench.read(user, reads.Recall, query="entry 57 of the log")[0].text == "Entry 57 of the log"


def test_a_text_that_is_embedded_in_a_run_has_its_own_vector(bench, user):
    texts = ["The boiler was serviced today", "My sister has moved to Lisbon", "We always fly from Ghent"] * 3
    requests = [writes.NoteDiscovery(user=user, text=f"{text} ({n})") for n, text in enumerate(texts)]
    receipts = send(bench, requests)
    list(bench.work_off(BULK_QUEUE, most=RUN_WRITES))
    embedder = bench.backend.search.current().embedder
    for request, outcome in zip(requests, outcomes(bench, user, receipts), strict=True):
        stored = vectors.unpacked(bench.redis.hget(UserKeys.of(user).entry(outcome.id), "vector"))
        assert np.dot(stored, vectors.unpacked(vectors.passage_vector(embedder, request.text))) > 0.95


def test_the_writes_of_one_lane_take_few_tasks_and_keep_their_order(bench, user):
    cities = [f"city {number}" for number in range(40)]
    receipts = send(bench, [writes.RememberFact(user=user, key="city", value=city) for city in cities])
    assert len(list(bench.work_off(BULK_QUEUE, most=RUN_WRITES))) < 20
    assert statuses(bench, user, receipts) == ["created"] + ["superseded"] * 39
    assert [fact.value for fact in bench.read(user, reads.FactHistory, key="city")] == cities[:-1]


@pytest.mark.parametrize("backlog", [notes, cursors])
def test_a_worker_whose_time_is_up_gives_the_rest_of_its_run_back(bench, user, backlog, monkeypatch):
    monkeypatch.setattr(processor, "_SLICE_SECONDS", 0)
    receipts = send(bench, backlog(user, 20))
    tasks = bench.work_off(BULK_QUEUE, most=RUN_WRITES)
    next(tasks)
    assert statuses(bench, user, receipts) == ["created"] + [None] * 19
    list(tasks)
    assert set(statuses(bench, user, receipts)) <= {"created", "updated"}


def test_a_run_behind_another_is_embedded_while_it_waits(bench, user, monkeypatch):
    cities = [writes.RememberFact(user=user, key="city", value=f"city {number}") for number in range(48)]
    receipts = send(bench, cities)
    index, embedded = bench.backend.search, []
    together = index.prepare_together
    monkeypatch.setattr(
        index, "prepare_together", lambda *given: (embedded.extend(given[0]), together(*given))
    )
    bench.backend.processor.deliver(UserKeys.of(user).reference(receipts[16]), most=RUN_WRITES)
    assert [entry.text for entry in embedded] == [f"city: city {number}" for number in range(16, 32)]
    assert statuses(bench, user, receipts) == ["created"] + ["superseded"] * 31 + [None] * 16
    list(bench.work_off(BULK_QUEUE))


def test_writes_that_depend_on_each_other_see_each_other(bench, user):
    def note(text, **fields):
        return writes.NoteDiscovery(user=user, text=text, **fields)

    receipts = send(
        bench,
        [
            note("Meets on Monday"),
            note("Meets on Friday", replaces=discovery_id(user, "Meets on Monday")),
            note("Has a cat", once="pet"),
            note("Has a dog", once="pet"),
            note("Has a cat"),
            *notes(user, 40),
        ],
    )
    list(bench.work_off(BULK_QUEUE, most=RUN_WRITES))
    assert statuses(bench, user, receipts[:5]) == [
        "created",
        "superseded",
        "created",
        "unchanged",
        "reinforced",
    ]


def test_a_note_that_replaces_another_keeps_its_place_among_that_ones_writes(bench, user):
    old = discovery_id(user, "Meets on Monday")
    first = bench.send(user, "discoveries.note", text="Meets on Monday")
    later = [bench.send(user, "discoveries.note", text=f"Meets at {n}", replaces=old) for n in range(4)]
    forget = bench.send(user, "discoveries.forget", id=old)
    assert bench.deliver(later[0]).status == "superseded"
    list(bench.work_off())
    receipts = [reference.partition(":")[2] for reference in (first, forget)]
    assert statuses(bench, user, receipts) == ["created", "deleted"]


def test_a_run_passes_no_earlier_write_of_another_kind(bench, user):
    receipts = send(bench, [*cursors(user, 3), *notes(user, 1), *cursors(user, 40)])
    tasks = bench.work_off(BULK_QUEUE, most=RUN_WRITES)
    next(tasks)
    assert sum(map(bool, statuses(bench, user, receipts))) == 3
    list(tasks)


@pytest.mark.parametrize("error", [RuntimeError(), InvalidInput("text: clashes")], ids=["raises", "invalid"])
@pytest.mark.parametrize("backlog", [notes, cursors])
def test_a_bad_write_fails_alone(bench, user, backlog, error):
    requests = backlog(user, 40)

    def fail_one(write):
        if write == requests[5]:
            raise error

    receipts = send(bench, requests)
    list(bench.work_off(BULK_QUEUE, processor_that(bench, fail_one), RUN_WRITES))
    assert [n for n, status in enumerate(statuses(bench, user, receipts)) if status == "failed"] == [5]
    kept = [failed.receipt for failed in bench.read(user, reads.ListFailed)]
    assert kept == ([] if isinstance(error, InvalidInput) else [receipts[5]])


def test_a_text_that_the_model_refuses_fails_alone(bench, user, monkeypatch):
    embedder = type(bench.backend.search.current().embedder.embed_passages.__self__)
    embed = embedder.embed_passages

    def refuse_one(self, texts, **options):
        if "Entry 5 of the log" in texts:
            raise RuntimeError
        return embed(self, texts, **options)

    monkeypatch.setattr(embedder, "embed_passages", refuse_one)
    receipts = send(bench, notes(user, 40))
    list(bench.work_off(BULK_QUEUE, most=RUN_WRITES))
    assert statuses(bench, user, receipts) == ["created"] * 5 + ["failed"] + ["created"] * 34


@pytest.mark.parametrize("backlog", [notes, cursors])
def test_a_run_whose_worker_dies_is_sent_again_and_only_the_fatal_write_fails(bench, user, backlog):
    requests = backlog(user, 40)

    def die(write):
        if write == requests[5]:
            raise Killed

    receipts, deaths = send(bench, requests), 0
    while bench.redis.exists(keys.waiting(BULK_QUEUE)):
        try:
            list(bench.work_off(BULK_QUEUE, processor_that(bench, die), RUN_WRITES))
        except Killed:
            deaths += 1
            lapse_claims(bench)
        if not bench.redis.exists(BULK_QUEUE) and (sent := bench.redis.zrange(keys.sent(BULK_QUEUE), 0, -1)):
            bench.redis.zadd(keys.sent(BULK_QUEUE), dict.fromkeys(sent, 1))
            bench.backend.sweeper.sweep()
    assert [n for n, status in enumerate(statuses(bench, user, receipts)) if status == "failed"] == [5]
    assert "worker died" in outcomes(bench, user, receipts)[5].reason and deaths >= 6
    if backlog is notes:
        assert confirmations(bench, user) == [1] * 39
    else:
        assert bench.read(user, reads.GetSystem, key="cursor").value == 39


def test_a_write_that_another_worker_applies_during_the_run_lands_once(bench, user):
    requests = notes(user, 40)
    receipts, taken = send(bench, requests), []

    def take_over(write):
        if write == requests[4] and not taken:
            lapse_claims(bench)
            taken.append(bench.deliver(UserKeys.of(user).reference(receipts[3])))

    list(bench.work_off(BULK_QUEUE, processor_that(bench, take_over), RUN_WRITES))
    assert [outcome.status for outcome in taken] == ["created"]
    assert statuses(bench, user, receipts) == ["created"] * 40
    assert confirmations(bench, user) == [1] * 40


def test_an_erase_during_a_run_drops_all_of_it(bench, user):
    requests = notes(user, 40)
    receipts = send(bench, requests)

    def erase(write):
        if write == requests[4]:
            assert bench.write(user, "erase").status == "deleted"

    list(bench.work_off(BULK_QUEUE, processor_that(bench, erase), RUN_WRITES))
    assert statuses(bench, user, receipts) == ["dropped"] * 40
    assert bench.records(user, "discoveries") == []


@pytest.mark.parametrize("queue", [BULK_QUEUE, WRITE_QUEUE])
@pytest.mark.parametrize("backlog", [notes, cursors])
def test_no_run_begins_while_another_users_single_write_waits(bench, user, backlog, queue):
    flood = send(bench, backlog(user, 40), queue)
    (other,) = send(bench, cursors(f"{user}'s friend", 1), WRITE_QUEUE)
    tasks = bench.work_off(queue, most=RUN_WRITES)
    next(tasks), next(tasks)
    assert sum(map(bool, statuses(bench, user, flood))) == 2
    next(bench.work_off(WRITE_QUEUE, most=RUN_WRITES))
    assert statuses(bench, f"{user}'s friend", [other]) == ["created"]
    assert len(list(tasks)) < 20


def test_a_run_in_one_lane_ends_when_another_users_single_write_arrives(bench, user):
    requests = cursors(user, 40)
    receipts = send(bench, requests)

    def interrupt(write):
        if write == requests[2]:
            send(bench, cursors(f"{user}'s friend", 1), WRITE_QUEUE)

    tasks = bench.work_off(BULK_QUEUE, processor_that(bench, interrupt), RUN_WRITES)
    next(tasks)
    assert sum(map(bool, statuses(bench, user, receipts))) == 3
    list(bench.work_off(WRITE_QUEUE))
    list(tasks)
    assert bench.read(user, reads.GetSystem, key="cursor").value == 39


def test_two_users_batches_take_turns_run_by_run(bench, user):
    owners = [UserKeys.of(each).owner for each in (user, f"{user}'s friend")]
    send(bench, notes(user, 80) + notes(f"{user}'s friend", 80))
    tasks = [reference.partition(":")[0] for reference in bench.work_off(BULK_QUEUE, most=RUN_WRITES)]
    assert tasks[:8] == [owners[0], owners[0], owners[1], owners[1]] * 2


def test_a_long_text_joins_no_run(bench, user):
    long = [writes.SetSystem(user=user, key="page", value=f"{number}" * 7000) for number in range(5)]
    send(bench, long)
    tasks = bench.work_off(BULK_QUEUE, most=RUN_WRITES)
    next(tasks)
    assert bench.redis.zcard(UserKeys.of(user).pending) == 4
    list(tasks)
