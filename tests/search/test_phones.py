import pytest

from memory.search import phones


@pytest.mark.parametrize(
    ("stored", "asked"),
    [
        ("+44 7700 900461", "07700900461"),
        ("+44 (0)20 7946 0958", "020 7946 0958"),
        ("(415) 555-0132 x12", "who is +1.415.555.0132?"),
        ("20 12 34 56", "0045 20123456"),
        ("+7 912 345-67-89", "8 (912) 345 67 89"),
        ("06\u00a012\u00a034\u00a056\u00a078", "\u202a+33 6 12 34 56 78\u202c"),
        ("090‑1234‑5678", "０９０１２３４５６７８"),
        ("+1 415 555 0132", "555-0132"),
    ],
)
def test_one_number_in_two_forms(stored, asked):
    (one,), (other,) = phones.numbers(stored), phones.numbers(asked)
    assert phones.term(one) == phones.term(other)
    assert phones.holds(stored, [other])


def test_dates_times_and_short_numbers_are_no_phones():
    assert phones.numbers("On 2024-03-02 09:30, 2.3.2024 or in 2019-2021, room 1204 had 250 000") == []


def test_a_number_finds_its_contact_first_however_it_is_written(house, note):
    ari = house.contacts.save("Ari Benn", phones=["+44 7700 900461"]).wait().id
    house.contacts.save("Next number", phones=["07700 900462"])
    house.contacts.save("Same ending", phones=["07811 900461"])
    _, plumber = note("Missed a call from 07700 900461", "The plumber is on +32 470 12 34 56")
    for query in ("07700 900461", "07700900461", "who is 0044-7700-900461?"):
        assert house.recall(query)[0].id == ari
    assert house.recall("0470/123456")[0].id == plumber
