import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from memory.search.terms import query_terms, text_terms


@pytest.mark.parametrize(
    ("stored", "asked"),
    [
        ("Zoë Lindström", "zoe LINDSTROM"),
        (unicodedata.normalize("NFD", "Zoë Lindström"), "Zoë"),
        ("Søren from Łódź", "Soren Lodz"),
        ("Hauptstraße", "HAUPTSTRASSE"),
        ("İzmir", "izmir"),
        ("Ελλάδα", "ΕΛΛΑΔΑ"),
        ("O’Dalaigh-Ruiz", "o'dalaigh"),
        ("O'Dalaigh-Ruiz", "Dalaigh"),
        ("tea\ncoffee—cocoa", "coffee"),
        ("Maren's bicycles", "Maren bicycle"),
        ("She bought a kiln", "what did she buy"),
        ("毎週火曜日に陶芸教室へ通う", "陶芸"),
        ("我的猫叫小白", "猫"),
        ("서울에서 살아요", "서울"),
        ("ฉันชอบกาแฟมาก", "กาแฟ"),
        ("新しいiPhoneを買った", "iphone"),
        ("ｶﾞｽ", "ガス"),
        ("co\u00adoperate", "cooperate"),
        ("plays 🎸", "🎸"),
    ],
)
def test_a_query_meets_its_text(stored, asked):
    assert query_terms(asked)
    assert set(query_terms(asked)) <= set(text_terms(stored))


@pytest.mark.parametrize(("one", "other"), [("C++", "C#"), ("C++", "C"), ("ガス", "カス"), ("कम", "काम")])
def test_different_words_stay_different(one, other):
    assert not set(text_terms(one)) & set(text_terms(other))


@pytest.mark.parametrize("query", ["", "-", '@ " | *', "what is it", "who am I"])
def test_some_queries_have_no_terms(query):
    assert query_terms(query) == []


@given(st.text())
def test_any_text_is_found_by_itself(text):
    assert set(query_terms(text)) <= set(text_terms(text))
