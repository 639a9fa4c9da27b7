"""Exports, and that importing one gives back what was there."""

import io
import json
import stat
from datetime import UTC, datetime

import pytest
import vobject

from memhouse import reads
from memhouse.contract.common import FORMAT_VERSION
from memhouse.errors import IncompatibleStore, Unavailable
from memhouse.transfer import backup, disk, files, geojson, vcard
from memhouse.transfer.items import Entry, Hints, Problem
from memhouse.transfer.sending import Sender
from memhouse.writes import SetSystem

AWKWARD = 'one\u2028line\x85with \\n; a, "quote"\nand 陶芸 ' + "é" * 80
CONCEPT = reads.AddConcept(key="boat_name", aliases=["vessel"])


def fill(house):
    house.facts.remember("city", "Tartu", at=datetime(2020, 1, 1, tzinfo=UTC))
    house.facts.remember("city", "Ghent")
    house.pin(house.facts.remember("birthday", "3 May 1990").wait().id)
    house.facts.remember("birthday", "4 June 1991")
    house.places.save("home", lat=1, lon=2)
    house.places.save("home", lat=89.5, lon=2)
    house.contacts.save("Maren Voss", emails=["maren@example.org"])
    house.system.set("cursor", {"page": [1, None, 2.5]})
    house.discoveries.note(AWKWARD)


def export(house):
    return "".join(backup.write(house, house.user))


def restore(house, text, user):
    return Sender(house, timeout=60).send(backup.read(io.BytesIO(text.encode()), user).items)


def test_a_whole_house_is_restored_with_history_and_concepts_twice_over(start_house, tmp_path):
    running = start_house(MEMHOUSE_WORKERS="1")
    ada, other = running.client("ada"), running.client("Li wen:*")
    ada.read(CONCEPT)
    fill(ada)
    other.facts.remember("vessel", "Petrel")
    file = tmp_path / "house.jsonl"
    running.cli("export", "-o", file, env={"MEMHOUSE_USER": "ada"}, check=True)
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    saved = file.read_text(encoding="utf-8")

    ada.erase(), other.erase()
    (table,) = ada.read(reads.ConceptSources())
    ada.read(reads.LoadConcepts(name=table, text=None))
    for status in ("created", "unchanged"):
        report = json.loads(running.cli("import", file, "--json", check=True).stdout)
        assert set(report["counts"]) == {status}
        assert export(running.client()) == saved
    assert [fact.value for fact in ada.facts.get("city", as_of=datetime(2021, 1, 1, tzinfo=UTC))] == ["Tartu"]
    assert ada.recall("陶芸")[0].text == AWKWARD
    assert other.facts.get("boat name")[0].value == "Petrel"

    # What changed after the export stays.
    ada.facts.remember("city", "Lyon")
    ada.read(reads.AddAlias(alias="dinghy", concept="boat_name"))
    assert restore(ada, saved, None).ok
    assert [fact.value for fact in ada.facts.get("city")] == ["Lyon"]
    assert ada.concepts.resolve("dinghy").key == "boat_name"


def test_one_users_export_is_restored_under_another_id(running_house, house):
    fill(house)
    saved = running_house.cli("export", "--user", house.user, check=True).stdout
    twin = running_house.client(house.user + "-twin")
    running_house.cli("import", "-", "--user", twin.user, input=saved, check=True)

    def records(text):
        return [{**json.loads(line)["record"], "id": None} for line in text.splitlines()[1:-1]]

    assert len(records(saved)) == 9
    assert records(export(twin)) == records(saved)
    assert export(house) == saved
    assert twin.system.get("cursor") == {"page": [1, None, 2.5]}
    assert twin.discoveries.note(AWKWARD).wait().status == "reinforced"


def test_an_export_holds_each_record_once_across_pages(house):
    house.submit_many([SetSystem(user=house.user, key=f"key {n}", value=n) for n in range(45)])
    ids = [json.loads(line)["record"]["id"] for line in export(house).splitlines()[1:-1]]
    assert len(ids) == len(set(ids)) == 45


def test_37_places_are_exported_once_each(running_house, house):
    names = sorted(f"Stop {n}" for n in range(37))
    with house.batch() as batch:
        for number, name in enumerate(names):
            batch.places.save(name, lat=number, lon=1)
    assert sorted(json.loads(line)["record"]["name"] for line in export(house).splitlines()[1:-1]) == names
    done = running_house.cli("export", "--user", house.user, "--format", "geojson", check=True)
    assert sorted(feature["properties"]["name"] for feature in json.loads(done.stdout)["features"]) == names


def details(records, fields):
    return [[getattr(record, field) for field in fields.split()] for record in records]


