"""What the base gives every vertical. Messages are stored in stages, so tests/conversations covers those."""

from dataclasses import dataclass

import pytest

from memhouse import reads
from memhouse.contract.registry import WRITES
from memhouse.results import Vertical
from memory.core.keys import UserKeys
from tests.house.workbench import Workbench, days_on
from tests.support import RedisServer


@dataclass
class Sample:
    vertical: Vertical
    task: str
    listing: type
    fields: object
    searchable: bool = True

    def save(self, bench, user, word="quince"):
        return bench.write(user, self.task, **self.fields(word))


SAMPLES = [
    Sample(Vertical.FACTS, "facts.remember", reads.ListFacts, lambda word: {"key": "hobby", "value": word}),
    Sample(Vertical.PLACES, "places.save", reads.ListPlaces, lambda word: {"name": word, "lat": 1, "lon": 2}),
    Sample(Vertical.CONTACTS, "contacts.save", reads.ListContacts, lambda word: {"name": f"Ines {word}"}),
    Sample(Vertical.SYSTEM, "system.set", reads.ListSystem, lambda word: {"key": word, "value": word}, False),
    Sample(Vertical.DISCOVERIES, "discoveries.note", reads.ListDiscoveries, lambda word: {"text": word}),
]


@pytest.fixture(params=SAMPLES, ids=lambda sample: sample.vertical.value)
def sample(request):
    return request.param


@pytest.fixture(scope="module")
def _empty_bench():
    with RedisServer() as server:
        yield Workbench(server)


@pytest.fixture
def own_bench(_empty_bench, user):
    """A house that holds this test's user alone, which spares a server for each sample."""
    yield _empty_bench
    _empty_bench.write(user, "erase")


def listed(bench, user, sample):
    return bench.read(user, sample.listing).items


def recalled(bench, user):
    return [hit.id for hit in bench.read(user, reads.Recall, query="quince")]


def test_every_vertical_has_a_sample():
    assert [sample.vertical for sample in SAMPLES] + [Vertical.CONVERSATIONS] == list(Vertical)


def test_a_write_is_listed_and_recalled_for_its_owner_alone(bench, user, sample):
    outcome = sample.save(bench, user)
    assert outcome.status == "created"
    (record,) = listed(bench, user, sample)
    assert (record.id, record.weight, record.times_confirmed, record.valid_to) == (outcome.id, 1, 1, None)
    assert recalled(bench, user) == ([outcome.id] if sample.searchable else [])
    assert listed(bench, user + "2", sample) == recalled(bench, user + "2") == []


def test_a_repeat_makes_no_second_record(bench, user, sample):
    first, second = sample.save(bench, user), sample.save(bench, user)
    assert second.status == ("reinforced" if sample.searchable else "unchanged")
    assert [record.id for record in listed(bench, user, sample)] == [first.id] == [second.id]


def test_a_second_delivery_changes_nothing(own_bench, user, sample):
    reference = own_bench.send(user, sample.task, **sample.fields("quince"))
    outcome = own_bench.deliver(reference)
    before = own_bench.snapshot()
    assert own_bench.deliver(reference) == outcome
    assert own_bench.snapshot() == before


def test_a_once_token_applies_one_write_only(bench, user, sample):
    first = bench.write(user, sample.task, once="row-1", **sample.fields("quince"))
    bench.write(user, "forget", id=first.id)
    assert bench.write(user, sample.task, once="row-1", **sample.fields("quince")).status == "unchanged"
    assert listed(bench, user, sample) == []


def test_only_the_owner_can_forget(bench, user, sample):
    saved = sample.save(bench, user)
    assert bench.write(user + "2", "forget", id=saved.id).status == "not_found"
    assert bench.write(user, "forget", id=saved.id).status == "deleted"
    assert listed(bench, user, sample) == recalled(bench, user) == []
    assert not bench.redis.exists(UserKeys.of(user).lookup(sample.vertical))


def test_a_forget_delivered_late_spares_what_was_sent_after_it(bench, user, sample):
    saved = sample.save(bench, user)
    forget = bench.send(user, "forget", id=saved.id)
    again = bench.send(user, sample.task, **sample.fields("quince"))
    assert (bench.deliver(again).status, bench.deliver(forget).status) == ("created", "deleted")
    assert [record.times_confirmed for record in listed(bench, user, sample)] == [1]


def test_pages_give_each_record_once_in_order(bench, user, sample):
    ids = [sample.save(bench, user, f"word{letter}").id for letter in "abcdefg"]
    seen, cursor = [], None
    for _ in range(3):
        page = bench.read(user, sample.listing, limit=3, cursor=cursor)
        seen, cursor = seen + [record.id for record in page.items], page.cursor
    assert (seen, cursor) == (ids, None)


