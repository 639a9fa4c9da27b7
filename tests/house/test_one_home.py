"""The place `home` and the address fact answer one question, as do `work` and the office's address."""

import itertools

import pytest

from concepts.language.street_addresses import may_agree
from memhouse import reads
from tests.house.workbench import year


@pytest.fixture(params=[("home", "address"), ("Work", "office address")], ids=["home", "work"])
def site(request, house):
    name, key = request.param

    class Site:
        def place(self, address, **fields):
            return house.places.save(name, address=address, **fields).wait()

        def fact(self, address, **fields):
            return house.facts.remember(key, address, **fields).wait()

        def live(self):
            place = house.places.get(name)
            return place and place.address, [fact.value for fact in house.facts.get(key)]

        def past(self):
            return [p.address for p in house.places.history(name)] + [
                f.value for f in house.facts.history(key)
            ]

    Site.key = key
    return Site()


@pytest.mark.parametrize(("first", "second"), [("place", "fact"), ("fact", "place")])
def test_the_later_statement_wins_in_both(house, site, first, second):
    getattr(site, first)("5 Alder Row")
    getattr(site, second)("11 Quay Street")
    assert site.live() == ("11 Quay Street", ["11 Quay Street"])
    assert site.past() == ["5 Alder Row"]
    found = " ".join(hit.text for hit in house.recall("Alder Row address")) + house.context(
        f"what is my {site.key}"
    )
    assert "Quay" in found and "Alder" not in found


@pytest.mark.parametrize(("first", "second"), [("place", "fact"), ("fact", "place")])
def test_old_news_goes_to_history(site, first, second):
    getattr(site, first)("11 Quay Street")
    assert getattr(site, second)("5 Alder Row", at=year(2020)).status == "outdated"
    assert "5 Alder Row" not in str(site.live())
    assert site.past() == ["5 Alder Row"]


def test_two_spellings_of_one_address_both_stand(site):
    site.place("5 Alder Rd, Leeds", notes="blue door")
    site.fact("5 Alder Road")
    assert (site.live(), site.past()) == (("5 Alder Rd, Leeds", ["5 Alder Road"]), [])


def test_a_temporary_address_is_no_move(site):
    site.place("5 Alder Row")
    site.fact("Hotel Astoria", until=year(2999))
    assert site.live()[0] == "5 Alder Row"


def test_ending_the_fact_ends_the_place(house, site):
    site.place("5 Alder Row")
    site.fact("5 Alder Row")
    house.facts.end(site.key)
    assert (site.live(), site.past()) == ((None, []), ["5 Alder Row"] * 2)


def test_forgetting_a_statement_takes_its_copy(house, site):
    site.place("5 Alder Row")
    house.forget(site.fact("11 Quay Street").id)
    assert (site.live(), site.past()) == ((None, []), ["5 Alder Row"])


def test_a_position_gives_way_only_to_a_known_move(house):
    house.places.save("home", 53.8, -1.55)
    house.facts.remember("address", "5 Alder Row")
    assert house.places.get("home").lat == 53.8
    house.facts.remember("address", "11 Quay Street")
    assert (house.places.get("home").lat, house.places.get("home").address) == (None, "11 Quay Street")


def test_a_new_city_ends_the_address_in_the_old_one(house):
    house.facts.remember("city", "Leeds")
    house.places.save("home", address="5 Alder Row, Leeds")
    house.facts.remember("address", "5 Alder Row, Leeds")
    house.facts.remember("city", "Ghent")
    assert (house.places.get("home"), house.facts.get("address")) == (None, [])
    house.places.save("home", address="Veldstraat 1")
    house.facts.remember("city", "Gent")
    assert house.places.get("home").address == "Veldstraat 1"


def test_a_new_employer_ends_the_old_workplace_and_not_the_new_one(house):
    house.facts.remember("employer", "Larkspur", at=year(2020))
    house.places.save("work", address="5 Alder Row", at=year(2020))
    house.facts.remember("employer", "Tidewell", at=year(2024))
    assert house.places.get("work") is None
    house.places.save("work", address="11 Quay Street")
    house.facts.remember("employer", "Fenwick")
    assert house.places.get("work").address == "11 Quay Street"


