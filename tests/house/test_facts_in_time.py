"""Facts that end, hold for a while or are past, and the history that they leave."""

import json
from datetime import UTC, datetime, timedelta

import pytest

from memhouse import InvalidInput, reads
from memhouse.writes import RestoreFact
from tests.house.workbench import days_on, year


def values(facts):
    return [fact.value for fact in facts]


def states(facts):
    return [(fact.value, fact.state) for fact in facts]


def remember(house, *arguments, **options):
    return house.facts.remember(*arguments, **options).wait().status


def end(house, *arguments, **options):
    return house.facts.end(*arguments, **options).wait().status


def exported(house):
    return house.read(reads.ExportRecords(user=house.user, vertical="facts")).items


def by_year(house, key, *years):
    return [values(house.facts.get(key, as_of=year(when) + timedelta(days=9))) for when in years]


@pytest.mark.parametrize("transport", ["redis", "http"])
def test_an_ended_value_is_history_and_revives_nothing(house):
    remember(house, "employer", "Oakline", at=year(2018))
    remember(house, "employer", "Quill", at=year(2020))
    assert end(house, "employer", at=year(2023)) == "ended"
    assert house.facts.get("employer") == list(house.facts.list()) == house.recall("Quill") == []
    assert [(f.value, f.state, f.valid_to) for f in house.facts.history("employer")] == [
        ("Oakline", "superseded", year(2020)),
        ("Quill", "ended", year(2023)),
    ]
    assert by_year(house, "employer", 2019, 2022, 2023) == [["Oakline"], ["Quill"], []]
    assert states(house.facts.timeline()) == states(house.facts.history("employer"))
    assert end(house, "employer") == end(house, "kiln") == "not_found"


def test_one_value_of_a_list_ends_and_can_begin_again(house):
    remember(house, "medication", ["naproxen", "insulin"], at=year(2020))
    assert end(house, "medication", "Naproxen", at=year(2021)) == "ended"
    assert end(house, "medication", "aspirin") == "not_found"
    assert remember(house, "medication", "naproxen", at=year(2020) + timedelta(days=5)) == "outdated"
    assert remember(house, "medication", "naproxen", at=year(2023)) == "added"
    assert by_year(house, "medication", 2022, 2023) == [["insulin"], ["insulin", "naproxen"]]


def test_an_end_of_all_values_takes_in_those_heard_of_later(house):
    remember(house, "hobby", ["chess", "rowing"], at=year(2020))
    assert house.facts.end("hobby", at=year(2023)).wait().count == 2
    assert remember(house, "hobby", "fencing", at=year(2021)) == "outdated"
    assert remember(house, "hobby", "darts", at=year(2024)) == "created"
    assert values(house.facts.get("hobby")) == ["darts"]
    assert "fencing" in by_year(house, "hobby", 2022)[0]


@pytest.mark.parametrize("transport", ["redis", "http"])
def test_every_read_agrees_while_a_value_holds_and_after(house, eventually):
    def reads_of():
        return {
            "get": values(house.facts.get("city")),
            "as_of": values(house.facts.get("city", as_of=datetime.now(UTC))),
            "list": values(house.facts.list()),
            "recall": [hit.text.removeprefix("city: ") for hit in house.recall("which city do I live in")],
            "export": [json.loads(r["value_json"]) for r in exported(house) if r["state"] == "live"],
            "timeline": [fact.value for fact in house.facts.timeline() if fact.state == "live"],
        }

    remember(house, "city", "Tartu")
    assert remember(house, "city", "Kyoto", until=days_on(1)) == "superseded"
    assert reads_of() == {read: ["Kyoto"] for read in reads_of()}
    assert states(house.facts.history("city")) == [("Tartu", "suspended")]
    assert values(house.facts.get("city", as_of=days_on(2))) == ["Tartu"]

    soon = datetime.now(UTC) + timedelta(seconds=2)
    assert remember(house, "city", "Kyoto", at=datetime.now(UTC), until=soon) == "updated"
    eventually(lambda: datetime.now(UTC) > soon)
    assert reads_of() == {read: ["Tartu"] for read in reads_of()}
    assert [(f.value, f.state, f.valid_to) for f in house.facts.history("city")] == [("Kyoto", "ended", soon)]


