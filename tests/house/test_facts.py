"""The fact rules, through real workers."""

from datetime import UTC, date, datetime, timedelta

import pytest

from memhouse import InvalidInput
from tests.house.workbench import year

BOTH_TRANSPORTS = True


def values(facts):
    return [fact.value for fact in facts]


def remember(house, *arguments, **options):
    return house.facts.remember(*arguments, **options).wait().status


def test_two_names_and_two_spellings_make_one_birthday(house):
    assert remember(house, "birthday", "3 May") == "created"
    assert remember(house, "birth date", "3 May 1990") == "refined"
    assert remember(house, "DOB", date(1990, 5, 3)) == "reinforced"
    assert remember(house, "birthday", "May 3rd") == "reinforced"
    (fact,) = house.facts.get("date_of_birth")
    assert (fact.key, fact.value, fact.times_confirmed) == ("birthday", "3 May 1990", 4)
    assert [hit.text for hit in house.recall("1990")] == ["birthday: 3 May 1990"]


def test_a_contradiction_is_rejected_kept_for_review_and_resolved_by_correct(house):
    remember(house, "birthday", "3 May 1990", at=year(2020))
    outcome = house.facts.remember("dob", "9 June 1991").wait()
    assert (outcome.status, outcome.key) == ("rejected", "birthday") and "correct" in outcome.reason
    remember(house, "dob", "1991-06-09")
    assert [(fact.value, fact.times_confirmed) for fact in house.facts.rejected()] == [("9 June 1991", 2)]
    assert values(house.facts.get("birthday")) == ["3 May 1990"]
    assert not any("June" in hit.text for hit in house.recall("birthday June"))

    house.facts.correct("birthday", "9 June 1991")
    assert values(house.facts.get("birthday")) == ["9 June 1991"]
    assert list(house.facts.rejected()) == []
    assert values(house.facts.get("birthday", as_of=year(2021))) == ["9 June 1991"]
    assert [(f.value, f.state) for f in house.facts.history("birthday")] == [("3 May 1990", "corrected")]


def test_correcting_to_the_stored_value_dismisses_the_contradiction(house):
    remember(house, "birthday", "3 May 1990")
    remember(house, "birthday", "9 June 1991")
    assert house.facts.correct("birthday", "3 May 1990").wait().status == "reinforced"
    assert list(house.facts.rejected()) == []


def test_a_new_city_wins_over_one_confirmed_five_times(house):
    for _ in range(5):
        remember(house, "city", "Tartu")
    assert remember(house, "current_city", "Ghent") == "superseded"
    assert [hit.text for hit in house.recall("where do I live")] == ["city: Ghent"]
    context = house.context("where do I live")
    assert "Ghent" in context and "Tartu" not in context
    (old,), (new,) = house.facts.history("city"), house.facts.get("city")
    assert (old.value, old.valid_to, old.superseded_by) == ("Tartu", new.valid_from, new.id)


def test_a_move_closes_nothing_but_the_old_city(house):
    stated = [("city", "Ghent"), ("sister's city", "Porto"), ("allergy", "sesame"), ("allergy", "latex")]
    assert [remember(house, *fact) for fact in stated] == ["created", "created", "created", "added"]
    remember(house, "city", "Lyon")
    assert values(house.facts.list()) == ["Porto", "sesame", "latex", "Lyon"]
    assert values(house.facts.history("city")) == ["Ghent"]


def test_an_older_statement_goes_to_history(house):
    remember(house, "employer", "Larkspur", at=year(2025))
    assert remember(house, "employer", "Tidewell", at=year(2021)) == "outdated"
    assert remember(house, "employer", "Tidewell", at=year(2021)) == "outdated"
    assert values(house.facts.get("employer")) == ["Larkspur"]
    assert [(f.value, f.valid_to) for f in house.facts.history("employer")] == [("Tidewell", year(2025))]
    assert values(house.facts.get("employer", as_of=year(2022))) == ["Tidewell"]
    assert house.facts.get("employer", as_of=year(2020)) == []


