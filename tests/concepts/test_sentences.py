"""Every reader of sentences and words gives the same answer."""

import pytest

from concepts.language import quotes
from concepts.language.doses import without_dose
from concepts.language.sentences import clauses, phrases, sentence_at, sentences, without_remark
from concepts.language.stems import value_stems
from concepts.language.words import plural, singulars
from memory.search import pieces

FILLER = "The rest of this note only makes it long enough to be cut. " * 12


@pytest.mark.parametrize(
    ("first", "value"),
    [
        ("For my knees I have long been seeing Dr. Okafor at the clinic.", "Okafor"),
        ("All of my mornings begin with a run at 6 a.m. in Stanley Park.", "Stanley Park"),
        ("Since the spring the whole family has lived on Memorial Dr.", "Memorial Dr."),
        ("The release that our servers are all running is 3.5 of Kestrel!", "Kestrel"),
    ],
)
def test_a_sentence_ends_at_the_same_place_for_every_caller(first, value):
    text = f"{first} We like it."
    start = text.index(value)
    assert sentences(text) == [first, "We like it."]
    assert sentence_at(text, start) == (0, first)
    assert clauses(text) == [f"{first} ", "We like it."]
    assert quotes.without_clauses(text, [value], []) == "We like it."
    assert pieces.sentences(f"{text} {FILLER}")[0] == (0, len(first))
    assert quotes.quote_of(f"{first}\nWe like it.", start, start + len(value), []).rstrip(".") == first[:-1]


def test_clauses_and_phrases():
    text = "I quit, and we moved; so be it (really). 好。次"
    assert clauses(text) == ["I quit, ", "and we moved; ", "so be it (really). ", "好。", "次"]
    assert phrases("Stopped: 2.5 mg (too strong) because of cramps.") == [
        *("Stopped", "2.5 mg", "too strong", "because of cramps")
    ]


@pytest.mark.parametrize(
    ("value", "name"),
    [
        ("kiwi (throat swells)", "kiwi"),
        ("Volvo - the blue one", "Volvo"),
        ("vitamin D 1,000 IU, daily", "vitamin D 1,000 IU"),
        ("standup at 9:30: never late", "standup at 9:30"),
        ("https://example.org", "https://example.org"),
    ],
)
def test_a_value_loses_its_remark(value, name):
    assert without_remark(value) == name


@pytest.mark.parametrize(
    ("one", "other", "is_same"),
    [
        ("Zoë's cafés", "the zoe cafe", True),
        ("running", "ran", True),
        ("ramipril 5mg", "Ramipril 5 mg", True),
        ("a vitamin", "vitamin A", False),
        ("C++", "C#", False),
        ("no sugar", "sugar", False),
    ],
)
def test_the_stems_of_values(one, other, is_same):
    assert (value_stems(one) == value_stems(other)) is is_same


@pytest.mark.parametrize(
    "pair", ["nanny nannies", "boy boys", "coach coaches", "boss bosses", "niece nieces"]
)
def test_plurals_go_both_ways(pair):
    one, many = pair.split()
    assert plural(one) == many
    assert one in singulars(many)


@pytest.mark.parametrize(
    ("value", "medicine"),
    [
        ("naproxen, 250 mg twice daily", "naproxen"),
        ("vitamin B12 1000mcg", "vitamin B12"),
        ("insulin 8 units", "insulin"),
        ("ibuprofen 2 tablets", "ibuprofen"),
        ("omega 3 fish oil", "omega 3 fish oil"),
    ],
)
def test_a_medicine_loses_its_dose(value, medicine):
    assert without_dose(value) == medicine