def test_a_plain_date_includes_its_day(house):
    today = datetime.now().astimezone().date()
    remember(house, "medication", "amoxicillin", until=today.isoformat())
    assert values(house.facts.get("medication")) == ["amoxicillin"]
    assert house.facts.get("medication", as_of=today + timedelta(days=1)) == []


def test_temporary_values_lie_over_each_other(house):
    remember(house, "city", "Tartu")
    remember(house, "city", "Kyoto", until=days_on(30))
    remember(house, "city", "Nara", until=days_on(3))
    seen = [values(house.facts.get("city", as_of=days_on(days))) for days in (1, 10, 40)]
    assert seen == [["Nara"], ["Kyoto"], ["Tartu"]]
    end(house, "city", "Nara")
    assert values(house.facts.get("city")) == ["Kyoto"]
    house.facts.forget("city", "Kyoto")
    assert values(house.facts.get("city")) == ["Tartu"]


def test_a_lasting_value_closes_a_temporary_one_and_what_lay_under_it(house):
    remember(house, "city", "Tartu")
    remember(house, "city", "Kyoto", until=days_on(30))
    assert remember(house, "city", "Ghent") == "superseded"
    assert values(house.facts.get("city")) == values(house.facts.get("city", as_of=days_on(40))) == ["Ghent"]
    assert states(house.facts.history("city")) == [("Tartu", "superseded"), ("Kyoto", "superseded")]


def test_a_spell_that_is_over_leaves_the_live_value(house):
    remember(house, "city", "Tartu", at=year(2018))
    remember(house, "city", "Kyoto", at=year(2020), until=year(2021))
    assert by_year(house, "city", 2019, 2020, 2021) == [["Tartu"], ["Kyoto"], ["Tartu"]]
    assert values(house.facts.list()) == ["Tartu"]


def test_a_correction_keeps_a_values_time_unless_that_is_what_was_wrong(house):
    remember(house, "city", "Tartu")
    remember(house, "city", "Kioto", until=(until := days_on(30)))
    house.facts.correct("city", "Kyoto")
    assert [(fact.value, fact.until) for fact in house.facts.get("city")] == [("Kyoto", until)]
    assert states(house.facts.history("city")) == [("Tartu", "suspended"), ("Kioto", "corrected")]
    assert house.facts.correct("city", "Kyoto").wait().status == "updated"
    assert values(house.facts.get("city", as_of=days_on(40))) == ["Kyoto"]


def test_bad_input_changes_nothing(house):
    remember(house, "birthday", "3 May 1990")
    remember(house, "city", "Tartu", at=year(2024))
    before = exported(house)
    for options, cause in [
        ({"at": year(2022), "until": year(2021)}, "after `at`"),
        ({"until": year(2021)}, "has passed"),
        ({"until": "2031-02-30"}, "calendar"),
        ({"until": "soon"}, "until"),
    ]:
        with pytest.raises(InvalidInput, match=cause):
            house.facts.remember("city", "Kyoto", **options)
    assert end(house, "birthday") == remember(house, "birthday", "3 May 1990", until=days_on(1)) == "rejected"
    assert end(house, "city", at=year(2022)) == "outdated"
    assert house.facts.correct("city", "Ghent", at=year(2022)).wait().status == "outdated"
    assert exported(house) == before


def test_keep_both_makes_a_list_for_as_long_as_it_has_values(house):
    remember(house, "city", "Tartu")
    assert remember(house, "city", "Ghent", keep_both=True) == remember(house, "city", "Lyon") == "added"
    assert remember(house, "city", "tartu") == "reinforced"
    assert house.concepts.resolve("city").rule == "coexist"
    end(house, "city")
    assert [remember(house, "city", name) for name in ("Oslo", "Bern")] == ["created", "superseded"]


def test_a_key_that_is_written_as_a_list_keeps_its_values(house):
    assert [remember(house, "kiln glazes", name) for name in ("shino", "ash")] == ["created", "added"]
    assert remember(house, "kiln glaze", "tenmoku") == "added"
    assert [remember(house, "wheel bats", name, rule="supersede") for name in "ab"] == [
        "created",
        "superseded",
    ]


