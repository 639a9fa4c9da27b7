"""Other apps' files, through the command line and real workers."""

import json

import pytest

from memhouse import House, Settings, reads
from memhouse.transfer import files, sending
from memhouse.transfer.items import Hints
from tests.support import LocalHouse, RedisServer
from tests.transfer.reading import FILES, sample
from tests.transfer.test_memories_and_chats import GRAPH, MEM0, chatgpt_export, lines


@pytest.fixture
def send(house):
    """Import as the command does, without the cost of starting it."""

    def send(text):
        return sending.Sender(house, timeout=60).send(files.read(text.encode(), house.user, Hints()).items)

    return send


def test_a_dry_run_lists_entries_and_needs_no_house(tmp_path):
    misnamed = tmp_path / "contacts.vcf"
    misnamed.write_text("name,lat,lon\nHome,1,2\nNowhere,91,0\n")
    done = LocalHouse(tmp_path / "never-started").cli("import", misnamed, "-u", "ada", "--dry-run", "--json")
    report = json.loads(done.stdout)
    assert (done.returncode, report["ok"], report["counts"]) == (1, False, {"readable": 1, "invalid": 1})
    (entry,) = report["entries"]
    assert (entry["position"], entry["task"], entry["fields"]["name"]) == ("line 2", "places.save", "Home")
    assert [problem["position"] for problem in report["problems"]] == ["line 3"]


def test_a_missing_file_or_house_is_a_message(tmp_path):
    nowhere = LocalHouse(tmp_path / "never-started")
    for file, cause in ((tmp_path / "absent.csv", "cannot read"), (FILES / "facts.csv", "memhouse up")):
        done = nowhere.cli("import", file)
        assert done.returncode == 1
        assert cause in done.stderr
        assert "Traceback" not in done.stderr


def test_contacts_arrive_with_their_details(running_house, house):
    done = running_house.cli("import", FILES / "google-new.csv", "--user", house.user, check=True)
    assert done.stdout == f"Read as utf-8, for user '{house.user}'.\nCSV: 2 created.\n"
    assert "2/2" in done.stderr
    zoe = house.contacts.find("zoe lindstrom")[0].contact
    assert (zoe.birthday, zoe.organisation, zoe.nicknames) == ("1984-11-23", "Tidewell, Research", ["Zo"])
    assert (zoe.addresses, zoe.source) == (["Veldstraat 4, 9000 Gent"], "import")
    assert [contact.emails for contact in house.contacts.list() if not contact.name] == [["desk@example.org"]]


def test_bad_entries_are_reported_by_position_and_the_rest_go_in(running_house, house):
    facts = [
        ("birthday", "1990-05-03"),
        ("birthday", "1991-06-04"),
        ("city", ["Ghent", "Lyon"]),
        ("allergy", ["sesame", "latex"]),
        ("employer", ""),
        ("city", "Tartu"),
    ]
    lines = "\n".join(json.dumps({"key": key, "value": value}) for key, value in facts)
    done = running_house.cli("import", "-", "--user", house.user, input=lines)
    assert done.returncode == 1
    assert "line 2: rejected" in done.stderr
    assert "line 3: value: a list needs" in done.stderr
    assert "line 5: the value is empty" in done.stderr
    assert sorted(fact.value for fact in house.facts.list()) == ["1990-05-03", "Tartu", "latex", "sesame"]


def test_importing_again_adds_nothing_and_undoes_no_edit(house, send):
    for name in ("facts.csv", "places.csv", "google-new.csv"):
        assert send(sample(name)).ok
    house.facts.remember("city", "Lyon")
    house.facts.forget("favourite café")
    house.places.save("Mirador", lat=1, lon=2)
    house.places.forget("Office")
    zoe = house.contacts.find("zoe")[0].contact
    house.contacts.save("Zoë Okoro", id=zoe.id, remove_emails=["zl@example.net"])

    def everything():
        return [list(part.list()) for part in (house.facts, house.places, house.contacts)]

    edited = everything()
    # The same content, as other apps save it.
    for name in ("facts.jsonl", "places.csv", "google-old.csv"):
        assert set(send(sample(name).replace("\n", "\r\n")).counts) == {"unchanged"}
    assert everything() == edited


def test_rows_for_one_key_apply_in_order_across_chunks(house, send, monkeypatch):
    monkeypatch.setattr(sending, "_CHUNK", 2)
    monkeypatch.setattr(sending, "_WINDOW", 1)
    table = "key,value\ncity,Ghent\ncity,Lyon\ncity,Ghent"
    assert send(table).counts == {"created": 1, "superseded": 2}
    assert send(table).counts == {"unchanged": 3}
    assert [fact.value for fact in house.facts.get("city")] == ["Ghent"]


def test_unnamed_places_and_namesakes_do_not_supersede_each_other(house, send):
    send('<gpx><wpt lat="1" lon="2"/></gpx>')
    send('<gpx><wpt lat="3" lon="4"/></gpx>')
    send("name,lat,lon\nBakery,5,6\nbakery,7,8")
    assert sorted(place.lat for place in house.places.list()) == [1, 3, 5, 7]


