"""A house stored in format 2 opens whole. Never regenerate format_2/: add a folder for a new format."""

import json
import shutil
from pathlib import Path

import pytest

from memhouse import reads
from memory.core import keys
from tests.house.test_format_1 import FROM_THE_TABLE
from tests.house.workbench import Workbench, year
from tests.support import RedisServer

STORED = Path(__file__).with_name("format_2")
RECORDS = json.loads((STORED / "records.json").read_text(encoding="utf-8"))


@pytest.fixture
def stored():
    server = RedisServer()
    shutil.copytree(STORED / "appendonlydir", server.folder / "appendonlydir")
    with server:
        yield Workbench(server)


def values(bench, user, key, **when):
    return [fact.value for fact in bench.read(user, reads.GetFact, key=key, **when)]


def assert_it_answers_and_can_be_undone(bench, user):
    assert values(bench, user, "wife's birthday") == ["9 April"]
    assert values(bench, user, "medication") == []
    assert values(bench, user, "medication", as_of=year(2020)) == ["naproxen"]
    assert values(bench, user, "employer") == ["Quill"]
    assert values(bench, user, "employer", as_of=year(2201)) == ["Oakline"]
    assert bench.read(user, reads.GetSystem, key="cursor", agent="coder").value == 7
    assert bench.write(user, "conversations.forget", id="second").status == "deleted"
    assert values(bench, user, "city") == ["Tartu"]


def test_every_record_and_token_is_there_and_a_queued_observe_is_learned(stored):
    for vertical, records in RECORDS.items():
        opened = {record["id"]: record for record in stored.records("ada", vertical)}
        for record in records:
            kept = {name: value for name, value in record.items() if name not in FROM_THE_TABLE}
            kept["marks"] = [mark | {"message": None} for mark in kept["marks"]]
            assert kept.items() <= opened[record["id"]].items()
    assert [token.name for token in stored.read("ada", reads.ListTokens)] == ["phone"]
    (queued,) = stored.redis.zrange(keys.waiting("celery"), 0, -1)
    stored.deliver(queued.decode())
    assert values(stored, "ada", "allergy") == ["walnuts"]
    assert_it_answers_and_can_be_undone(stored, "ada")


def test_its_export_can_be_restored(bench, user):
    for vertical, records in RECORDS.items():
        for record in records:
            assert bench.write(user, f"{vertical}.restore", record=record).status != "failed"
        assert len(bench.records(user, vertical)) == len(records)
    assert_it_answers_and_can_be_undone(bench, user)
