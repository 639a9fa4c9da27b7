"""No reply of Redis's is much larger than a page, however large the records are."""

import pytest
from redis import Redis

from memhouse import limits, reads
from memhouse.results import Vertical
from memory.core.keys import UserKeys
from memory.core.record import EVERY
from memory.intake.processor import Processor
from tests.house.workbench import days_on

PAGE, VALUE, COUNT = 50_000, "x" * 20_000, 11


def size(reply):
    return sum(map(size, reply)) if isinstance(reply, list) else len(reply) if isinstance(reply, bytes) else 0


@pytest.fixture
def replies(monkeypatch):
    monkeypatch.setattr(limits, "PAGE_BYTES", PAGE)
    sizes, parse = [], Redis.parse_response

    def measured(*arguments, **options):
        sizes.append(size(reply := parse(*arguments, **options)))
        return reply

    monkeypatch.setattr(Redis, "parse_response", measured)
    yield
    assert len(VALUE) < max(sizes) < PAGE + 2 * len(VALUE)


def test_lists_exports_scans_and_decay_reach_every_record(own_bench, replies):
    bench, user_keys = own_bench, UserKeys.of("ada")
    ids = [bench.write("ada", "system.set", key=str(n), value=VALUE, ttl=3600).id for n in range(COUNT)]

    def count(request, cursor=None, **fields):
        page = bench.read("ada", request, cursor=cursor, **fields)
        return len(page.items) + (count(request, page.cursor, **fields) if page.cursor else 0)

    assert count(reads.ListSystem) == count(reads.ExportRecords, vertical=Vertical.SYSTEM) == COUNT
    repository = bench.backend.services[Vertical.SYSTEM].repository
    assert [record.id for record in repository.scan(user_keys, EVERY)] == ids
    assert [record.id for record in repository.get(user_keys, ["system_none", *ids])] == ids
    assert bench.decay(Vertical.SYSTEM, days_on(1))["purged"] == COUNT


def test_the_failed_list_is_whole(bench, user, replies):
    backend = bench.backend
    settings = backend.settings.model_copy(update={"write_attempts": 1})
    failing = Processor(backend.redis, settings, backend.runner, lambda *_: 1 / 0)
    for number in range(COUNT):
        failing.deliver(bench.send(user, "system.set", key=str(number), value=VALUE))
    assert [each.fields["key"] for each in bench.read(user, reads.ListFailed)] == list(map(str, range(COUNT)))
    bench.write(user, "erase")