def test_contacts_come_back_from_vcard(running_house, house, tmp_path):
    house.contacts.save(
        "O'Dalaigh; Ruiz, Pia",
        emails=["pia+bills@example.org"],
        phones=["+32 470 11 22 33", "555,,1"],
        nicknames=["Pia, the elder", "P"],
        addresses=["Veldstraat 4;\n9000 Gent"],
        organisation="Tide;well",
        birthday="3/5/1990",
        notes=AWKWARD,
    )
    house.contacts.save(None, phones=["555 0100"], organisation="Harbour Taxis", birthday="--02-29")
    running_house.cli("export", "--user", house.user, "-o", tmp_path / "people.vcf", check=True)
    data = (tmp_path / "people.vcf").read_bytes()
    assert max(map(len, data.split(b"\r\n"))) <= 75

    twin = running_house.client(house.user + "-twin")
    assert Sender(twin, timeout=60).send(files.read(data, twin.user, Hints()).items).ok
    fields = "name emails phones nicknames addresses organisation birthday notes"
    assert details(twin.contacts.list(), fields) == details(house.contacts.list(), fields)
    # Another parser agrees.
    pia = next(vobject.readComponents("".join(vcard.write(house.contacts.list()))))
    assert (pia.fn.value, pia.adr.value.street) == ("O'Dalaigh; Ruiz, Pia", "Veldstraat 4;\n9000 Gent")


def test_places_come_back_from_geojson(running_house, house):
    house.places.save("Buoy", lat=0, lon=0, address="Gulf of Guinea")
    house.places.save("Office", address="12 Pier Road", notes=AWKWARD)
    house.places.save("Pole", lat=-90, lon=179.123456789012)
    twin = running_house.client(house.user + "-twin")
    data = "".join(geojson.write(house.places.list())).encode()
    assert Sender(twin, timeout=60).send(files.read(data, twin.user, Hints()).items).ok
    fields = "name lat lon address notes"
    assert details(twin.places.list(), fields) == details(house.places.list(), fields)


def lines(*users, header=None):
    contents = [
        {"memhouse": "export", "format": 1, "user": None, **(header or {})},
        *({"user": user, "vertical": "facts", "record": {"text": "a\u2028b"}} for user in users),
        {"end": True, "lines": len(users)},
    ]
    return [json.dumps(content, ensure_ascii=False) + "\n" for content in contents]


def read(lines, user=None, encoding="utf-8"):
    items = list(backup.read(io.BytesIO("".join(lines).encode(encoding)), user).items)
    users = [item.write.user for item in items if isinstance(item, Entry)]
    return users, " ".join(f"{item.position}: {item.message}" for item in items if isinstance(item, Problem))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_export_is_read_however_a_shell_saved_it(encoding):
    saved = [line.replace("\n", "\r\n") for line in lines("ada", "bo")]
    assert read(saved, encoding=encoding) == (["ada", "bo"], "")


def test_a_newer_format_is_refused_before_any_entry_is_read():
    newer = "".join(lines("ada", header={"format": FORMAT_VERSION + 1}))
    with pytest.raises(IncompatibleStore, match="Upgrade"):
        backup.read(io.BytesIO(newer.encode()), None)


def test_damage_is_noticed_and_the_rest_is_restored():
    head, ada, bo, end = lines("ada", "bo")
    assert read([head, ada, bo]) == (
        ["ada", "bo"],
        "line 3: the export is cut short: its last line is missing",
    )
    assert read([head, bo, end]) == (["bo"], "line 3: the export had 2 entries, but 1 are here")
    assert read([head, ada[:20] + "\n", bo, end]) == (
        ["bo"],
        "line 2: the line is damaged: it is not a JSON object",
    )
    assert "line 2: vertical: must be" in read([head, ada.replace("facts", "dreams"), bo, end])[1]
    assert "line 5: the file goes on" in read([head, ada, bo, end, head, ada, end])[1]


def test_a_user_is_picked_from_a_whole_house_and_users_are_never_merged():
    assert read(lines("ada", "bo"), user="bo") == (["bo"], "")
    users, problem = read(lines("ada", "bo"), user="cy")
    assert users == []
    assert "holds nothing of that user" in problem


def test_a_failed_export_leaves_the_old_file_alone(tmp_path):
    def interrupted():
        yield "half"
        raise Unavailable("the API went away")

    file = tmp_path / "house.jsonl"
    file.write_text("old")
    with pytest.raises(Unavailable):
        disk.save(interrupted(), file)
    assert (list(tmp_path.iterdir()), file.read_text()) == ([file], "old")
