"""Which person a key means, whether it calls them by name or by role."""

import pytest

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
def test_each_key_answers_for_the_person_that_it_means(facts, said, answers):
    facts.tell(*said.split("; "))
    assert {key: facts.values(key) for key in answers} == answers
    for fact in (each for each in facts.shown().values() if each.state == "live"):
        assert fact.id in [each.id for each in facts.get(fact.key)]
        assert fact.id in [each.id for each in facts.get(fact.wording)]


@pytest.mark.parametrize("keys", [("wife's", "Ama's"), ("Ama's", "wife's")])
def test_the_later_dose_ends_the_earlier_when_two_sets_of_facts_turn_out_to_be_one_persons(facts, keys):
    earlier, later = (f"{owner} medication" for owner in keys)
    facts.tell(f"{earlier}=sertraline 50 mg", f"{earlier}=warfarin 3 mg", f"{later}=sertraline 100 mg")
    facts.write("facts.remember", key=earlier, value="warfarin 1 mg", keep_both=True)
    facts.tell("wife=Ama")
    assert facts.values("wife's medication") == ["warfarin 3 mg", "sertraline 100 mg", "warfarin 1 mg"]
