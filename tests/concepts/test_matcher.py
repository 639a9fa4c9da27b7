import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from benchmarks.keys import is_merged, read_pairs
from concepts.matcher import Matcher
from concepts.table import load_table
from concepts.values import ValueType
from memhouse.local.settings import Settings
from memhouse.results import Rule

PAIRS = Path(__file__).parents[2] / "benchmarks" / "data" / "keys"


@pytest.mark.parametrize(
    ("written", "key", "how"),
    [
        ("DOB", "birthday", "alias"),
        ("dateOfBirth", "birthday", "alias"),
        ("ZIP-Code", "postal_code", "wording"),
        ("bloodtype", "blood_type", "alias"),
        ("Koerpergroesse", "height", "alias"),
        ("user_name", "name", "wording"),
        ("username", "username", "alias"),
        ("my favourite colours", "favorite_color", "wording"),
        ("primary_email_address", "email", "wording"),
        ("size of my ring", "ring_size", "wording"),
        ("numChildren", "number_of_children", "wording"),
        ("where do I live", "city", "question"),
        ("when was I born?", "birthday", "question"),
        ("what can't I eat", "dietary_restriction", "question"),
        ("who do I work for", "employer", "question"),
        ("where does the user work", "employer", "question"),
        ("what is the user's name", "name", "question"),
        ("which season do I like best", "favorite_season", "question"),
        ("mi dirección actual", "address", "translation"),
        ("quanti figli ho", "number_of_children", "translation"),
        ("hieght", "height", "typo"),
        ("wieght", "weight", "typo"),
        ("fecha de nacimeinto", "birthday", "typo"),
        ("size_shoe", "shoe_size", "embedding"),
        ("top podcast", "favorite_podcast", "embedding"),
        ("health.allergies", "allergy", "embedding"),
        ("job_or_profession", "occupation", "embedding"),
        ("user_data.metadata/tz", "timezone", "alias"),
        ("profile.name", "name", "alias"),
        ("aktuelle Position", "job_title", "translation"),
        ("salary_usd", "salary", "wording"),
    ],
)
def test_a_key_finds_its_concept_and_says_how(matcher, written, key, how):
    match = matcher.resolve(written)
    assert (match.key, match.how, match.matched) == (key, how, True)


@pytest.mark.parametrize(
    ("key", "spellings"),
    [
        ("wife_birthday", ["wife's birthday", "wife_dob", "birthday_wife", "Geburtstag meiner Frau"]),
        ("wife_employer", ["wife's company", "where my wife works", "employeur de ma femme"]),
        ("wife_allergy", ["wife's allergies", "what is my wife allergic to"]),
        ("maren_birthday", ["Maren's DOB", "maren_date_of_birth"]),
        ("bike_lock_code", ["bicycle lock combination", "code for my bike lock", "Fahrradschlosscode"]),
        ("favorite_dinosaur", ["FavouriteDinosaurs", "favorite dinosuar", "dinosaurio favorito"]),
        ("cat_count", ["number of cats", "how many cats I have", "número de gatos"]),
        ("disliked_movie", ["films I don't like", "movie_dislikes", "películas que no me gustan"]),
        ("vitamin_b12_dosage", ["Vitamin B12 dose"]),
    ],
)
def test_keys_outside_the_table_merge_among_themselves(matcher, key, spellings):
    for match in map(matcher.resolve, spellings):
        assert (match.key, match.matched) == (key, False)


@pytest.mark.parametrize(
    "keys",
    [
        ["birthday", "wife's birthday", "husband's birthday", "birthplace", "birthday gift"],
        ["address", "previous address", "work address", "city", "Mai's address", "ip address"],
        ["wife's previous address", "ex-wife's address"],
        ["mother's sister", "sister's mother"],
        ["email", "Mia's email", "mia_email_signature", "to_email"],
        ["dog's name", "Doug's name"],
        ["Andrea's age", "Andreas's age"],
        ["employer", "employee", "job title", "where I worked", "who I work with", "company location"],
        ["job title", "position I play"],
        ["phone number", "number of phones", "what phone I have"],
        ["move-in date", "move-out date"],
        ["favorite food", "least favorite food", "foods I like"],
        ["diet", "meal plan"],
        ["sports team", "team sport", "support team"],
        ["doctor", "doctor's note"],
        ["gym", "gym notes"],
        ["Max's weight", "max weight", "weight"],
        ["Nick's name", "nickname", "name"],
        ["Bill's address", "bill address"],
        ["spice preference", "favorite spice"],
        ["native language", "mother's language"],
        ["commute", "commute minutes"],
        ["children", "amount of children"],
        ["config.path", "data.path"],
        ["preferred name", "favorite name"],
        ["height", "weight", "eight"],
        ["locker 4", "locker 5", "locker 45", "locker 4 5", "locker -4", "locker"],
        ["C++ level", "C# level", "C level"],
        ["vitamin A dose", "vitamin D dose", "vitamin dose"],
        ["住所", "誕生日", "かき", "かぎ", "काम", "कम", "bà", "ba"],
        ["🎂", "🎉", "???", "!!!", "_", "-", "my", "user"],
    ],
)
def test_different_attributes_stay_apart(matcher, keys):
    filed = [matcher.resolve(key).full_key for key in keys]
    assert all(filed)
    assert len(set(filed)) == len(keys), filed