def test_a_pinned_memory_never_fades(bench, user, sample):
    saved = sample.save(bench, user)
    assert [bench.write(user, "pin", id=saved.id).status for _ in range(2)] == ["updated", "unchanged"]
    bench.decay(sample.vertical, days_on(5000))
    assert [(record.pinned, record.weight) for record in listed(bench, user, sample)] == [(True, 1)]


def test_decay_twice_is_decay_once_and_a_dry_run_is_none(own_bench, user, sample):
    sample.save(own_bench, user)
    now, before = days_on(40), own_bench.snapshot()
    foreseen = own_bench.decay(sample.vertical, now, dry_run=True)
    assert own_bench.snapshot() == before
    assert own_bench.decay(sample.vertical, now) == foreseen
    after = own_bench.snapshot()
    assert own_bench.decay(sample.vertical, now) == {"checked": 1, "faded": 0, "purged": 0}
    assert own_bench.snapshot() == after


def test_restoring_twice_gives_the_record_back_once(bench, user, sample):
    sample.save(bench, user)
    (record,) = bench.records(user, sample.vertical)
    bench.write(user, "erase")
    statuses = [bench.write(user, f"{sample.vertical}.restore", record=record).status for _ in range(2)]
    assert statuses == ["created", "unchanged"]
    assert bench.records(user, sample.vertical) == [record]


def test_a_malformed_export_is_refused_with_its_cause(bench, user, sample):
    sample.save(bench, user)
    (record,) = bench.records(user, sample.vertical)
    for fault, cause in [({"confirmations": []}, "confirmations"), ({"extra": 1}, "unknown field")]:
        outcome = bench.write(user + "2", f"{sample.vertical}.restore", record=record | fault)
        assert outcome.status == "failed" and cause in outcome.reason
    assert bench.records(user + "2", sample.vertical) == []


def test_a_corrupt_record_is_reported_passed_over_and_can_be_forgotten(own_bench, user, sample):
    bad, good = sample.save(own_bench, user, "medlar"), sample.save(own_bench, user)
    own_bench.redis.set(UserKeys.of(user).record(sample.vertical, bad.id), "not a record")
    counts = own_bench.decay(sample.vertical, days_on(1))
    assert (counts["checked"], counts["corrupt"]) == (2, 1)
    assert own_bench.write(user, "forget", id=bad.id).status == "deleted"
    assert [record.id for record in listed(own_bench, user, sample)] == [good.id]


def test_each_task_writes_only_its_own_verticals_keys(own_bench, user, sample):
    bench, keys = own_bench, UserKeys.of(user)
    saved = {each.vertical: each.save(bench, user).id for each in SAMPLES}[sample.vertical]
    (record,) = bench.records(user, sample.vertical)
    bench.write(user, "facts.remember", key="birthplace", value="Cork")
    rejected = bench.write(user, "facts.remember", key="birthplace", value="Oslo").id
    requests = {
        "facts.accept": {"id": rejected},
        "facts.correct": {"key": "hobby", "value": "chess", "old": "quince"},
        "facts.refile": {},
        "facts.end": {"key": "hobby"},
        "facts.retract": {"key": "hobby", "value": "chess"},
        "facts.forget": {"key": "hobby"},
        "places.rename": {"name": "quince", "new_name": "orchard"},
        "places.end": {"id": saved},
        "places.retract": {"id": saved},
        "places.forget": {"name": "orchard"},
        "contacts.forget": {"id": saved},
        "system.delete": {"key": "quince"},
        "discoveries.end": {"id": saved},
        "discoveries.retract": {"id": saved},
        "discoveries.forget": {"id": saved},
        f"{sample.vertical}.restore": {"record": record},
        sample.task: sample.fields("medlar"),
    }
    requests = {task: fields for task, fields in requests.items() if task.startswith(f"{sample.vertical}.")}
    assert requests.keys() == {task for task in WRITES if task.startswith(f"{sample.vertical}.")}

    before = bench.snapshot()
    for task, fields in requests.items():
        assert bench.write(user, task, **fields).status not in ("failed", "not_found")
    bench.decay(sample.vertical, days_on(10))
    after = bench.snapshot()

    changed = {key for key in before | after if before.get(key) != after.get(key)}
    own = [keys.key(sample.vertical, "")]
    if sample.searchable:
        own += [keys.entry(saved.partition("_")[0]), *bench.backend.search.index.extra_keys(keys)]
    assert any(key.startswith(own[0]) for key in changed)
    queue_bookkeeping = (keys.outcome(""), "celery", "mh:clock", "mh:forgetting", "mh:storage")
    # A forget notes there the hashes of its words, so that a transcript sent again revives none.
    own.append(keys.notes("conversations"))
    assert {key for key in changed if not key.startswith((*own, *queue_bookkeeping))} == set()
