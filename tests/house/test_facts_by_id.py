"""Mending the very fact that is shown: writes that name it by id, and what their outcomes say."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from memhouse import House, InvalidInput, writes
from tests.house.workbench import year


def remember(house, *arguments, **options):
    return house.facts.remember(*arguments, **options).wait()


def states(facts):
    return [(fact.value, fact.state) for fact in facts]


def seen(*facts):
    return {fact.id: fact.version for fact in facts}


def test_an_id_names_one_of_two_spells_of_a_value(house):
    first, ghent, last = (
        remember(house, "city", name, at=year(when)).id
        for name, when in [("Tartu", 2018), ("Gent", 2020), ("Tartu", 2022)]
    )
    assert house.facts.end("city", "Tartu", id=first).wait().status == "not_found"
    assert house.facts.correct("city", "Ghent", id=ghent).wait().status == "superseded"
    assert house.facts.retract("city", "Tartu", id=first).wait().id == first
    assert [fact.id for fact in house.facts.get("city")] == [last]
    assert house.facts.get("city", as_of=year(2019)) == []
    assert states(house.facts.get("city", as_of=year(2021))) == [("Ghent", "superseded")]


def test_a_fact_that_is_mended_by_its_id_stays_with_its_person_whatever_key_was_sent(house):
    remember(house, "boss", "Ngaio")
    city = remember(house, "boss's city", "Nelson").id
    remember(house, "boss", "Emeka")
    remember(house, "boss's city", "Napier", replaces=city)
    # A change to her naming files her facts anew.
    house.facts.correct("boss", "Ngaio Reid", id=house.facts.history("boss")[0].id)
    assert [(fact.about, fact.value) for fact in house.facts.list() if fact.about] == [
        ("Ngaio Reid", "Napier")
    ]


def test_an_id_says_whose_fact_is_meant_and_in_which_project(house, running_house):
    for key, value in [("sons", "Aki and Ren"), ("Aki's school", "Elm")]:
        remember(house, key, value)
    ren = remember(house, "Ren's school", "Elm").id
    assert house.facts.end("son's school", id=ren).wait().status == "ended"
    assert [fact.about for fact in house.facts.get("son's school")] == ["Aki"]

    web, app = (House(house.user, project=name, settings=running_house.settings) for name in ("web", "app"))
    database = remember(web, "database", "Postgress").id
    assert app.facts.correct("database", "MySQL", id=database).wait().status == "not_found"
    house.facts.correct("database", "Postgres", id=database)
    assert [(fact.value, fact.project) for fact in web.facts.get("database")] == [("Postgres", "web")]


@pytest.mark.parametrize(("key", "others"), [("hobby", ["rowing"]), ("employer", [])])
def test_a_value_is_replaced_on_a_day_before_it_was_last_mentioned(house, key, others):
    for value in others:
        remember(house, key, value, at=year(2017))
    old = remember(house, key, "Chess", at=year(2018)).id
    remember(house, key, "Chess", at=year(2024))
    house.pin(old)
    assert remember(house, key, "Go", replaces=old, at=year(2016)).status == "outdated"
    assert remember(house, key, "chess", replaces=old).status == "reinforced"
    new = remember(house, key, "Go", replaces=old, at=year(2021))
    assert new.status == "superseded"
    assert [(f.value, f.pinned) for f in house.facts.get(key)] == [
        *((v, False) for v in others),
        ("Go", True),
    ]
    assert [(f.id, f.valid_to, f.superseded_by) for f in house.facts.history(key)] == [
        (old, year(2021), new.id)
    ]
    assert remember(house, key, "Darts", replaces=old).status == "not_found"
    house.facts.retract(key, "Go")
    assert [fact.value for fact in house.facts.get(key)] == [*others, "Chess"]


def test_a_value_that_cannot_change_is_not_replaced(house):
    birthday = remember(house, "birthday", "3 May 1990").id
    outcome = remember(house, "birthday", "4 May 1990", replaces=birthday)
    assert (outcome.status, list(house.facts.rejected())) == ("rejected", [])
    assert "cannot change" in outcome.reason


@pytest.mark.parametrize("transport", ["redis", "http"])
def test_an_accepted_write_takes_the_place_of_what_it_contradicted(house):
    stored = remember(house, "birthday", "3 May 1990").id
    rejected = remember(house, "birthday", "9 June 1991").id
    assert house.facts.accept(stored).wait().status == "not_found"
    assert house.facts.accept(rejected).wait().status == "superseded"
    assert ([fact.id for fact in house.facts.get("birthday")], list(house.facts.rejected())) == (
        [rejected],
        [],
    )
    assert states(house.facts.history("birthday")) == [("3 May 1990", "corrected")]


def test_a_rejected_write_is_not_accepted_over_a_value_that_was_not_seen(house):
    stored = remember(house, "birthday", "3 May 1990").id
    remember(house, "birthday", "9 June 1991")
    house.forget(stored)
    (rejected,) = house.facts.rejected()
    accept = writes.AcceptFact(user=house.user, id=rejected.id, expect=seen(rejected))
    unseen = remember(house, "birthday", "1 April 1992").id
    assert house.submit(accept).wait().status == "stale"
    house.forget(unseen)
    assert house.submit(accept).wait().status == "created"
    assert (states(house.facts.get("birthday")), list(house.facts.rejected())) == (
        [("9 June 1991", "live")],
        [],
    )


def test_turning_down_a_rejected_write_deletes_nothing(house):
    remember(house, "birthday", "3 May 1990")
    rejected = remember(house, "birthday", "9 June 1991").id
    house.facts.retract("birthday", "9 June 1991", id=rejected)
    assert (states(house.facts.get("birthday")), list(house.facts.rejected())) == (
        [("3 May 1990", "live")],
        [],
    )
    assert states(house.facts.history("birthday")) == [("9 June 1991", "corrected")]


@pytest.mark.parametrize(("key", "wrong", "right"), [("city", "ghent", "Ghent"), ("wife", "mcKay", "McKay")])
def test_a_correction_of_capitals_is_stored_and_reported(house, key, wrong, right):
    remember(house, key, wrong)
    assert house.facts.correct(key, right).wait().status == "updated"
    assert states(house.facts.get(key)) == [(right, "live")]


def test_a_repeat_says_so_when_it_moves_the_start(house):
    remember(house, "hobby", "chess", at=year(2022))
    assert remember(house, "hobby", "chess").reason is None
    assert "earlier time" in remember(house, "hobby", "chess", at=year(2018)).reason
    assert house.facts.get("hobby")[0].valid_from == year(2018)


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Europe/Brussels", "America/New_York", "Etc/GMT+12"])
@pytest.mark.parametrize("transport", ["http"])
def test_a_day_is_that_of_the_zone_that_comes_with_it(house, zone):
    def day(days_on):
        return f"{now.date() + timedelta(days=days_on)}[{zone}]"

    now = datetime.now(ZoneInfo(zone))
    midnight = datetime.combine(now.date(), datetime.min.time(), now.tzinfo)
    remember(house, "city", "Kyoto", at=day(-3), until=day(2))
    (fact,) = house.facts.get("city")
    assert (fact.valid_from, fact.until) == (midnight - timedelta(days=3), midnight + timedelta(days=3))
    assert house.facts.end("city", at=day(0)).wait().status == "ended"
    assert midnight <= house.facts.history("city")[0].valid_to <= datetime.now(UTC)


@pytest.mark.parametrize("zone", ["Mars/Olympus", "Europe", "/Europe/Brussels"])
def test_a_zone_that_is_not_known_is_refused(zone):
    with pytest.raises(InvalidInput, match="until: names a time zone"):
        writes.RememberFact.parse(
            {"user": "ada", "key": "city", "value": "Kyoto", "until": f"2099-01-01[{zone}]"}
        )
