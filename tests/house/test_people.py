"""One set of facts for each person or pet, by name or by role."""

import json

import pytest

from memhouse import House, reads
from memhouse.writes import RestoreFact
from tests.house.workbench import days_on, year


def tell(house, *facts, **options):
    """Each fact is `key=value`. Gives the last outcome."""
    return [house.facts.remember(*fact.split("="), **options).wait() for fact in facts][-1]


def values(house, key, **options):
    return [fact.value for fact in house.facts.get(key, **options)]


def lines(house):
    return {f"{fact.wording}: {fact.value}" for fact in house.facts.list()}


def exported(house):
    return house.read(reads.ExportRecords(user=house.user, vertical="facts")).items


def test_a_fact_is_found_by_name_by_role_and_by_the_keys_that_it_shows(house):
    tell(house, "husband's birthday=2 June", "ilka_school=Birch Lane", "husband=Tariq", "daughter=Ilka")
    assert (values(house, "Tariq's birthday"), values(house, "daughter's school")) == (
        ["2 June"],
        ["Birch Lane"],
    )
    for fact in house.facts.list():
        assert house.facts.get(fact.key) == house.facts.get(fact.wording) == [fact]


@pytest.mark.parametrize("transport", ["redis", "http"])
def test_everything_about_a_person_comes_with_their_contact(house):
    tell(house, "husband=Tariq", "husband's birthday=2 June", "Tariq dislikes=olives", "cat=Miso")
    card = house.contacts.save("Tariq Bell", phones=["555 0107"]).wait().id
    house.contacts.save("Miso Tariq")
    for who in ("my husband", "Tariq", "tariq bell", "partner", "mein Mann"):
        (person,) = house.facts.about(who)
        assert (person.name, person.roles, [each.id for each in person.contacts]) == (
            "Tariq",
            ["husband"],
            [card],
        )
    assert [(fact.about, fact.attribute, fact.wording) for fact in person.facts] == [
        (None, "spouse_name", "husband's name"),
        ("Tariq", "birthday", "husband Tariq's birthday"),
        ("Tariq", "dislikes", "husband Tariq's dislikes"),
    ]
    assert [(found.contact.id, found.ambiguous) for found in house.contacts.find("my husband")] == [
        (card, False)
    ]
    assert [(each.name, each.is_pet, len(each.contacts)) for each in house.facts.people()] == [
        ("Tariq", False, 1),
        ("Miso", True, 0),
    ]
    assert house.facts.about("my aunt") == house.facts.about("Nobody") == house.facts.about("?") == []
    assert house.recall("when is my husband's birthday")[0].text == "husband Tariq's birthday: 2 June"


def test_a_role_finds_only_its_present_holders_contact(house):
    for name, nickname in [
        ("Hedda", "babysitter"),
        ("Ivo Marsh", "Dad"),
        ("Jo Pike", "JP"),
        ("Jo Quill", "JQ"),
    ]:
        house.contacts.save(name, nicknames=[nickname])
    tell(house, "babysitter=Hedda", "brother=Jo", "father's age=70")
    house.facts.end("babysitter")

    def found(query):
        return sorted((match.contact.name, match.ambiguous) for match in house.contacts.find(query))

    assert (found("the babysitter"), found("my old babysitter")) == ([], [("Hedda", False)])
    assert found("my father") == [("Ivo Marsh", False)]
    assert [fact.value for fact in house.facts.about("Ivo")[0].facts] == ["70"]
    assert found("my brother") == [("Jo Pike", True), ("Jo Quill", True)]
    tell(house, "manager=Jo Quill")
    assert (found("my brother"), found("my boss")) == ([("Jo Pike", False)], [("Jo Quill", False)])


@pytest.mark.parametrize("key", ["son's age", "son_age", "Jo's age"])
def test_a_write_that_can_mean_two_people_changes_nothing(house, key):
    tell(house, "son=Jo Pike", "son's age=11", "son=Jo Quill", "Jo Quill's age=4")
    before = exported(house)
    for receipt in (
        house.facts.remember(key, "5"),
        house.facts.correct(key, "5"),
        house.facts.end(key),
        house.facts.forget(key),
    ):
        outcome = receipt.wait()
        assert (outcome.status, outcome.id) == ("rejected", None) and "several people" in outcome.reason
        assert sorted(outcome.look_alikes) == sorted(fact.id for fact in house.facts.get("son"))
    assert exported(house) == before
    # A value that only one of them has says who is meant.
    assert house.facts.correct(key, "12", old="11").wait().status == "superseded"
    assert (values(house, "Jo Pike's age"), values(house, "Jo Quill's age")) == (["12"], ["4"])


