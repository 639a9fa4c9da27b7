"""A house stored in format 1 opens whole. Never regenerate format_1/: add a folder for a new format."""

import json
import shutil
from pathlib import Path

import pytest

from memhouse import reads
from memory.core import keys
from memory.core.keys import UserKeys
from tests.house.workbench import Workbench, year
from tests.support import RedisServer, eventually

STORED = Path(__file__).with_name("format_1")
RECORDS = json.loads((STORED / "records.json").read_text(encoding="utf-8"))
# The concept table may rightly come to decide these otherwise.
FROM_THE_TABLE = ("fades", "matched", "nearest", "nearest_score")


@pytest.fixture
def old_house():
    server = RedisServer()
    shutil.copytree(STORED / "appendonlydir", server.folder / "appendonlydir")
    with server:
        bench = Workbench(server)
        for user, receipt in bench.backend.services["facts"].curation.queue_moves().items():
            bench.deliver(UserKeys.of(user).reference(receipt))
        for reference in bench.redis.zrange(keys.waiting("celery"), 0, -1):
            bench.deliver(reference.decode())
        eventually(lambda: not bench.backend.search.index.state().indexing)
        yield bench


def test_every_record_is_there(old_house):
    assert old_house.backend.answer(reads.GetOverview()).users == list(RECORDS)
    for user, verticals in RECORDS.items():
        for vertical, records in verticals.items():
            opened = {record["id"]: record for record in old_house.records(user, vertical)}
            for record in records:
                kept = {name: value for name, value in record.items() if name not in FROM_THE_TABLE}
                assert kept.items() <= opened[record["id"]].items()


def test_its_lookups_and_search_entries_still_answer(old_house):
    def read(request, **fields):
        return old_house.read("ada", request, **fields)

    assert [fact.value for fact in read(reads.GetFact, key="roostburg", as_of=year(2020))] == ["Tartu"]
    assert [fact.value for fact in read(reads.RejectedFacts).items] == ["9 June 1991"]
    assert [place.address for place in read(reads.PlacesNear, lat=51.05, lon=3.72)] == ["Veldstraat 1"]
    assert read(reads.FindContacts, query="Bob")[0].contact.name == "Robert Achebe"
    assert read(reads.GetSystem, key="checkpoint").value == {"step": 2**70}
    assert read(reads.Recall, query="Veldstraat")[0].kind == "place"
    assert read(reads.Recall, query="boat departure time")[0].text == "The ferry leaves at 07:10"
    assert "3 May 1990" in read(reads.BuildContext, query="anything").text


def test_its_queued_and_failed_writes_land_and_new_ones_meet_the_old(old_house):
    assert [fact.value for fact in old_house.read("ada", reads.GetFact, key="hobby")] == ["chess"]
    (failed,) = old_house.read("ada", reads.ListFailed)
    old_house.read("ada", reads.ReplayFailed, receipt=failed.receipt)
    assert old_house.deliver(UserKeys.of("ada").reference(failed.receipt)).status == "created"

    for task, fields, status in [
        ("facts.remember", {"key": "city", "value": "Lyon"}, "superseded"),
        ("facts.remember", {"key": "kiln glaze", "value": "shino"}, "added"),
        ("places.save", {"name": "home"}, "reinforced"),
        ("contacts.save", {"emails": ["ra@example.org"]}, "reinforced"),
        ("contacts.save", {"name": "Anyone", "once": "row-1"}, "unchanged"),
        ("discoveries.note", {"text": "tickets are sold on board"}, "reinforced"),
    ]:
        assert old_house.write("ada", task, **fields).status == status


def test_its_export_can_be_restored(bench, user):
    for vertical, records in RECORDS["ada"].items():
        assert {bench.write(user, f"{vertical}.restore", record=record).status for record in records} <= {
            "created",
            "added",
        }
        assert len(bench.records(user, vertical)) == len(records)
