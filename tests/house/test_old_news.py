"""An older statement replaces no newer detail of a place or a contact, and nothing that loses is lost."""

import pytest

from memhouse import InvalidInput, writes
from tests.house.workbench import year

BOTH_TRANSPORTS = True


def notes(places):
    return [place.notes for place in places]


def test_replaced_notes_go_to_history_and_the_place_keeps_its_id(house):
    first = house.places.save("gym", address="2 Mill Lane", notes="door code 12").wait()
    second = house.places.save("gym", notes="closed on Sundays").wait()
    assert (second.status, second.id) == ("refined", first.id)
    assert (house.places.get("gym").notes, house.places.get("gym").address) == (
        "closed on Sundays",
        "2 Mill Lane",
    )
    assert notes(house.places.history("gym")) == ["door code 12"]
    assert house.places.forget("gym").wait().count == 2


def test_older_notes_go_straight_to_history(house):
    house.places.save("gym", address="2 Mill Lane", notes="door code 12")
    assert house.places.save("gym", notes="door code 7", at=year(2024)).wait().status == "outdated"
    assert notes([house.places.get("gym"), *house.places.history("gym")]) == ["door code 12", "door code 7"]


def test_each_detail_has_its_own_time(house):
    house.places.save("gym", address="2 Mill Lane", notes="door code 7", at=year(2020))
    house.places.save("gym", address="2 Mill Lane")
    house.places.save("gym", notes="door code 12", at=year(2024))
    assert house.places.get("gym").notes == "door code 12"


def test_a_cleared_detail_is_in_history_and_old_news_does_not_bring_it_back(house):
    house.places.save("gym", 51, 3.7, "2 Mill Lane", notes="door code 12")
    assert house.places.save("gym", clear=["notes", "position"]).wait().status == "updated"
    house.places.save("gym", notes="door code 7", at=year(2024))
    gym = house.places.get("gym")
    assert (gym.notes, gym.lat, gym.address) == (None, None, "2 Mill Lane")
    assert set(notes(house.places.history("gym"))) == {"door code 12", "door code 7"}
    assert house.places.near(51, 3.7) == []
    assert house.places.save("pool", clear="notes").wait().status == "not_found"
    with pytest.raises(InvalidInput, match="both given and cleared"):
        house.places.save("gym", notes="x", clear="notes")


def test_a_renamed_place_keeps_its_history(house):
    for name, address in [("gym", "2 Mill Lane"), ("gym", "9 Dock Road"), ("pool", "1 Bath Street")]:
        house.places.save(name, address=address)
    assert house.places.rename("gym", "Pool").wait().status == "rejected"
    assert house.places.rename("gym", "climbing hall").wait().status == "updated"
    assert house.places.get("gym") is None
    assert [place.address for place in house.places.history("climbing hall")] == ["2 Mill Lane"]
    assert house.recall("climbing")[0].text == "climbing hall: 9 Dock Road"


def test_an_older_edit_of_a_contact_fills_gaps_and_undoes_nothing(house):
    id = (
        house.contacts.save("Ari Vos", ["ari@example.org", "old@example.org"], organisation="Fenwick")
        .wait()
        .id
    )
    house.contacts.save(id=id, remove_emails=["old@example.org"])
    stale = {"name": "Ari Smit", "organisation": "", "emails": ["old@example.org"], "at": year(2024)}
    assert house.contacts.save(id=id, remove_emails=["ari@example.org"], **stale).wait().status == "outdated"
    assert house.contacts.save(id=id, birthday="9 April", **stale).wait().status == "updated"
    ari = house.contacts.get(id)
    assert (ari.name, ari.organisation, ari.emails, ari.birthday) == (
        "Ari Vos",
        "Fenwick",
        ["ari@example.org"],
        "9 April",
    )


def test_the_same_uid_is_the_same_contact(house):
    first = house.contacts.save("Ari Vos", ["ari@example.org"], uid="card-1").wait()
    second = house.contacts.save("Ari Smit", ["smit@example.org"], uid="card-1").wait()
    assert (second.status, second.id) == ("updated", first.id)
    assert [(c.name, len(c.emails)) for c in house.contacts.list()] == [("Ari Smit", 2)]


def test_a_thousand_phones_are_saved_and_merged(house):
    house.contacts.save("Switchboard", phones=[f"+44 20 7946 {n:04}" for n in range(1000)])
    again = house.contacts.save("Switchboard", phones=[f"020 7946 {n:04}" for n in range(1000)]).wait()
    assert again.status == "reinforced"
    assert len(house.contacts.get(again.id).phones) == 1000


def test_a_write_that_expects_what_is_no_longer_there_changes_nothing(running_house, house, user):
    def save(notes, seen):
        return house.submit(
            writes.SavePlace(user=user, name="gym", notes=notes, expect={seen.id: seen.version})
        )

    house.places.save("gym", address="2 Mill Lane")
    seen = house.places.get("gym")
    house.touch([seen.id])
    house.places.save("gym", address="2 Mill Lane")
    assert save("first", seen).wait().status == "refined"
    assert save("second", seen).wait().status == "stale"
    seen = house.places.get("gym")
    assert seen.notes == "first"
    running_house.client(user).forget(seen.id)
    assert save("third", seen).wait().status == "stale"
    assert house.places.get("gym") is None
