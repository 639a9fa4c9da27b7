import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from concepts.values import Comparison, ValueType, buckets, combine, compare

SAME = [
    ("text", "  Green   TEA", "green tea"),
    ("text", "Zoë", "Zoe\u0308"),
    ("text", 42, "42"),
    ("text", 2.0, 2),
    ("text", 1.5, "1.50"),
    ("text", True, "Yes"),
    ("text", "3 May 1990", "1990-05-03"),
    ("text", "180 cm", "1.80 m"),
    ("text", "7:10 pm", "19:10"),
    ("exact", 1234, "1234"),
    ("date", "1990-05-03", "Thursday, May 3rd, 1990"),
    ("date", "1990-05-03", "the third of May 1990"),
    ("date", "1990-05-21", "May twenty-first, 1990"),
    ("date", "1990-05-03", "3 de mayo de 1990"),
    ("date", "1990-03-03", "3. März 1990"),
    ("date", "1990-08-01", "le 1er août 1990"),
    ("date", "1990-05-03", "03-May-1990"),
    ("date", "1990-05-03", "1990年5月3日"),
    ("date", "1990-05-03", "1990-05-03T00:00:00Z"),
    ("date", "1990-05-03", 19900503),
    ("date", "1990-05-13", "13/05/1990"),
    ("date", "1990-05-13", "5/13/1990"),
    ("date", "1990-05-05", "05/05/1990"),
    ("date", "03/05/1990", "3/5/1990"),
    ("date", "--02-29", "Feb 29"),
    ("date", "2024-03-02T14:30+13:00", "2024-03-02T01:30Z"),
    ("time", "7am", "07:00"),
    ("time", "12 am", "midnight"),
    ("time", "22h30", "10:30 p.m."),
    ("phone", "+1 (415) 555-2671", "+14155552671"),
    ("phone", "+44 (0)20 7946 0958", "0044 20 7946 0958"),
    ("phone", "020 7946 0958", "020-7946-0958"),
    ("email", "Pia@Example.org", "Pia Holt <pia@example.org>"),
    ("url", "https://www.Example.org/pia/", "example.org/pia"),
    ("quantity", "180 cm", "1,80 m"),
    ("quantity", "180cm", "1m80"),
    ("quantity", "180 cm", "5'11\""),
    ("quantity", "70 kg", "154 lbs"),
    ("quantity", "90 min", "1.5 hours"),
    ("quantity", "EU 42", "42 EU"),
    ("quantity", "20 °C", "68 °F"),
    ("quantity", "21C", "70 degrees Fahrenheit"),
    ("quantity", "-40°C", "-40 F"),
    ("text", "20 °C", "68°F"),
    ("quantity", "11 st 3", "157 lb"),
    ("quantity", "500 mcg", "0.5 mg"),
    ("quantity", "2 years", "24 months"),
    ("quantity", "2 weeks", "14 días"),
    ("quantity", "2.2 bar", "220 kPa"),
    ("quantity", "100 km/h", "62 mph"),
    ("quantity", "93 m²", "1,001 sq ft"),
    ("quantity", "1 TB", "1000 GB"),
    ("quantity", "3 tsp", "1 tablespoon"),
    ("quantity", "15%", "15 percent"),
    ("time", "19 Uhr", "7 pm"),
    ("time", "7.30", "07:30"),
    ("date", "--0503", "5月3日"),
    ("number", "two", 2),
    ("money", "$85k", "85,000 USD"),
    ("money", "1.200 €", "EUR 1200.00"),
    ("code", "AB 123-456", "ab123456"),
    ("blood_type", "O+", "0 positive"),
    ("place", "Zürich", "Zurich"),
    ("boolean", "no", "false"),
]
REFINED = [
    ("date", "3 May", "3 May 1990"),
    ("date", "May 1990", "1990-05-03"),
    ("date", 1990, "1990-05-03"),
    ("date", "3 May '90", "3 May 1990"),
    ("date", "03/05/1990", "3 May 1990"),
    ("date", "03/05/1990", "1990-03-05"),
    ("date", "3 May", "03/05/1990"),
    ("date", "1990-05-03", "1990-05-03T07:10"),
    ("text", "3 May", "1990-05-03"),
    ("text", "03/05/1990", "1990-05-03"),
    ("phone", "020 7946 0958", "+44 20 7946 0958"),
    ("quantity", 180, "180 cm"),
    ("quantity", 34, "34 years old"),
    ("money", 1200, "€1200 per month"),
    ("blood_type", "A", "A-"),
    ("place", "Ghent", "Ghent, Belgium"),
]
DIFFERENT = [
    ("text", "0123", 123),
    ("text", "0123", "123"),
    ("text", "3.1", "3.10"),
    ("text", "07:10", "17:10"),
    ("text", "A+", "A-"),
    ("text", "C++", "C#"),
    ("text", True, 1),
    ("text", "3/5", "3 May"),
    ("text", "1990", "3 May 1990"),
    ("text", "ferry on 3 May", "train on 3 May"),
    ("text", 2**53, 2**53 + 1),
    ("exact", "Hunter2", "hunter2"),
    ("date", "3 May 1990", "3 May 1991"),
    ("date", "3 May 1990", "5 March 1990"),
    ("date", "03/05/1990", "05/03/1990"),
    ("date", "03/05/1990", "4 May 1990"),
    ("date", "3 May", "1990"),
    ("date", "3 May 1990", "before 3 May 1990"),
    ("date", "3 May 07:10", "3 May 17:10"),
    ("date", "first Monday in May", "1 May"),
    ("date", "30 February 1990", "2 March 1990"),
    ("date", "tomorrow", "in 1 day"),
    ("date", "1990-05-03T07:10", "1990-05-03T17:10"),
    ("time", "7am", "7pm"),
    ("phone", "+44 20 7946 0958", "+33 20 7946 0958"),
    ("phone", "+1 415 555 2671", "555 2671"),
    ("phone", "+1 415 555 2671 x12", "+1 415 555 2671 x13"),
    ("email", "pia+bills@example.org", "pia@example.org"),
    ("url", "example.org/aB", "example.org/ab"),
    ("quantity", "180 cm", "181 cm"),
    ("quantity", "2 m", "6 ft"),
    ("quantity", "70 kg", "70 lb"),
    ("quantity", "20 °C", "20 °F"),
    ("quantity", "20 °C", "69 °F"),
    ("quantity", "1 month", "30 days"),
    ("quantity", "10 dB", "10 B"),
    ("text", "20C", "68F"),
    ("text", "2 cats", "2 cups"),
    ("text", "20 min", "20 March"),
    ("text", "2 years", "2 February"),
    ("date", "3-5 May", "3 May"),
    ("date", "by 3 May 2027", "3 May 2027"),
    ("date", "Monday in May", "May"),
    ("date", "1990-13-05", "13 May 1990"),
    ("date", "May '09", "9 May"),
    ("date", "7", "July"),
    ("quantity", "EU 9", "UK 9"),
    ("quantity", "5", "under 5"),
    ("number", "0123", 123),
    ("number", -5, 5),
    ("money", "$100", "€100"),
    ("money", "€1.800", "€1.80"),
    ("code", "1-23", "12-3"),
    ("blood_type", "A+", "A-"),
    ("blood_type", "A", "AB"),
    ("place", "Paris, France", "Paris, Texas"),
    ("place", "York", "New York"),
]
MIRRORED = {
    Comparison.MORE_PRECISE: Comparison.LESS_PRECISE,
    Comparison.LESS_PRECISE: Comparison.MORE_PRECISE,
}