def test_a_past_value_never_replaces_the_live_one(house):
    remember(house, "employer", "Oakline", at=year(2022))
    for key, value in [("worked at", "Quill"), ("former employer", "Pinecroft"), ("old employer", "quill")]:
        assert remember(house, key, value) == "outdated"
    assert remember(house, "worked at", "Oakline") == "unchanged"
    assert (
        values(house.facts.get("employer")) == values(house.facts.get("employer", days_on(0))) == ["Oakline"]
    )
    assert values(house.facts.get("previous employer")) == ["Quill", "Pinecroft"]
    assert [(fact.state, fact.undated) for fact in house.facts.history("employer")] == [("ended", True)] * 2
    assert remember(house, "employer", "Rook", at=year(2023)) == "superseded"

    assert remember(house, "former employer", "Ashby", at=year(2015)) == "outdated"
    assert by_year(house, "employer", 2016) == [["Ashby"]]
    house.facts.correct("previous employer", "Quayle", old="Quill")
    house.facts.forget("previous employer", "Pinecroft")
    assert values(house.facts.get("previous employer")) == ["Quayle", "Ashby", "Oakline"]
    assert remember(house, "former employer", "Rook") == "ended"


def test_a_past_value_alone_is_not_live(house):
    remember(house, "old address", "2 Mill Yard")
    assert house.facts.get("address") == []
    assert remember(house, "address", "8 Reed Walk", at=year(2024)) == "created"
    assert remember(house, "new address", "9 Reed Walk") == "superseded"


@pytest.mark.parametrize("parts", [("June 1984", "12 June"), ("12 June", "June 1984"), ("1984", "12 June")])
def test_partial_dates_that_agree_are_combined(house, parts):
    assert [remember(house, "birthday", part) for part in parts] == ["created", "refined"]
    assert values(house.facts.get("birthday")) == ["12 June 1984"]


def test_partial_dates_that_disagree_are_not(house):
    assert [remember(house, "birthday", part) for part in ("June 1984", "12 July")] == ["created", "rejected"]


def test_one_value_of_a_list_has_only_its_own_past(house):
    remember(house, "allergy", ["sesame", "lattex", "kiwi"])
    house.facts.correct("allergy", "latex", old="lattex")
    end(house, "allergy", "kiwi")
    own = {value: states(house.facts.history("allergy", value)) for value in ("sesame", "latex", "kiwi")}
    assert own == {"sesame": [], "latex": [("lattex", "corrected")], "kiwi": [("kiwi", "ended")]}


def test_a_correction_leaves_the_dates_of_other_values(house):
    remember(house, "city", "Tartu", at=year(2018))
    remember(house, "city", "Gent", at=year(2022))
    (before,) = house.facts.history("city")
    house.facts.correct("city", "Genk")
    house.facts.correct("city", "Tartu")
    assert house.facts.history("city")[0] == before


def test_forgetting_a_rejected_value_deletes_no_history(house):
    remember(house, "birthday", "9 June 1991")
    house.facts.correct("birthday", "3 May 1990")
    rejected = house.facts.remember("birthday", "9 June 1991").wait().id
    assert house.forget(rejected).wait().count == 1
    assert states(house.facts.history("birthday")) == [("9 June 1991", "corrected")]


def test_an_export_brings_back_what_is_suspended_ended_or_kept(house, running_house, user):
    remember(house, "city", "Tartu")
    remember(house, "city", "Kyoto", until=days_on(3))
    remember(house, "employer", ["Oakline", "Quill"], keep_both=True)
    remember(house, "former employer", "Rook")
    remember(house, "hobby", "chess", at=year(2020), until=year(2021))
    other = running_house.client(f"{user}-restored")
    for record in exported(house) * 2:
        other.submit(RestoreFact(user=other.user, record=record))
    assert exported(other) == exported(house)
    assert values(other.facts.get("city", as_of=days_on(4))) == ["Tartu"]


def test_retention_purges_what_has_expired_but_not_a_stated_past_value(own_bench):
    for fields in (
        {"key": "city", "value": "Tartu"},
        {"key": "city", "value": "Kyoto", "until": days_on(1)},
        {"key": "former employer", "value": "Rook"},
    ):
        own_bench.write("ada", "facts.remember", **fields)
    own_bench.decay("facts", days_on(9000))
    assert len(own_bench.records("ada", "facts")) == 3
    service = own_bench.backend.services["facts"]
    service.settings = service.settings.model_copy(update={"history_days": 365})
    own_bench.decay("facts", days_on(9000))
    assert [record["value_json"] for record in own_bench.records("ada", "facts")] == ['"Tartu"', '"Rook"']
