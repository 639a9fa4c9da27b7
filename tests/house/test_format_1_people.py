"""Facts that format 1 filed by their words alone find their people, lists and past values.

format_1_people/ was stored by release 107565e. Never regenerate it.
"""

import json
import shutil
from pathlib import Path

import pytest

from memhouse import reads
from memhouse.contract.common import FORMAT_VERSION
from memory.core import keys
from memory.core.keys import UserKeys
from memory.core.record import EVERY
from tests.faults.group import API, BEAT, WORKER, Group
from tests.house.workbench import Workbench
from tests.support import RedisServer, eventually

STORED = Path(__file__).with_name("format_1_people")
FACTS = json.loads((STORED / "records.json").read_text(encoding="utf-8"))["facts"]
ANSWERS = {
    "husband's birthday": ["2 June 1981"],
    "husband's dislikes": ["olives"],
    "boss's city": ["Enugu"],
    "boss's phone": [],
    "Ngaio's phone": ["555 0101"],
    "Aki's age": ["11"],
    "Ren's age": [],
    "son's shoe size": ["28"],
    "Aki's shoe size": [],
    "max weight": ["120 kg"],
    "Max's breed": ["whippet"],
    "Nick's name": ["Nicholas Orr"],
    "aunt's city": ["Bath"],
    "kids' school": ["Elm"],
    "address": ["8 Reed Walk"],
    "employer": ["Quill"],
    "previous employer": ["Rook", "Ashby"],
    "todo": ["call the bank"],
    "Ilka's email": ["ilka@example.org"],
}
# Format 1 let a value of someone else replace these.
REVIVED = {"Ngaio's city": ["Nelson"], "dog's weight": ["30 kg"]}
BEFORE_THE_QUEUE = {"Tariq's employer": ["Oakline"], "husband's allergy": [], "allergy": ["sesame"]}
AFTER_THE_QUEUE = {"Tariq's employer": ["Oakleigh"], "husband's allergy": ["figs"], "allergy": []}


@pytest.fixture
def server():
    server = RedisServer()
    shutil.copytree(STORED / "appendonlydir", server.folder / "appendonlydir")
    with server:
        yield server


def assert_answers(get, answers):
    assert {key: [fact.value for fact in get(key)] for key in answers} == answers


def assert_old_keys_find_their_facts(get, history):
    for record in FACTS:
        found = [*get(record["label"]), *history(record["label"])]
        value = json.loads(record["value_json"])
        # A replaced value that went to someone else is found by their name.
        if record["state"] == "live" and record["label"] != "allergy":
            assert any(str(fact.value).startswith(value) for fact in found), record["label"]


def test_it_reads_as_format_2_before_any_write_has_run(server):
    bench = Workbench(server)
    assert int(bench.redis.get(keys.FORMAT)) == FORMAT_VERSION

    def get(key):
        return bench.read("ada", reads.GetFact, key=key)

    assert_answers(get, ANSWERS | REVIVED | BEFORE_THE_QUEUE)
    assert_old_keys_find_their_facts(get, lambda key: bench.read("ada", reads.FactHistory, key=key))
    assert bench.read("ada", reads.FindContacts, query="my husband")[0].contact.name == "Tariq Bell"


def test_a_move_that_is_killed_half_way_starts_over_and_loses_nothing(server, tmp_path):
    with Group(server.url, tmp_path) as group:
        assert group.run("workers.run", "prepare").returncode == 0
        repository = group.backend().services["facts"].repository
        before = repository.find(UserKeys.of("ada"), EVERY)
        with group.trap("stall", "Tariq's"):
            group.start(WORKER, BEAT).stalled()
            group.kill(WORKER, BEAT)
            server.kill()
        server.start()
        assert repository.find(UserKeys.of("ada"), EVERY) == before

        house = group.start(WORKER, BEAT, API).client("ada")
        assert house.facts.remember("hobby", "chess").wait(90).status == "created"
        eventually(lambda: house.health().checks[0].name != "api", 60)
        assert_answers(house.facts.get, ANSWERS | REVIVED | AFTER_THE_QUEUE)
        assert_old_keys_find_their_facts(house.facts.get, house.facts.history)
        stored = repository.find(UserKeys.of("ada"), EVERY)
        # One was forgotten by a queued write, and one birthday is now part of the other.
        lost = {record["value_json"] for record in FACTS} - {record.value_json for record in stored}
        assert lost == {'"sesame"', '"2 June"'}
        members = {prefix + record.id for record in stored for prefix in record.lookups()}
        assert set(repository.members(UserKeys.of("ada"), "")) == members
        eventually(lambda: not group.backend().search.index.state().indexing)
        assert group.backend().answer(reads.Recall(user="ada", query="olives"))[0].text == (
            "husband Tariq's dislikes: olives"
        )


def test_its_export_is_restored_with_its_people(bench, user):
    for record in FACTS * 2:
        assert bench.write(user, "facts.restore", record=record).status != "failed"

    def get(key):
        return bench.read(user, reads.GetFact, key=key)

    assert_answers(get, ANSWERS | BEFORE_THE_QUEUE)
    assert_old_keys_find_their_facts(get, lambda key: bench.read(user, reads.FactHistory, key=key))
    assert [fact.value for fact in bench.read(user, reads.FactHistory, key="Ngaio's city")] == ["Nelson"]
    assert len(bench.records(user, "facts")) == len(FACTS) - 1