@pytest.mark.parametrize(
    ("key", "rule", "value_type", "fades", "nearest"),
    [
        ("son's allergy", Rule.COEXIST, ValueType.TEXT, False, "allergy"),
        ("allergy to nuts", Rule.COEXIST, ValueType.TEXT, False, "allergy"),
        ("alergia de Maren", Rule.COEXIST, ValueType.TEXT, False, "allergy"),
        ("son's birthday", Rule.SUPERSEDE, ValueType.DATE, False, "birthday"),
        ("sister's city", Rule.SUPERSEDE, ValueType.PLACE, True, "city"),
        ("sister's phone", Rule.COEXIST, ValueType.PHONE, True, "phone"),
        ("what does my wife like", Rule.COEXIST, ValueType.TEXT, True, "likes"),
    ],
)
def test_a_qualified_key_takes_its_concepts_rule_but_never_immutability(
    matcher, key, rule, value_type, fades, nearest
):
    match = matcher.resolve(key)
    assert (match.matched, match.how, match.nearest) == (False, "qualified", nearest)
    assert (match.rule, match.value_type, match.fades) == (rule, value_type, fades)


@pytest.mark.parametrize(
    ("written", "key", "past"),
    [
        ("new address", "address", False),
        ("current employer", "employer", False),
        ("former home address", "address", True),
        ("ancienne adresse", "address", True),
        ("worked_at", "employer", True),
        ("wife's old address", "wife_address", True),
        ("Max's old address", "max's_address", True),
        ("ex-wife's address", "previous_wife_address", False),
        ("old friends", "previous_friend", False),
    ],
)
def test_a_word_of_time_names_the_present_value_or_a_past_one(matcher, written, key, past):
    match = matcher.resolve(written)
    assert (match.key, match.past) == (key, past)
    assert matcher.resolve(match.full_key).full_key == match.full_key


@pytest.mark.parametrize(
    ("written", "owner", "attribute"),
    [
        ("Max's weight", "max", "weight"),
        ("max weight", None, "max_weight"),
        ("max_birthday", "max", "birthday"),
        ("Nick's name", "nick", "name"),
        ("Ingrid dislikes", "ingrid", "dislikes"),
        ("Tomasz hates", "tomasz", "dislikes"),
        ("Samir Haddad’s employer", "samir_haddad", "employer"),
        ("best friend's birthday", "best_friend", "birthday"),
        ("wfie's birthday", "wife", "birthday"),
        ("client id", None, "client_id"),
        ("ginger allergy", None, "ginger_allergy"),
    ],
)
def test_a_key_about_someone_keeps_who_and_what(matcher, written, owner, attribute):
    match = matcher.resolve(written)
    assert (match.owner, match.attribute) == (owner, attribute)
    assert matcher.resolve(match.key).key == match.key


@pytest.mark.parametrize(
    "key", ["todo", "note", "errand", "vet appointment", "films watched", "things to fix", "packing list"]
)
def test_a_key_that_names_a_collection_coexists(matcher, key):
    assert matcher.resolve(key).rule == Rule.COEXIST


def test_a_plural_or_a_preference_is_written_as_a_list(matcher):
    lists = ["side effects", "favorite films", "pillow preference", "wife's cars", "upcoming appointment"]
    single = ["side effect", "next appointment", "work hours", "pronouns", "hours worked", "number of cats"]
    single += ["seat preference", "boiler settings", "where my wife works"]
    assert [key for key in lists + single if matcher.resolve(key).listed] == lists
    assert {matcher.resolve(key).rule for key in single} == {Rule.SUPERSEDE}


def test_an_unknown_key_supersedes_and_reports_its_nearest_concept(matcher):
    match = matcher.resolve("Boiler Service Date")
    assert (match.key, match.rule, match.value_type) == (
        "boiler_service_date",
        Rule.SUPERSEDE,
        ValueType.DATE,
    )
    assert (match.matched, match.how) == (False, "unknown")
    assert match.nearest in matcher.table.concepts
    assert 0 < match.score < 1


def test_aliases_and_sentences_need_no_model():
    def no_model(texts):
        raise AssertionError("embedded")

    matcher = Matcher(load_table(), no_model)
    assert matcher.resolve("my date of birth").key == "birthday"
    assert not matcher.resolve(
        "please remind me what we said last week about my birthday and the trip " * 200
    ).matched


def test_cached_vectors_are_reused_and_only_additions_are_embedded(matcher, embed):
    embedded = []

    def counting(texts):
        embedded.extend(texts)
        return embed(texts)

    table = load_table({"mine.yaml": "kite_size: {rule: supersede}"})
    Matcher(table, counting, Settings.from_env().cache / "concepts").warm()
    assert embedded == ["kite size"]


def test_damaged_vectors_are_written_anew(matcher, embed, tmp_path):
    folder = shutil.copytree(Settings.from_env().cache / "concepts", tmp_path / "concepts")
    for path in folder.glob("*.npy"):
        path.write_bytes(path.read_bytes()[:100])
    batches = []

    def one_vector_for_all(texts):  # Embedding the whole table again would take seconds.
        batches.append(len(texts))
        return embed(texts[:1]).repeat(len(texts), axis=0)

    for _ in range(2):
        Matcher(load_table(), one_vector_for_all, folder).warm()
    assert len(batches) == 1


def test_answers_do_not_depend_on_order_or_thread(matcher, matcher_for):
    keys = [pair.b for pair in read_pairs(PAIRS / "round1.jsonl")][::3]
    with ThreadPoolExecutor(4) as pool:
        backwards = list(pool.map(matcher_for().resolve, reversed(keys)))
    assert backwards[::-1] == [matcher.resolve(key) for key in keys]


def test_the_benchmark_pairs_merge_widely_and_never_wrongly(matcher):
    pairs = [pair for path in sorted(PAIRS.glob("*.jsonl")) for pair in read_pairs(path)]
    assert [pair for pair in pairs if not pair.same and is_merged(matcher, pair)] == []
    same = [pair for pair in pairs if pair.same]
    assert sum(is_merged(matcher, pair) for pair in same) / len(same) >= 0.85
