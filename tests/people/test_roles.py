"""One list of roles serves keys, prompts and the learner."""

import json
from datetime import UTC, datetime
from pathlib import Path

import pytest

from concepts.english import english
from concepts.language import roles
from concepts.shipped import role_file
from memory.learning.claims import Owner
from memory.learning.known import Known
from memory.prompt.candidate import Candidate
from memory.prompt.snapshot import Snapshot
from memory.verticals.facts.record import FactRecord
from memory.verticals.facts.refiling import refiled

# What format 3 stored while Oma, Opa, Nonna and Nonno were names. Never regenerate it.
BEFORE = json.loads(Path(__file__).with_name("before_the_roles_grew.json").read_text(encoding="utf-8"))


def mentions(facts):
    return Snapshot([Candidate(record) for record in facts.records.values()], datetime.now(UTC)).people


def test_every_word_for_a_role_in_a_key_is_one_in_running_text():
    words = {
        *english().owners,
        *(x for line in role_file()["synonyms"].values() for x in line.split(", ") if x),
    }
    unread = {word for word in words if not roles.roles_in_prose(word.replace("_", " ").split())}
    assert unread == roles.listed("unread") | roles.listed("impersonal")


def test_every_list_holds_only_roles():
    data, prose = role_file(), role_file()["prose"]
    lists = [*data["kinds"], *data["kinds"].values(), *data["synonyms"]]
    lists += [data[name] for name in ("acquaintances", "second_roles", "impersonal", "loose", "generic")]
    lists += [prose[name] for name in ("if_known", "family", "stand_ins", "household", "shared")]
    assert set(" ".join(lists).split()) <= english().owners | prose["words"].keys()


def test_an_animal_is_someone_only_to_a_user_who_has_one(facts):
    assert not mentions(facts).named("what does the rabbit eat")
    facts.tell("rabbit=Crumpet")
    people = mentions(facts)
    assert people.names(people.named("what does the rabbit eat")) == ["crumpet"]


def test_namesakes_are_two_people_to_the_prompt_as_to_the_facts(facts):
    facts.tell("brother=Jo", "dentist=Jo", "brother's city=Bath", "dentist's city=Hull")
    people, cities = mentions(facts), [Candidate(record) for record in facts.get("Jo's city")]
    named = people.named("where does my brother live")
    assert [each.value for each in cities if people.owner(each) & named] == ["Bath"]


def test_a_shared_surname_makes_nobodys_facts_anothers_to_the_learner(matcher):
    said = [
        ("wife's name", "Noor Haddad"),
        ("wife Noor Haddad's city", "Bath"),
        ("Ali Haddad's city", "Hull"),
    ]
    known = Known(lambda: said, matcher.table)
    for owner in (Owner(role="wife"), Owner(name="Noor")):
        assert [fact.value for fact in known.about(owner)] == ["Noor Haddad", "Bath"]


@pytest.mark.parametrize(
    ("life", "answers"),
    [
        (
            "one grandmother",
            {"Oma's birthday": ["2 June"], "grandmother's birthday": ["2 June"], "Hilde's city": ["Kiel"]},
        ),
        ("two grandmothers", {"Oma's city": ["Kiel"], "Nonna's birthday": ["4 May"], "Oma's birthday": []}),
        ("a value would be replaced", {"Nonno's city": ["Bari"], "grandfather's city": ["Leeds"]}),
        ("names that hold the word", {"dog's age": ["3"], "Opa's age": ["3"], "Oma Hilde's city": ["Kiel"]}),
    ],
)
def test_facts_that_were_filed_under_a_name_which_is_now_a_role_are_all_found(facts, life, answers):
    now = datetime.now(UTC)
    stored = [FactRecord.from_export(each, "ada", now) for each in BEFORE[life]]
    facts.records = {record.id: record for record in refiled(stored, facts.matcher.resolve, now)}
    assert {key: facts.values(key) for key in answers} == answers
    assert [record.id for record in stored if not facts.records[record.id].is_live] == []
    assert all(record.id in [each.id for each in facts.get(record.written_key)] for record in stored)