def test_as_of_follows_the_last_confirmation_before_it(house):
    for value, when in [("Larkspur", 2025), ("Tidewell", 2021), ("Larkspur", 2018), ("Oxbow", 2023)]:
        remember(house, "employer", value, at=year(when))
    timeline = [values(house.facts.get("employer", as_of=year(when))) for when in (2019, 2022, 2024, 2026)]
    assert timeline == [["Larkspur"], ["Tidewell"], ["Oxbow"], ["Larkspur"]]
    assert house.facts.get("employer")[0].confirmed_at == year(2025)


def test_as_of_skips_a_value_that_was_never_true(house):
    remember(house, "city", "Tartu", at=year(2018))
    remember(house, "city", "Gent", at=year(2022))
    house.facts.correct("city", "Genk")
    assert house.facts.get("city", as_of=year(2023)) == house.facts.get("city")
    assert house.facts.history("city")[0].valid_to == year(2022)
    assert values(house.facts.get("city")) == ["Genk"]


def test_a_time_just_ahead_is_taken_as_now(house):
    remember(house, "city", "Tartu", at=datetime.now(UTC) + timedelta(seconds=45))
    assert remember(house, "city", "Ghent") == "superseded"


def test_correct_needs_the_old_value_where_values_coexist(house):
    remember(house, "allergy", ["sesame", "lattex"])
    with pytest.raises(InvalidInput, match="old"):
        house.facts.correct("allergy", "latex")
    assert house.facts.correct("allergy", "latex", old="kiwi").wait().status == "not_found"
    house.facts.correct("allergy", "latex", old="lattex")
    assert values(house.facts.get("allergy")) == ["sesame", "latex"]
    house.facts.forget("allergy", "latex")
    assert (values(house.facts.get("allergy")), house.facts.history("allergy")) == (["sesame"], [])


def test_a_list_is_refused_unless_values_coexist(house):
    with pytest.raises(InvalidInput, match="coexist"):
        house.facts.remember("city", ["Ghent", "Lyon"])
    assert list(house.facts.list()) == []


def test_an_unknown_key_keeps_its_name_and_its_first_writers_rule(house):
    outcome = house.facts.remember("Kiln Glaze", "celadon", rule="coexist").wait()
    assert outcome.key == house.concepts.resolve("kiln_glaze").key == "kiln_glaze"
    assert remember(house, "kilnGlaze", "tenmoku", rule="immutable") == "added"
    assert remember(house, "kiln glaze", ["shino"]) == "added"
    assert [(miss.key, miss.count) for miss in house.concepts.near_misses()] == [("kiln_glaze", 3)]


def test_forget_takes_history_and_rejections_and_revives_nothing(house):
    for key, value in [("city", "Tartu"), ("city", "Ghent"), ("dob", "3 May 1990"), ("dob", "4 May 1990")]:
        remember(house, key, value)
    house.facts.forget("city")
    assert house.facts.forget("birthday").wait().count == 2
    assert list(house.facts.list()) == list(house.facts.rejected()) == house.facts.history("city") == []
    assert house.facts.forget("city").wait().status == "not_found"


def test_forgetting_a_past_value_leaves_a_gap_and_the_live_one(house):
    for value, when in [("Tartu", 2018), ("Ghent", 2020), ("Lyon", 2022)]:
        remember(house, "city", value, at=year(when))
    house.facts.forget("city", "ghent")
    assert (values(house.facts.history("city")), values(house.facts.get("city"))) == (["Tartu"], ["Lyon"])
    assert house.facts.get("city", as_of=year(2021)) == []


def test_a_pin_passes_to_the_next_value(house):
    house.pin(house.facts.remember("city", "Tartu").wait().id)
    remember(house, "city", "Ghent")
    assert "Ghent" in house.context("what is the boiling point of lead")


@pytest.mark.parametrize("value", [True, 0, 10**30, 0.1 + 0.2, "007", " Zoë  "])
def test_a_value_comes_back_as_it_was_written(house, value):
    remember(house, "kiln setting", value)
    (fact,) = house.facts.get("kiln setting")
    assert (fact.value, type(fact.value)) == (value, type(value))
