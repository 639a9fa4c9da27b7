"""Notes that hold for a while, replace each other, or come back with an import."""

import json
from datetime import UTC, datetime

import pytest

from memhouse import InvalidInput, reads
from memhouse.writes import RestoreDiscovery
from tests.house.workbench import days_on, year


def texts(notes):
    return [note.text for note in notes]


@pytest.mark.parametrize("transport", ["redis", "http"])
def test_no_read_gives_a_note_that_is_past_its_until(house):
    house.discoveries.note("The ferry is cancelled", at=year(2020), until=year(2021))
    house.discoveries.note("The ferry is free", until=datetime.now().astimezone().date())
    assert texts(house.discoveries.list()) == texts(house.recall("ferry")) == ["The ferry is free"]
    assert next(house.discoveries.list()).until > datetime.now(UTC)
    assert "cancelled" not in house.context("is the ferry cancelled")
    with pytest.raises(InvalidInput, match="has passed"):
        house.discoveries.note("The ferry is late", until=year(2021))


def test_a_repeat_takes_a_new_until_and_outlives_one_that_has_passed(house):
    def note(**dates):
        return house.discoveries.note("The ferry is free", **dates).wait().status, next(
            house.discoveries.list()
        ).until

    house.discoveries.note("The ferry is free", at=year(2020), until=year(2021))
    assert note() == ("created", None)
    assert note(until=(until := days_on(3))) == ("updated", until)
    assert note() == ("reinforced", until)


@pytest.mark.parametrize("transport", ["redis", "http"])
def test_a_note_replaces_another_which_is_kept_as_history(house):
    old = house.discoveries.note("We deploy on Fridays", at=year(2020)).wait().id
    new = house.discoveries.note("We deploy on Mondays", replaces=old).wait()
    assert new.status == "superseded"
    assert texts(house.discoveries.list()) == texts(house.recall("deploy")) == ["We deploy on Mondays"]
    assert [(note.id, note.superseded_by) for note in house.discoveries.history()] == [(old, new.id)]
    assert house.discoveries.note("We deploy on Fridays", at=year(2021)).wait().status == "outdated"
    house.discoveries.note("We deploy on Fridays", replaces=new.id)
    assert texts(house.discoveries.list()) == ["We deploy on Fridays"]


def test_a_note_replaces_only_one_that_its_writer_can_see(bench, user):
    private = bench.write(user, "discoveries.note", text="We deploy on Fridays", agent="ops").id
    for writer, agent in [(user, "chat"), (f"{user}-other", None)]:
        outcome = bench.write(writer, "discoveries.note", text="Mondays", agent=agent, replaces=private)
        assert outcome.status == "created" and "replaced none" in outcome.reason
    assert {record["state"] for record in bench.records(user, "discoveries")} == {"live"}
    with pytest.raises(InvalidInput, match="id of a note"):
        bench.write(user, "discoveries.note", text="Mondays", replaces="fact_0123")


def test_an_export_keeps_ends_and_replacements(house, running_house):
    old = house.discoveries.note("We deploy on Fridays").wait().id
    house.discoveries.note("We deploy on Mondays", replaces=old, until=(until := days_on(3)))
    other = running_house.client(f"{house.user}-restored")
    for record in house.read(reads.ExportRecords(user=house.user, vertical="discoveries")).items * 2:
        other.submit(RestoreDiscovery(user=other.user, record=record))
    assert [(note.text, note.until) for note in other.discoveries.list()] == [("We deploy on Mondays", until)]
    assert texts(other.discoveries.history()) == ["We deploy on Fridays"]


def test_the_tool_and_the_command_take_both(house, running_house):
    first = house.discoveries.note("We deploy on Fridays").wait().id
    day = days_on(3).date().isoformat()
    house.call_tool(
        "note_discovery", {"text": "We deploy on Mondays", "replaces": f"[{first}]", "until": day}
    )
    (second,) = house.discoveries.list()
    options = ["--replaces", second.id, "--until", day, "--user", house.user]
    running_house.cli("discoveries", "note", "We deploy daily", *options)
    assert [(note.text, note.until) for note in house.discoveries.list()] == [
        ("We deploy daily", second.until)
    ]
    past = running_house.cli("discoveries", "history", "--json", "--user", house.user).stdout
    assert [note["id"] for note in json.loads(past)] == [first, second.id]


def test_an_import_restores_a_note_that_was_purged_and_not_one_that_was_forgotten(own_bench, user):
    def import_all():
        said = ["Is allergic to peanuts", "Sees a therapist"]
        return [
            own_bench.write(user, "discoveries.note", text=text, once=f"import:{text}:1") for text in said
        ]

    private = import_all()[1].id
    assert [outcome.status for outcome in import_all()] == ["unchanged", "unchanged"]
    own_bench.write(user, "forget", id=private)
    service = own_bench.backend.services["discoveries"]
    service.settings = service.settings.model_copy(update={"discovery_purge_below": 0.05})
    assert own_bench.decay("discoveries", days_on(129))["purged"] == 0
    assert own_bench.decay("discoveries", days_on(131))["purged"] == 1
    assert [outcome.status for outcome in import_all()] == ["created", "unchanged"]


def test_a_note_that_has_ended_is_history_until_it_is_noted_again(house):
    yoga = house.discoveries.note("Yoga is on Mondays").wait().id
    assert [house.discoveries.end(yoga).wait().status for _ in range(2)] == ["ended", "not_found"]
    assert house.recall("yoga") == [] and [each.state for each in house.discoveries.history()] == ["ended"]
    house.discoveries.note("Yoga is on Mondays")
    assert texts(house.discoveries.list()) == ["Yoga is on Mondays"]


@pytest.mark.parametrize(("wrong", "left"), [([2], "Tuesdays"), ([1], "Fridays"), ([1, 2], "Mondays")])
def test_a_retracted_note_is_as_if_it_had_never_been_noted(house, wrong, left):
    ids = [None]
    for day in ("Mondays", "Tuesdays", "Fridays"):
        ids.append(house.discoveries.note(f"Yoga is on {day}", replaces=ids[-1]).wait().id)
    for number in wrong:
        assert house.discoveries.retract(ids[number + 1]).wait().status == "updated"
    assert texts(house.discoveries.list()) == texts(house.recall("yoga")) == [f"Yoga is on {left}"]