def test_a_card_with_a_known_uid_updates_its_contact(house, send):
    card = "BEGIN:VCARD\nVERSION:3.0\nUID:u-1\nFN:{}\nEMAIL:{}\nEND:VCARD\n"
    send(card.format("Ida Roth", "ida@old.example"))
    assert send(card.format("Ida Lind", "ida@new.example")).counts == {"updated": 1}
    (contact,) = house.contacts.list()
    assert contact.name == "Ida Lind" and "ida@new.example" in contact.emails


def test_other_systems_memories_are_recalled(house, send):
    assert send(lines(GRAPH)).ok and send(json.dumps([{**MEM0[0], "user_id": house.user}])).ok
    assert house.recall("who plays the oboe")[0].text == "Ida Roth: Plays oboe"
    (hit,) = house.recall("radios", where={"topic": "hobbies"})
    assert hit.at.year == 2024


def test_a_chat_history_is_learned_in_order_and_only_once(running_house, house, send, tmp_path):
    export = tmp_path / "conversations.json"
    export.write_text(json.dumps(chatgpt_export()))
    done = running_house.cli("import", export, "--user", house.user, check=True)
    assert "4/4" in done.stderr and "ChatGPT: 4 created" in done.stdout
    assert [fact.value for fact in house.facts.get("city")] == ["Leeds"]
    assert [fact.value for fact in house.facts.get("city", as_of="2024-01-01")] == ["Hull"]
    house.conversations.forget("c2")
    assert send(export.read_text()).counts == {"unchanged": 4}
    assert [conversation.id for conversation in house.conversations.list()] == ["c1"]


def mem0(*memories):
    records = (
        {"id": f"m{n}", "memory": x, "created_at": "2024-02-01T09:00Z"} for n, x in enumerate(memories)
    )
    return json.dumps(list(records))


def cities(house):
    return [fact.value for fact in house.facts.get("city")]


def notes(house):
    return {note.text for note in house.discoveries.list()}


def test_a_mem0_memory_teaches_a_fact_and_ends_with_it(house, send):
    assert send(mem0("Lives in Madrid", "Restores old radios")).counts == {"created": 2}
    assert cities(house) == ["Madrid"]
    assert [hit.text for hit in house.recall("radios") if "radios" in hit.text] == ["Restores old radios"]
    house.observe("I moved to Lisbon last week.", conversation="move").wait()
    assert (cities(house), notes(house)) == (["Lisbon"], {"Restores old radios"})
    assert not [hit for hit in house.recall("lives in Madrid") if "Madrid" in hit.text]
    assert send(mem0("Lives in Madrid", "Restores old radios")).counts == {"unchanged": 2}
    assert cities(house) == ["Lisbon"]
    house.conversations.forget("move").wait()
    assert (cities(house), notes(house)) == (["Madrid"], {"Lives in Madrid", "Restores old radios"})


def test_an_old_mem0_memory_does_not_replace_a_later_move(house, send):
    house.facts.remember("city", "Lisbon").wait()
    assert send(mem0("Lives in Madrid")).ok
    assert (cities(house), notes(house)) == (["Lisbon"], set())


def test_forgetting_a_mem0_memory_takes_its_copy_and_its_fact(house, send):
    house.observe("I live in Hull.", at="2020-01-01T00:00Z").wait()
    send(mem0("User lives in Madrid"))
    assert cities(house) == ["Madrid"]
    (note,) = house.discoveries.list()
    house.discoveries.forget(note.id).wait()
    assert (cities(house), list(house.conversations.messages("mem0"))) == (["Hull"], [])


def test_an_imported_chat_is_listed_and_found_by_its_title(house, send):
    send(json.dumps(chatgpt_export()))
    assert [(each.id, each.title) for each in house.conversations.list()] == [
        ("c2", "Moving"),
        ("c1", "Buses"),
    ]
    page = house.read(reads.ListConversations(user=house.user, contains="buses"))
    assert [each.id for each in page.items] == ["c1"]


def test_a_folder_goes_into_each_project_that_it_is_imported_into(running_house, house, tmp_path):
    (tmp_path / "MEMORY.md").write_text("- Deploys run on Fridays")
    for project in ("shop", "blog"):
        done = running_house.cli("import", tmp_path, "-u", house.user, "--project", project, check=True)
        assert "Markdown: 1 created" in done.stdout
    done = running_house.cli("export", "-u", house.user, "--project", "shop", check=True)
    assert [json.loads(line)["record"]["project"] for line in done.stdout.splitlines()[1:-1]] == ["shop"]


def test_with_no_worker_the_whole_file_stays_queued_and_the_import_says_so(monkeypatch):
    monkeypatch.setattr(sending, "_CHUNK", 1)
    monkeypatch.setattr(sending, "_WINDOW", 1)
    with RedisServer() as redis:
        idle = House("ada", settings=Settings(redis_url=redis.url))
        items = files.read(sample("facts.csv").encode(), "ada", Hints()).items
        summary = sending.Sender(idle, timeout=0.01).send(items)
        assert redis.client().llen("bulk") > 0
    assert (summary.ok, summary.counts) == (False, {"queued": 3})
    assert "still queued" in summary.problems[0].message
