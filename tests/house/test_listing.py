"""Filtering and ordering a list."""

import pytest

from memhouse import InvalidInput, reads

BOTH_TRANSPORTS = True


@pytest.mark.parametrize(
    ("order", "names"),
    [
        ("oldest", ["Quay", "école", "Attic"]),
        ("newest", ["Attic", "école", "Quay"]),
        ("last_stated", ["école", "Quay", "Attic"]),
        ("name", ["Attic", "école", "Quay"]),
    ],
)
def test_each_order_holds_across_pages(house, order, names):
    for name, year in [("Quay", 2022), ("école", 2023), ("Attic", 2021)]:
        house.places.save(name, address=f"{name} 1", at=f"{year}-01-01T00:00Z")
    assert [place.name for place in house.places.list(order=order)] == names
    paged, cursor = [], None
    for _ in names:
        page = house.read(reads.ListPlaces(user=house.user, order=order, limit=1, cursor=cursor))
        paged, cursor = paged + [place.name for place in page.items], page.cursor
    assert paged == names


def test_the_filter_comes_before_the_limit_and_ignores_case_accents_and_spacing(house):
    house.contacts.save("Ana Reis")
    house.contacts.save("Zoë Lund", phones=["+44 20 7946 0018"])
    for wanted in ("ZOE lund", "020 7946 0018", "79460018"):
        page = house.read(reads.ListContacts(user=house.user, contains=wanted, limit=1))
        assert [contact.name for contact in page.items] == ["Zoë Lund"]
    assert list(house.contacts.list(contains="Ana Lund")) == []


def test_a_list_by_id_gives_only_what_the_list_would(house):
    old = house.facts.remember("city", "Ghent").wait().id
    new = house.facts.remember("city", "Lyon").wait().id
    assert house.read(reads.ListFacts(user=house.user, id=old)).items == []
    assert [fact.value for fact in house.read(reads.ListFacts(user=house.user, id=new)).items] == ["Lyon"]


def test_an_unknown_order_is_refused(house):
    with pytest.raises(InvalidInput, match="order"):
        house.places.list(order="loudest")