@pytest.mark.parametrize(
    ("value_type", "stored", "new", "expected"),
    [
        *((*case, Comparison.SAME) for case in SAME),
        *((*case, Comparison.MORE_PRECISE) for case in REFINED),
        *((*case, Comparison.DIFFERENT) for case in DIFFERENT),
    ],
)
def test_values_compare_by_type_in_both_directions(value_type, stored, new, expected):
    assert compare(stored, new, ValueType(value_type)) is expected
    assert compare(new, stored, ValueType(value_type)) is MIRRORED.get(expected, expected)
    if expected is not Comparison.DIFFERENT:
        assert buckets(stored, ValueType(value_type)) & buckets(new, ValueType(value_type))


@pytest.mark.parametrize(
    ("stored", "new", "whole"),
    [
        ("May 1990", "3 May", "3 May 1990"),
        (1990, "3 de mayo", "3 May 1990"),
        ("1990-05", "03/05", "3 May 1990"),
        ("May 1990", "3 June", None),
        ("1990", "03/05", None),
        ("1991", "29 February", None),
        ("3 May", "3 May 1990", None),
    ],
)
def test_partial_dates_combine_only_into_one_real_day(stored, new, whole):
    assert combine(stored, new, ValueType.DATE) == combine(new, stored, ValueType.DATE) == whole
    assert not whole or buckets(stored, ValueType.DATE) & buckets(new, ValueType.DATE)


FRAGMENTS = "0 1 03 12 31 99 1990 0000 ² ٣ - / . , : + ' \" $ k m cm ft may monday T pm x @ ( 年 月"
VALUES = st.one_of(
    st.lists(st.sampled_from([*FRAGMENTS.split(), " "]), max_size=7).map("".join),
    st.sampled_from([value for case in SAME + REFINED + DIFFERENT for value in case[1:]]),
    st.text(max_size=12),
    st.integers(),
    st.floats(),
)


@settings(max_examples=300, deadline=None)
@given(a=VALUES, b=VALUES)
def test_comparing_never_raises_and_is_symmetric(a, b):
    for value_type in ValueType:
        forwards = compare(a, b, value_type)
        assert compare(b, a, value_type) is MIRRORED.get(forwards, forwards)
        assert forwards is Comparison.DIFFERENT or buckets(a, value_type) & buckets(b, value_type)
        assert compare(a, a, value_type) is Comparison.SAME
