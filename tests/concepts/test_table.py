import pytest

from concepts import shipped
from concepts.dictionary import is_word
from concepts.table import TableError, load_table, with_alias, with_concept
from concepts.table_file import LANGUAGES
from memhouse.errors import InvalidInput
from memhouse.results import Rule


def test_the_shipped_table_is_wide_and_in_six_languages():
    assert len(load_table().concepts) >= 300
    assert [entry.key for entry in shipped.entries() if not all(map(entry.aliases.get, LANGUAGES))] == []


def test_rules_follow_what_a_mistake_costs():
    concepts = load_table().concepts
    for key in ("allergy", "food_allergy", "medication", "medical_condition"):
        assert (concepts[key].rule, concepts[key].fades) == (Rule.COEXIST, False)
    assert {concepts[key].rule for key in ("city", "address", "employer", "name")} == {Rule.SUPERSEDE}
    assert {concepts[key].rule for key in ("hobby", "email")} == {Rule.COEXIST}
    assert concepts["birthday"].rule is Rule.IMMUTABLE
    assert not any(concept.fades for concept in concepts.values() if concept.rule is Rule.IMMUTABLE)


def test_the_dictionaries_can_be_bisected():
    """They are read in a layout that pyspellchecker does not promise."""
    words = {"en": "zygote", "es": "árbol", "de": "zwölf", "fr": "abaissa", "pt": "maçã", "it": "città"}
    for language, word in words.items():
        assert is_word("a", language)
        assert is_word(word, language)
        assert not any(is_word(other, language) for other in ("", word + "qx", "住所"))


def test_an_operator_adds_concepts_and_aliases(matcher_for):
    matcher = matcher_for(
        a="kite_size:\n  rule: coexist\n  type: quantity\n  fades: false\n  aliases: [sail area, no]\n",
        b="kite_size: {de: [Drachengröße]}\ncity: {aliases: [住所, 🏙]}",
    )
    for key in ("kite size", "my sail areas", "no", "Drachengroesse"):
        match = matcher.resolve(key)
        assert (match.key, match.rule, match.value_type, match.fades) == (
            "kite_size",
            "coexist",
            "quantity",
            False,
        )
    assert matcher.resolve("住所").key == matcher.resolve("🏙").key == "city"
    assert matcher.resolve("son's sail area").key == "son_kite_size"
    assert "kite_size" not in load_table().concepts


@pytest.mark.parametrize(
    "alias", ["Stomping Grounds", "wife's DOB", "Lieblingsplanet", "where I hang my hat"]
)
def test_an_alias_also_claims_the_key_that_its_facts_were_filed_under(matcher, matcher_for, alias):
    filed_under = matcher.resolve(alias).key
    assert matcher_for(mine=with_alias("", "city", alias)).resolve(filed_under).key == "city"


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("city: [unclosed", "not valid YAML"),
        ("[" * 1000, "not valid YAML"),
        ("kite: \0", "not valid YAML"),
        ("- city", "expected a mapping"),
        ("kite: supersede", "'kite': expected fields"),
        ("kite: {rule: sometimes}", "'kite': unknown rule 'sometimes'"),
        ("kite: {rule: [coexist]}", "'kite': unknown rule"),
        ("kite: {rule: coexist, type: colour}", "'kite': unknown type 'colour'"),
        ("kite:\n  rule: coexist\n  alias: [x]", "line 3, entry 'kite': unknown field 'alias'"),
        ("kite: {rule: coexist, aliases: sail}", "'kite': `aliases` must be a list"),
        ("kite: {rule: coexist, aliases: ['']}", "'kite': `aliases` must be a list"),
        ("kite: {rule: coexist, rule: immutable}", "'kite': `rule` is given twice"),
        ("kite: {rule: coexist}\nkite: {rule: coexist}", "line 2, entry 'kite': it appears twice"),
        ("kite: {aliases: [sail]}", "'kite': there is no such concept"),
        ("Kite Size: {rule: coexist}", "'Kite Size': a concept's key must be"),
        ("kite: {rule: immutable, fades: true}", "'kite': an immutable concept cannot fade"),
        ("kite: {rule: coexist, profile: always}", "'kite': unknown profile 'always'"),
        ("kite: {rule: coexist, examples: 'a [box] kite'}", "'kite': `examples` must be a list"),
        ("kite: {rule: coexist, examples: ['a box kite']}", "value in square brackets"),
        ("kite: {rule: coexist, examples: ['a [ ] kite']}", "value in square brackets"),
        ("kite: {rule: coexist, examples: ['a [[box] kite']}", "value in square brackets"),
        ("city: {rule: coexist}", "'city': it exists with `rule: supersede`"),
        ("city: {aliases: [DOB]}", "'city': 'DOB' is already a name for 'birthday'"),
        ("city: {aliases: [my birthdays]}", "'city': 'my birthdays' is already a name for 'birthday'"),
        ("dob: {rule: coexist}", "'dob': 'dob' is already a name for 'birthday'"),
        (
            "city: {aliases: [patch]}\naddress: {aliases: [Patch]}",
            "'address': 'Patch' is already a name for 'city'",
        ),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_file_is_refused_by_name_and_entry(text, says):
    with pytest.raises(TableError) as raised:
        load_table({"mine.yaml": text})
    assert isinstance(raised.value, InvalidInput)
    assert str(raised.value).startswith("mine.yaml")
    assert says in str(raised.value)


