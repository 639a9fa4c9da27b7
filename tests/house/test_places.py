import pytest

from tests.house.workbench import year

BOTH_TRANSPORTS = True


def test_home_saved_again_is_still_one_place(house):
    saves = [
        house.places.save("Home", 51.05, 3.72),
        house.places.save(" home ", 51.05, 3.72, "Veldstraat 1"),
        house.places.save("HOME"),
        house.places.save("home", 58.38, 26.72),
    ]
    assert [save.wait().status for save in saves] == ["created", "refined", "reinforced", "superseded"]
    (home,) = house.places.list()
    assert (home.lat, home.address) == (58.38, None)
    assert [place.address for place in house.places.history("home")] == ["Veldstraat 1"]
    assert house.places.near(51.05, 3.72) == []
    assert not any("Veldstraat" in hit.text for hit in house.recall("home Veldstraat"))


def test_an_older_position_does_not_replace_a_newer_one(house):
    house.places.save("home", address="Veldstraat 1", at=year(2025))
    assert house.places.save("home", address="Rüütli 2", at=year(2020)).wait().status == "outdated"
    assert house.places.get("home").address == "Veldstraat 1"


def test_similar_names_stay_apart(house):
    house.places.save("Studio 4", 1, 1)
    house.places.save("Studio 5", 1, 1)
    assert [place.name for place in house.places.list()] == ["Studio 4", "Studio 5"]


def test_near_is_nearest_first_and_bounded(house):
    for name, lat in [("far", 51.2), ("close", 51.06), ("here", 51.05)]:
        house.places.save(name, lat, 3.72)
    house.places.save("nowhere")
    found = house.places.near(51.05, 3.72, km=5)
    assert [place.name for place in found] == ["here", "close"]
    assert found[1].distance_km == pytest.approx(1.112, abs=0.001)
    assert len(house.places.near(0, 0, km=1e9)) == 3


@pytest.mark.parametrize(
    ("place", "query"), [((90, 0), (89.99, 120)), ((-90, 180), (-89.99, 0)), ((0, 179.99), (0, -179.99))]
)
def test_the_poles_and_the_date_line_are_ordinary_places(house, place, query):
    house.places.save("camp", *place)
    assert [found.name for found in house.places.near(*query)] == ["camp"]
    assert [hit.kind for hit in house.recall("camp")] == ["place"]


def test_forget_takes_the_history_too(house):
    house.places.save("home", 1, 1)
    house.places.save("home", 2, 2)
    assert house.places.forget("Home").wait().count == 2
    assert (house.places.get("home"), house.places.history("home")) == (None, [])


def test_37_places_are_listed_once_each(house):
    names = [f"stop {number}" for number in range(37)]
    with house.batch() as batch:
        for name in names:
            batch.places.save(name)
    assert [place.name for place in house.places.list()] == names


def test_an_id_names_one_address_with_its_earlier_notes(house):
    house.places.save("gym", address="5 Alder Row")
    house.places.save("gym", address="11 Quay Street", notes="side door")
    house.forget(house.places.save("gym", notes="front door").wait().id)
    assert house.places.get("gym") is None
    assert [place.address for place in house.places.history("gym")] == ["5 Alder Row"]


@pytest.mark.parametrize(
    ("given", "keeps"),
    [
        ({"address": "12 Elm Street"}, True),
        ({"address": "12 Elm Stret, Leeds"}, True),
        ({"address": "3 Oak Road", "lat": 53.8, "lon": -1.55}, True),
        ({"address": "3 Oak Road", "correct": True}, True),
        ({"address": "14 Elm Stret"}, False),
    ],
)
def test_a_place_that_has_not_moved_keeps_its_other_details(house, given, keeps):
    house.places.save("gym", 53.8, -1.55, "12 Elm Stret", notes="side door", metadata={"zone": 2})
    house.places.save("gym", **given)
    gym = house.places.get("gym")
    assert (gym.lat, gym.notes, gym.metadata) == (
        (53.8, "side door", {"zone": 2}) if keeps else (None, None, {})
    )
    assert [place.address for place in (*house.places.history("gym"), gym)] == [
        "12 Elm Stret",
        given["address"],
    ]


def test_an_ended_place_is_history_and_its_name_is_free(house):
    gym = house.places.save("gym", 53.8, -1.55, at=year(2020)).wait().id
    assert house.places.end(gym, at=year(2024)).wait().status == "ended"
    assert (house.places.get("gym"), house.places.near(53.8, -1.55), house.recall("gym")) == (None, [], [])
    assert [(place.state, place.valid_to) for place in house.places.history("gym")] == [("ended", year(2024))]
    assert house.places.end(gym).wait().status == "not_found"
    assert house.places.save("gym", address="5 Alder Row").wait().status == "created"


def test_a_retracted_location_gives_way_to_the_one_before_it(house):
    first, second, third = (
        house.places.save("gym", address=f"{number} Alder Row", notes="side door").wait().id
        for number in (1, 2, 3)
    )
    house.places.save("gym", notes="front door")
    assert house.places.retract(second).wait().count == 0
    assert house.places.get("gym").id == third
    assert house.places.retract(third).wait().count == 1
    assert house.places.get("gym").id == first
    assert [hit.id for hit in house.recall("gym")] == [first]
    assert [place.state for place in house.places.history("gym")] == ["corrected"] * 3
    assert house.places.retract(third).wait().status == "not_found"


def test_only_a_place_can_be_ended_or_retracted_as_one(house):
    fact = house.facts.remember("city", "Leeds").wait().id
    assert {call(fact).wait().status for call in (house.places.end, house.places.retract)} == {"not_found"}
    assert [each.value for each in house.facts.get("city")] == ["Leeds"]
