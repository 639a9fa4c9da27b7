"""A new dose of a medicine ends the old one when it is written."""

import re

import pytest

from concepts.language.doses import dose_in
from memhouse import reads
from memory.core.keys import UserKeys
from memory.verticals.facts.record import FILED_UNDER
from tests.house.workbench import days_on, year


def values(facts):
    return [fact.value for fact in facts]


def doses_in_prompts(house, medicine):
    prompts = (house.profile(), house.context(f"how much {medicine} do I take"))
    return [set(re.findall(rf"{medicine} (\d+) mg", prompt)) for prompt in prompts]


@pytest.mark.parametrize(
    ("old", "new", "replaces"),
    [
        ("sertraline 50mg", "Sertraline 100 mg daily", True),
        ("50 mg of sertraline", "sertraline, 100", True),
        ("levothyroxine 50 mcg in the morning", "levothyroxine 0,075 mg", True),
        ("metformin 500mg once a day", "metformin 500mg twice a day", True),
        ("vitamin D3 1,000 IU", "vitamin D3 2000 IU", True),
        ("co-codamol 8/500 mg", "co-codamol 30/500 mg", True),
        ("metformin 1 g", "metformin 1,000 mg", False),
        ("insulin 8 units, morning", "insulin 6 units at night", False),
        ("insulin glargine 8 units", "insulin aspart 6 units", False),
        ("vitamin B6 50 mg", "vitamin B12 1 mg", False),
        ("ibuprofen 400 mg", "ibuprofen 5% gel", False),
        ("diazepam 5 mg", "diazepam 2 mg as needed", False),
        ("prednisone 5 mg", "extra prednisone 20 mg", False),
    ],
)
def test_which_doses_replace_each_other(old, new, replaces):
    assert dose_in(new).is_instead_of(dose_in(old)) == replaces


@pytest.mark.parametrize("value", ["sertraline", "50 mg", "omega 3", "x 1.2.3 mg", "x " * 200 + "5 mg"])
def test_a_dose_needs_a_name_and_an_amount(value):
    assert dose_in(value) is None


def test_every_read_gives_only_the_new_dose_until_it_is_retracted(house):
    house.facts.remember("medication", ["sertraline 50 mg", "ramipril 5 mg"], at=year(2020))
    assert house.facts.remember("meds", "sertraline 100 mg", at=year(2022)).wait().status == "superseded"
    assert values(house.facts.get("medication")) == ["ramipril 5 mg", "sertraline 100 mg"]
    assert "sertraline 50 mg" in values(house.facts.get("medication", as_of=year(2021)))
    assert doses_in_prompts(house, "sertraline") == [{"100"}, {"100"}]
    house.facts.retract("medication", "sertraline 100 mg")
    assert set(values(house.facts.get("medication"))) == {"ramipril 5 mg", "sertraline 50 mg"}
    assert doses_in_prompts(house, "sertraline") == [{"50"}, {"50"}]


def test_every_read_gives_both_doses_if_both_were_asked_for_however_far_apart(house):
    house.facts.remember("medication", "lithium 400 mg", at=year(2020))
    house.facts.remember("medication", "lithium 200 mg", at=year(2024), keep_both=True)
    assert values(house.facts.get("medication")) == ["lithium 400 mg", "lithium 200 mg"]
    assert doses_in_prompts(house, "lithium") == [{"400", "200"}, {"400", "200"}]


def test_old_news_of_a_dose_goes_to_history(house):
    house.facts.remember("wife's medication", "sertraline 100 mg", at=year(2022))
    assert (
        house.facts.remember("wife's medication", "sertraline 50 mg", at=year(2020)).wait().status
        == "outdated"
    )
    assert values(house.facts.get("wife's medication")) == ["sertraline 100 mg"]
    assert values(house.facts.get("wife's medication", as_of=year(2021))) == ["sertraline 50 mg"]


def test_doses_that_are_asked_for_together_both_stand(house):
    house.facts.remember(
        "medication", ["warfarin 3 mg", "warfarin 1 mg", "lithium 400 mg", "prednisone 5 mg"]
    )
    house.facts.remember("medication", "lithium 200 mg", keep_both=True)
    house.facts.remember("medication", "lithium 400 mg")
    house.facts.remember("medication", "prednisone 40 mg", until=days_on(5))
    assert (len(house.facts.get("medication")), house.facts.history("medication")) == (6, [])


@pytest.mark.parametrize("way", ["refiled", "restored"])
def test_two_live_doses_from_an_earlier_release_are_settled(bench, user, way):
    said = ["sertraline 50 mg", "insulin 8 units, morning", "sertraline 100 mg", "insulin 6 units at night"]
    for number, value in enumerate(said):
        bench.write(
            user, "facts.remember", key="medication", value=value, at=year(2020 + number), keep_both=True
        )
    keys = UserKeys.of(user)

    def refile():
        bench.redis.hset(keys.notes("facts"), FILED_UNDER, "2:earlier")
        bench.write(user, "facts.refile")

    refile()
    assert values(bench.read(user, reads.GetFact, key="medication")) == said
    for record in bench.records(user, "facts"):
        bench.redis.execute_command("JSON.DEL", keys.record("facts", record["id"]), "$.dose_settled")
    if way == "refiled":
        refile()
    else:
        records, user = bench.records(user, "facts"), f"{user}-restored"
        for record in records:
            bench.write(user, "facts.restore", record=record)
    assert values(bench.read(user, reads.GetFact, key="medication")) == said[1:]
    assert [fact.valid_to for fact in bench.read(user, reads.FactHistory, key="medication")] == [year(2022)]
