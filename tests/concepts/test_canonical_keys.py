"""A key that the matcher gives out must file as itself, or a fact could not be read back by its own key."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from concepts.english import english
from concepts.filing import file_key
from concepts.shipped import word_classes
from concepts.table import load_table
from concepts.translation import languages

GRAMMAR = "my the user 's of for in to I am is do not what where when who how many no number s a and or 2"


def one_of(words):
    """Far quicker than `sampled_from` for thousands of words."""
    words = sorted(words)
    return st.integers(0, len(words) - 1).map(words.__getitem__)


WORDS = st.one_of(
    one_of(GRAMMAR.split()),
    one_of(english().qualifiers | english().aspects | english().verbs | english().light_verbs),
    one_of(english().vocabulary),
    one_of({word for language in languages() for word in language.vocabulary}),
    st.text("aeinrst", min_size=1, max_size=8),
)
PHRASES = st.builds(str.join, st.sampled_from([" ", "_", "-"]), st.lists(WORDS, min_size=1, max_size=7))
NAMES = one_of(word_classes("names")["also_words"] | {"Ingrid", "Samir Haddad", "tutur", "Nefew"})
KEYS = st.one_of(PHRASES, st.builds("{}'s {}".format, NAMES, PHRASES), st.text(st.characters(), max_size=20))


def test_every_concept_and_alias_resolves_to_its_concept(matcher):
    for concept in matcher.table.concepts.values():
        for name in (concept.key, *concept.aliases):
            match = matcher.resolve(name)
            assert (match.key, match.rule, match.matched) == (concept.key, concept.rule, True), name


@settings(max_examples=200, deadline=None, derandomize=True)
@given(key=KEYS)
@example(key="")
@example(key="Samir Haddad's abbigliamento abbigliamento 's")
@example(key="\ud800")
@example(key="İ" * 2000)
def test_a_resolved_key_resolves_to_itself_under_the_same_rule(matcher, key):
    first = matcher.resolve(key)
    again = matcher.resolve(first.key)
    assert first.key.encode()
    assert (again.key, again.rule, again.value_type) == (first.key, first.rule, first.value_type)


@settings(max_examples=600, deadline=None, derandomize=True)
@given(key=KEYS)
def test_filing_settles(key):
    """The same property without the model, which makes room for more examples."""
    table = load_table()
    filed = file_key(table, key).key
    assert file_key(table, filed).key == filed


@pytest.mark.parametrize("name", ["samir_haddad", "haddad", "li_newson", "amy_goodson", "joe_sonntag"])
def test_a_surname_is_not_repaired_into_other_words(matcher, name):
    assert matcher.resolve(f"{name}_birthday").key == f"{name}_birthday"


@pytest.mark.parametrize(
    ("slip", "meant"),
    [
        ("mydad birthday", "father birthday"),
        ("bestfriend city", "best friend city"),
        ("noor adress", "noor address"),
    ],
)
def test_slips_beside_a_name_or_a_role_are_still_repaired(matcher, slip, meant):
    assert matcher.resolve(slip).key == matcher.resolve(meant).key