@pytest.mark.parametrize("order", list(itertools.permutations(range(3))))
def test_the_order_of_delivery_does_not_matter(bench, user, order):
    sent = [
        bench.send(user, "places.save", name="home", address="1 First Street"),
        bench.send(user, "facts.remember", key="address", value="2 Second Street"),
        bench.send(user, "places.save", name="home", address="3 Third Street"),
    ]
    for number in order:
        bench.deliver(sent[number])
    assert bench.read(user, reads.GetPlace, name="home").address == "3 Third Street"
    assert {fact.value for fact in bench.read(user, reads.GetFact, key="address")} <= {"3 Third Street"}


@pytest.mark.parametrize(
    ("a", "b", "agree"),
    [
        ("Flat 2, 5 Alder Row", "5 alder row", True),
        ("Königstraße 4", "Koenigstrasse 5", False),
        ("5 Alder Row", "15 Alder Row", False),
        ("12 Elm St", "12 Elm Street, Leeds", True),
        ("12 Elm Street", "12 Elmwood Street", False),
        ("12 Elm Street", "12 Oak Street", False),
    ],
)
def test_addresses_agree_only_if_nothing_in_them_differs(a, b, agree):
    assert may_agree(a, b) == agree


@pytest.mark.parametrize("how", ["key", "value", "id"])
def test_forgetting_the_address_takes_the_place_however_it_is_spelled(house, site, how):
    site.place("5 Alder Rd, Leeds", at=year(2020))
    stated = site.fact("5 Alder Road")
    if how == "id":
        house.forget(stated.id)
    else:
        house.facts.forget(site.key, "5 Alder Road" if how == "value" else None)
    assert (site.live(), site.past(), house.recall("Alder")) == ((None, []), [], [])


def test_forgetting_the_address_takes_a_position_and_a_place_that_stands_alone(house):
    house.places.save("home", 53.8, -1.55)
    house.places.save("gym", address="5 Alder Row")
    house.forget(house.facts.remember("address", "5 Alder Row").wait().id)
    assert [place.name for place in house.places.list()] == ["gym"]
    house.places.save("Our house", address="11 Quay Street")
    assert house.facts.forget("old address").wait().status == "not_found"
    assert house.facts.forget("address").wait().status == "deleted"
    assert [place.name for place in house.places.list()] == ["gym"]


def test_forgetting_the_place_takes_the_address(house):
    house.facts.remember("address", "5 Alder Road")
    house.places.save("home", address="5 Alder Rd, Leeds")
    house.places.forget("home")
    assert list(house.facts.timeline()) == []


@pytest.mark.parametrize("through", ["fact", "place"])
def test_a_corrected_address_changes_nothing_else(house, through):
    house.places.save(
        "home", 53.8, -1.55, "5 Alder Row", notes="blue door", metadata={"zone": 2}, at=year(2020)
    )
    house.facts.remember("address", "5 Alder Row", at=year(2020))
    if through == "fact":
        house.facts.correct("address", "15 Elder Row")
    else:
        house.places.save("home", address="15 Elder Row", correct=True)
    home, (fact,) = house.places.get("home"), house.facts.get("address")
    assert (home.address, home.lat, home.notes, home.metadata) == (
        "15 Elder Row",
        53.8,
        "blue door",
        {"zone": 2},
    )
    assert (fact.value, fact.valid_from, home.valid_from) == ("15 Elder Row", year(2020), year(2020))
    assert [each.state for each in house.places.history("home") + house.facts.history("address")] == [
        "corrected"
    ] * 2


@pytest.mark.parametrize(("key", "wrong"), [("address", "9 Rue Lepic, Paris"), ("city", "Paris")])
def test_a_retracted_move_leaves_home_where_it_was(house, key, wrong):
    house.facts.remember("city", "Leeds")
    house.places.save("home", address="5 Alder Row, Leeds", notes="blue door")
    house.facts.remember("address", "5 Alder Row, Leeds")
    before = house.places.get("home"), house.facts.get("address")
    house.facts.remember(key, wrong)
    assert house.facts.get("address") != before[1]
    house.facts.retract(key, wrong)
    assert (house.places.get("home"), house.facts.get("address")) == before


def test_ending_the_place_ends_the_fact(house, site):
    place = site.place("5 Alder Row", at=year(2020))
    site.fact("5 Alder Row")
    house.places.end(place.id, at=year(2024))
    assert (site.live(), site.past()) == ((None, []), ["5 Alder Row"] * 2)


def test_retracting_the_place_takes_back_the_move_in_both(house, site):
    site.fact("5 Alder Row")
    site.place("5 Alder Row")
    house.places.retract(site.place("11 Quay Street").id)
    assert site.live() == ("5 Alder Row", ["5 Alder Row"])