def test_the_fingerprint_follows_the_files_but_not_their_order():
    a, b = {"a": "city: {aliases: [patch]}"}, {"b": "city: {aliases: [turf]}"}
    assert len({load_table(sources).fingerprint for sources in ({}, a, b, a | b)}) == 4
    assert load_table(a | b).fingerprint == load_table(b | a).fingerprint


def test_editing_keeps_the_rest_of_the_file():
    text = "# Ours\ncity:\n  aliases: [patch]\n\n# Sailing\nkite_size:\n  rule: supersede  # one kite\n"
    text = with_concept(with_alias(text, "city", "yes: #1"), "harness", Rule.COEXIST, "text", ["seat belt"])
    assert all(comment in text for comment in ("# Ours", "# Sailing", "# one kite"))
    concepts = load_table({"mine": text}).concepts
    assert concepts["city"].aliases[-2:] == ("patch", "yes: #1")
    assert (concepts["harness"].rule, concepts["harness"].aliases) == (Rule.COEXIST, ("seat belt",))


@pytest.mark.parametrize(
    "text", ["", "# nothing yet", "{address: {aliases: [digs]}}", "city: {en: [turf]}\n...\n"]
)
def test_an_alias_is_added_once_to_a_file_of_any_layout(text):
    edited = with_alias(text, "city", "patch")
    assert with_alias(edited, "city", "patch") == edited
    before, after = (load_table({"mine": source}).concepts for source in (text, edited))
    assert set(after["city"].aliases) == {*before["city"].aliases, "patch"}
    assert after["address"] == before["address"]


def test_a_concept_with_an_unknown_type_is_not_written():
    with pytest.raises(TableError, match="unknown type"):
        with_concept("", "kite", Rule.COEXIST, "colour", [])


def test_a_concept_may_be_in_the_profile_and_have_examples():
    mine = """
plan_tier: {rule: supersede, profile: true, examples: ["we're on the [Business] plan"]}
shoe_size: {profile: true, examples: ["I take a [42]"]}
kite: {rule: coexist}
"""
    edited = with_alias(mine, "plan_tier", "tier of plan")
    concepts = load_table({"a": edited, "b": "plan_tier: {examples: ['[Pro] since May']}"}).concepts
    assert [
        (concepts[key].profile, concepts[key].examples) for key in ("plan_tier", "shoe_size", "kite")
    ] == [
        (True, ("we're on the [Business] plan", "[Pro] since May")),
        (True, ("I take a [42]",)),
        (False, ()),
    ]
