"""A forget, a retraction, a correction or an end touches only what it names."""

import pytest

from memhouse.contract.facts import FactTimeline
from tests.house.workbench import days_on, year


def values(facts):
    return [fact.value for fact in facts]


def states(facts):
    return [(fact.value, fact.state) for fact in facts]


def live_in(house, *cities):
    for number, city in enumerate(cities):
        house.facts.remember("city", city, at=year(2010 + number))


@pytest.mark.parametrize("by_id", [True, False])
def test_forgetting_the_live_value_leaves_the_earlier_ones(house, by_id):
    live_in(house, "Leeds", "Paris")
    before = house.facts.history("city")
    house.forget(house.facts.get("city")[0].id) if by_id else house.facts.forget("city", "Paris")
    assert (house.facts.get("city"), house.facts.history("city")) == ([], before)


def test_an_id_names_one_spell(house):
    first = house.facts.remember("medication", "naproxen", at=year(2018), until=year(2019)).wait()
    house.facts.remember("medication", "naproxen", at=year(2021), until=year(2022))
    assert house.forget(first.id).wait().count == 1
    assert [fact.valid_from for fact in house.facts.history("medication")] == [year(2021)]


@pytest.mark.parametrize("transport", ["redis", "http"])
def test_a_retraction_makes_the_replaced_value_live_again(house):
    house.facts.remember("city", "Leeds", at=year(2010), metadata={"by": "form"})
    (before,) = house.facts.get("city")
    house.facts.remember("city", "Parsi")
    house.facts.correct("city", "Paris")
    outcome = house.facts.retract("my city", "paris").wait()
    assert (outcome.status, outcome.count) == ("updated", 1)
    assert house.facts.get("city") == house.facts.get("city", as_of=days_on(0)) == [before]
    assert [hit.text for hit in house.recall("city Paris")] == ["city: Leeds"]
    assert {fact.state for fact in house.facts.history("city")} == {"corrected"}
    assert house.facts.retract("city", "Paris").wait().status == "not_found"


def test_retracting_a_past_value_closes_the_gap(house):
    live_in(house, "Leeds", "Paris", "Ghent")
    house.facts.retract("city", "Paris")
    assert values(house.facts.get("city", as_of=year(2011))) == ["Leeds"]
    assert values(house.facts.get("city")) == ["Ghent"]
    house.facts.retract("city", "Ghent")
    assert values(house.facts.get("city")) == ["Leeds"]


def test_a_retraction_names_the_latest_spell_and_revives_nothing_that_has_ended(house):
    live_in(house, "Leeds", "Paris", "Leeds")
    house.facts.retract("city", "Leeds")
    assert sorted(states(house.facts.timeline())) == [("Leeds", "superseded"), ("Paris", "live")]
    house.facts.end("city", at=year(2020))
    house.facts.retract("city", "Paris")
    assert [(f.value, f.state, f.valid_to) for f in house.facts.timeline()] == [
        ("Leeds", "ended", year(2020))
    ]


def test_a_retraction_brings_back_a_temporary_value_and_what_lay_under_it(house):
    house.facts.remember("city", "Leeds")
    house.facts.remember("city", "Kyoto", until=days_on(9))
    before = list(house.facts.timeline())
    house.facts.remember("city", "Paris")
    house.facts.retract("city", "Paris")
    assert list(house.facts.timeline()) == before


def test_an_immutable_value_can_be_retracted_and_stated_anew(house):
    house.facts.remember("birthplace", "Cork")
    house.facts.retract("birthplace", "Cork")
    assert house.facts.remember("birthplace", "Oslo").wait().status == "created"


def test_the_tool_and_the_command_retract(house, running_house):
    live_in(house, "Leeds", "Ghent", "Paris, France")
    reply = house.call_tool("retract_fact", {"key": "city", "value": "Paris"})
    assert reply.startswith("Retracted") and "Ghent" in reply
    assert house.call_tool("retract_fact", {"key": "city", "value": "Oslo"}).startswith("Error")
    running_house.cli("facts", "retract", "city", "Ghent", "--user", house.user)
    assert values(house.facts.get("city")) == ["Leeds"]


@pytest.mark.parametrize("right", ["amoxicillin", "Amoxicilin"], ids=["another value", "another spelling"])
def test_a_correction_changes_only_the_value(house, right):
    dates = {"at": days_on(-2), "until": days_on(5)}
    stated = house.facts.remember("medication", "amoxicilin", source="gp", metadata={"rx": 7}, **dates)
    house.pin(stated.wait().id)
    house.facts.correct("medication", right, old="amoxicilin")
    (fact,) = house.facts.get("medication")
    assert (fact.value, fact.valid_from, fact.until) == (right, dates["at"], dates["until"])
    assert (fact.metadata, fact.source, fact.pinned) == ({"rx": 7}, "gp", True)


@pytest.mark.parametrize("mentions", [(-30, -2), ()], ids=["between mentions", "before its only mention"])
def test_a_value_ends_on_a_day_before_it_was_last_mentioned(house, mentions):
    for day in mentions or [None]:
        house.facts.remember("medication", "naproxen", at=day and days_on(day))
    stopped = days_on(-10)
    assert house.facts.end("medication", "naproxen", at=stopped).wait().status == "ended"
    assert house.facts.get("medication") == house.facts.get("medication", as_of=days_on(-1)) == []
    assert [fact.valid_to for fact in house.facts.history("medication")] == [stopped]


def test_an_end_that_is_old_news_leaves_a_later_spell(house):
    house.facts.remember("medication", "naproxen", at=year(2018))
    house.facts.remember("medication", "naproxen")
    assert house.facts.end("medication", at=year(2019), said_at=year(2020)).wait().status == "outdated"
    house.facts.end("medication", at=year(2019))
    house.facts.remember("medication", "naproxen")
    assert house.facts.end("medication", "naproxen", at=year(2019)).wait().status == "outdated"
    assert values(house.facts.get("medication")) == ["naproxen"]


def test_a_wish_for_less_replaces_the_stored_style(house):
    house.facts.remember("response style", "bullet points")
    wish = "no bullet points, talk normally"
    house.call_tool("remember_fact", {"key": "response style", "value": wish})
    assert values(house.facts.get("response style")) == [wish]


def test_stating_a_doubted_fact_removes_the_doubt(bench, user):
    bench.write(user, "facts.remember", key="city", value="Leeds")
    (record,) = bench.records(user, "facts")
    user = f"{user}-learned"
    bench.write(user, "facts.restore", record=record | {"confidence": 0.6, "doubted": True})
    assert [(f.confidence, f.doubted) for f in bench.read(user, FactTimeline).items] == [(0.6, True)]
    bench.write(user, "facts.remember", key="city", value="leeds")
    assert [(f.confidence, f.doubted) for f in bench.read(user, FactTimeline).items] == [(None, False)]