def test_a_role_means_its_holder_at_the_time(house):
    tell(house, "boss=Ngaio", at=year(2020))
    tell(house, "boss=Emeka", at=year(2024))
    tell(house, "boss's city=Nelson", at=year(2021))
    tell(house, "boss's city=Enugu", at=year(2025))
    assert (values(house, "Ngaio's city"), values(house, "boss's city")) == (["Nelson"], ["Enugu"])
    assert values(house, "boss's city", as_of=year(2022)) == ["Nelson"]
    assert [(p.name, p.roles, p.past_roles) for p in house.facts.people()] == [
        ("Emeka", ["manager"], []),
        ("Ngaio", [], ["manager"]),
    ]
    assert "former manager Ngaio's city: Nelson" in lines(house)


def test_late_news_of_a_holder_takes_the_facts_of_their_time(house):
    tell(house, "boss's city=Nelson", at=year(2021))
    tell(house, "boss=Emeka", at=year(2024))
    tell(house, "boss=Ngaio", at=year(2020))
    assert (values(house, "Ngaio's city"), values(house, "Emeka's city")) == (["Nelson"], [])
    tell(house, "boss's age=50", at=year(2026))
    tell(house, "boss=Wiremu", at=year(2025))
    assert (values(house, "Wiremu's age"), values(house, "Emeka's age")) == (["50"], [])


def test_a_role_that_is_held_for_a_while_comes_back(house):
    tell(house, "boss=Ngaio", "boss's city=Nelson")
    tell(house, "boss=Emeka", until=days_on(5))
    tell(house, "boss's city=Enugu")
    assert values(house, "boss's city") == values(house, "Emeka's city") == ["Enugu"]
    assert values(house, "boss's city", as_of=days_on(6)) == ["Nelson"]


def test_two_sets_of_facts_meet_under_the_rule_when_they_turn_out_to_be_one_persons(house):
    tell(
        house, "wife's city=Accra", "Ama's city=Tema", "wife's allergy=figs", "Ama's allergy=Figs", "wife=Ama"
    )
    assert lines(house) == {"wife's name: Ama", "wife Ama's city: Tema", "wife Ama's allergy: Figs"}
    assert [fact.value for fact in house.facts.history("wife's city")] == ["Accra"]


def test_a_corrected_name_takes_the_facts_of_the_role_with_it(house):
    tell(house, "daughter=Yara", "Yara's age=6", "son=Akki", "son's age=11", "son=Ren")
    house.facts.correct("son", "Aki", old="Akki")
    assert (values(house, "Aki's age"), values(house, "Ren's age")) == (["11"], [])
    assert [person.name for person in house.facts.people()] == ["Yara", "Aki", "Ren"]


def test_a_forgotten_name_leaves_no_trace_and_its_facts_go_to_nobody_else(house):
    tell(house, "wife=Ama", "wife's city=Accra", "son=Aki", "son's age=11", "son=Ren")
    tell(house, "boss=Ngaio", "boss's city=Nelson", "boss=Emeka Obi", "boss's age=50", "Emeka's city=Enugu")
    for forgotten in [("wife",), ("son", "Aki"), ("boss",)]:
        house.facts.forget(*forgotten)
    assert lines(house) == {
        "wife's city: Accra",
        "son name: Ren",
        "other son's age: 11",
        "former manager's city: Nelson",
        "manager's age: 50",
        "manager's city: Enugu",
    }
    stored = json.dumps(exported(house)).casefold()
    assert [name for name in ("ama", "aki", "ngaio", "emeka", "obi") if name in stored] == []
    assert (values(house, "son's age"), values(house, "boss's city")) == ([], ["Enugu"])


def test_people_come_back_from_an_export(house, running_house, user):
    tell(
        house,
        "boss=Ngaio",
        "boss's city=Nelson",
        "boss=Emeka",
        "brother=Jo",
        "dentist=Jo",
        "dentist's age=60",
    )
    tell(house, "son=Aki", "son's age=11", "son=Ren", "kids' school=Elm", "aunt's city=Bath", "Ilka's age=3")
    other = running_house.client(f"{user}-restored")
    for _ in range(2):
        for record in exported(house):
            other.submit(RestoreFact(user=other.user, record=record))
        assert lines(other) == lines(house)
    assert [values(other, key) for key in ("boss's city", "brother's age", "Aki's age")] == [[], [], ["11"]]


