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


# What is said, in order, and then what each key must answer.
LIVES = {
    "a role, then its name": (
        "husband's birthday=2 June; husband=Tariq; Tariq's employer=Oakline",
        {"Tariq's birthday": ["2 June"], "my husband's employer": ["Oakline"], "spouse's dob": ["2 June"]},
    ),
    "a name, then its role": (
        "Tariq's birthday=2 June; husband's name=Tariq Bell",
        {"husband birthday": ["2 June"], "Tariq Bell's birthday": ["2 June"], "birthday": []},
    ),
    "every spelling of a name": (
        "sister=Zoë; zoe_city=Bergen; Zoë's shoe size=38; ZOE'S ALLERGY=figs; zoes birthday=1 May",
        {
            "sister's city": ["Bergen"],
            "sister shoe size": ["38"],
            "sister's allergies": ["figs"],
            "birthday of Zoë": ["1 May"],
            "where does Zoe live": ["Bergen"],
        },
    ),
    "a bare name before it is known": (
        "ilka_school=Birch Lane; Ilka fears=moths; daughter=Ilka",
        {"daughter's school": ["Birch Lane"], "daughter's fears": ["moths"]},
    ),
    "a name among remarks": (
        "son=Bartholomew (Barty), 9; uncle=Piet, lives in Delft; Barty's age=9; uncle's phone=555 0101",
        {"son's age": ["9"], "Piet's phone": ["555 0101"], "Delft's phone": []},
    ),
    "a role that passes on": (
        "boss=Ngaio; boss's birthday=4 July; manager=Emeka; boss's birthday=8 March",
        {"Ngaio's birthday": ["4 July"], "boss's birthday": ["8 March"], "old boss's birthday": ["4 July"]},
    ),
    "a new holder is not the unnamed one before": (
        "landlord's phone=555 0102; new landlord=Mr Osei",
        {"landlord's phone": [], "Mr Osei's phone": []},
    ),
    "a second holder": (
        "son's name=Aki; son's age=11; son's name=Ren; Ren's age=4",
        {"Aki's age": ["11"], "Ren's age": ["4"], "son's age": ["11", "4"], "kid's age": ["11", "4"]},
    ),
    "two holders in one value": (
        "daughters=Yara and Lumi; Yara's age=6; Lumi's age=3",
        {"daughter's age": ["6", "3"], "daughter Lumi's age": ["3"]},
    ),
    "a wider role": (
        "daughter=Yara; child's school=Elm; pet's weight=4 kg; cat=Miso",
        {"Yara's school": ["Elm"], "Miso's weight": ["4 kg"], "son's school": []},
    ),
    "all holders at once": (
        "sons=Aki and Ren; kids' school=Elm",
        {"kids' school": ["Elm"], "Aki's school": []},
    ),
    "a longer name for the same holder": (
        "wife=Ama; wife's birthday=5 May; wife's name=Ama Boateng",
        {"wife's birthday": ["5 May"], "Ama Boateng's birthday": ["5 May"], "Ama's birthday": ["5 May"]},
    ),
    "look-alike names": (
        "wife=Anna; wife's age=40; Ana's age=12; Annie's age=3; Anna Kowal's age=71; Hanna's age=9",
        {"wife's age": ["40"], "Anna's age": ["40"], "Ana's age": ["12"], "Anna Kowal's age": ["71"]},
    ),
    "namesakes in two roles": (
        "brother=Jo; dentist=Jo; brother's phone=555 0103; dentist's phone=555 0104",
        {"brother's phone": ["555 0103"], "dentist Jo's phone": ["555 0104"]},
    ),
    "a whole name in two roles": (
        "best friend=Kofi Annor; accountant=Kofi Annor; accountant's email=k@example.org",
        {"best friend's email": ["k@example.org"], "Kofi's email": ["k@example.org"]},
    ),
    "a surname": (
        "wife=Ama Boateng; dentist=Ruth Lindqvist; Dr Lindqvist's phone=555 0105; Mr Boateng's age=80",
        {"dentist's phone": ["555 0105"], "wife's age": []},
    ),
    "a pet": (
        "dog's breed=whippet; dog=Pickle; Pickle's age=3; pickle_vet=Northside",
        {"Pickle's breed": ["whippet"], "dog's age": ["3"], "dog breed": ["whippet"], "vet": []},
    ),
    "a name that is a word": (
        "dog=Max; Max's weight=30 kg; max weight=120 kg; max_birthday=3 March; Nick's name=Nicholas Orr",
        {"dog's weight": ["30 kg"], "max weight": ["120 kg"], "dog's birthday": ["3 March"], "nickname": []},
    ),
    "likes and dislikes": (
        "Ilka dislikes=celery; Ilka likes=kites; niece=Ilka; dislikes=opera",
        {"niece's dislikes": ["celery"], "what Ilka likes": ["kites"], "dislikes": ["opera"]},
    ),
    "the user's own, though a role is in it": (
        "dentist=Dr Aalto; dentist appointment=Tuesday; dog=Pickle; pet peeve=slurping; dentist=Dr Brandt",
        {"dentist appointment": ["Tuesday"], "Pickle's peeve": [], "pet peeve": ["slurping"]},
    ),
    "a role in another language": (
        "wife=Ama; Geburtstag meiner Frau=5 May",
        {"Ama's birthday": ["5 May"]},
    ),
    "a role that the table lacks": (
        "piano teacher=Mrs Varga; piano teacher's phone=555 0106; team lead=Priya; Priya's city=Pune",
        {"Mrs Varga's phone": ["555 0106"], "team lead's city": ["Pune"]},
    ),
    "a past value of a person": (
        "wife=Ama; Ama's employer=Oakline; wife's former employer=Pinecroft; Ama's new employer=Quill",
        {"wife's employer": ["Quill"], "Ama's previous employer": ["Pinecroft", "Oakline"]},
    ),
    "a former holder": (
        "ex-husband=Lars; husband=Tariq; ex-husband's city=Malmö",
        {"Lars's city": ["Malmö"], "husband's city": [], "husband": ["Tariq"]},
    ),
    "a name in another script": (
        "mother=Надежда; mother's city=Riga; friend=美咲; 美咲's birthday=7 July",
        {"Надежда's city": ["Riga"], "friend's birthday": ["7 July"]},
    ),
    "a name typed in lower case": (
        "girlfriend=siobhan o'neill; Siobhan's birthday=9 May; cat's name=biscuit; Biscuit's age=2",
        {"girlfriend's birthday": ["9 May"], "partner's birthday": ["9 May"], "cat's age": ["2"]},
    ),
    "a value that is no name": (
        "dog=Golden retriever; dog's name=Pickle; dog's age=3; brother=Lives in Oslo; brother's age=30",
        {"Pickle's age": ["3"], "brother's age": ["30"], "Oslo's age": []},
    ),
}


@pytest.mark.parametrize(("said", "answers"), LIVES.values(), ids=LIVES)
def test_each_key_answers_for_the_person_that_it_means(house, said, answers):
    tell(house, *said.split("; "))
    assert {key: values(house, key) for key in answers} == answers
    for fact in house.facts.list():
        assert fact.id in [each.id for each in house.facts.get(fact.key)]
        assert fact.id in [each.id for each in house.facts.get(fact.wording)]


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