@pytest.mark.parametrize(
    ("key", "wrong", "right"),
    [("wife", "Nor", "Noor"), ("boss", "Shivon", "Siobhan"), ("wife's name", "Ama", "Noor")],
)
def test_a_misheard_name_is_one_person_once_it_is_corrected(house, key, wrong, right):
    tell(house, f"{key}={wrong}", f"{wrong}'s birthday=9 April")
    house.facts.correct(key, right)
    assert [person.name for person in house.facts.people()] == [right]
    assert values(house, f"{right}'s birthday") == ["9 April"]


def test_the_wrong_holder_of_a_role_keeps_what_was_said_of_them_by_name(house):
    tell(house, "boss=Ngaio", "Ngaio's city=Nelson")
    house.facts.correct("boss", "Emeka")
    assert (values(house, "Ngaio's city"), values(house, "Emeka's city")) == (["Nelson"], [])


@pytest.mark.parametrize("role", ["wife", "doctor", "dog"])
def test_a_forgotten_name_leaves_the_keys_that_held_it(house, running_house, role):
    talking = House(house.user, conversation="c", settings=running_house.settings)
    talking.facts.remember("Ysolde's city", "Bath").wait()
    talking.facts.remember(f"{role}'s name", "Ysolde").wait()
    tell(house, "Ysolde's employer=Quill", "ysolde_phone=0470 12 34 56", "Ysolde's breed=collie")
    house.facts.forget(f"{role}'s name")
    assert "ysolde" not in json.dumps(exported(house)).casefold()
    assert "Ysolde" not in house.profile() + house.context("where does Ysolde work")
    assert (len(lines(house)), values(house, f"{role}'s employer")) == (4, ["Quill"])


def test_a_forgotten_name_leaves_the_users_own_keys_unless_it_is_a_word_there(house):
    tell(house, "wife=Ysolde", "dog=Max", "money owed to Ysolde=40 euros", "max weight=80 kg")
    house.facts.forget("wife")
    house.facts.forget("dog")
    assert "ysolde" not in json.dumps(exported(house)).casefold()
    assert (values(house, "money owed to wife"), values(house, "max weight")) == (["40 euros"], ["80 kg"])


@pytest.mark.parametrize(("key", "wrong", "right"), [("wife", "Nor", "Noor"), ("boss", "Ngaio", "Emeka")])
def test_a_renamed_person_is_found_by_what_they_were_called_and_by_their_facts(house, key, wrong, right):
    naming, birthday = tell(house, f"{key}={wrong}").id, tell(house, f"{key}'s birthday=9 April").id
    (before,) = house.facts.people()
    house.facts.correct(key, right)
    for who in (before.wording, naming, birthday):
        assert [person.name for person in house.facts.about(who)] == [right]
    house.facts.forget(key)
    assert house.facts.about(before.wording) == house.facts.about(naming) == []


def test_everyone_is_found_by_their_wording(house):
    tell(house, "son=Aki", "son's age=11", "son=Ren", "boss=Ngaio", "boss's city=Nelson", "boss=Emeka")
    tell(house, "aunt's city=Bath", "Ilka's age=3")
    house.facts.forget("son", "Aki")
    house.facts.forget("boss", "Ngaio")
    everyone = house.facts.people()
    assert {"other son", "former manager", "aunt", "Ilka"} < {person.wording for person in everyone}
    assert [person for person in everyone if person not in house.facts.about(person.wording)] == []


def test_people_are_filtered_whatever_the_case_or_accents(house):
    tell(house, "sister=Zoë", "brother=Zoltan")
    found = {
        text: [each.name for each in house.facts.people(contains=text)] for text in ("ZOE", "zó", "broth")
    }
    assert found == {"ZOE": ["Zoë"], "zó": ["Zoë", "Zoltan"], "broth": ["Zoltan"]}


@pytest.mark.parametrize(("word", "role"), [("Oma", "grandmother"), ("nonno", "grandfather")])
def test_a_word_for_a_role_is_one_to_the_facts_the_prompt_and_the_learner(house, word, role):
    tell(house, f"{word}'s birthday=2 June", f"{role}=Kim", "birthday=9 April")
    assert values(house, "Kim's birthday") == values(house, f"{role}'s birthday") == ["2 June"]
    assert [(person.name, person.roles) for person in house.facts.about(word)] == [("Kim", [role])]

    asked = f"when is {word}'s birthday?"
    assert house.why(asked).people == ["kim", role]
    assert "2 June" in house.context(asked) and "9 April" not in house.context(asked)

    house.observe([{"role": "user", "content": f"My {word} is allergic to penicillin."}]).wait(120)
    assert (values(house, "Kim's allergy"), values(house, "allergy")) == (["penicillin"], [])
