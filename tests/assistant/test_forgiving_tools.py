"""The tools read a call as a person would, and change nothing when it could mean two things."""

import json
from datetime import UTC, datetime, timedelta

import pytest

from memhouse.contract.common import State


@pytest.fixture
def live(house):
    return lambda key, **when: sorted(fact.value for fact in house.facts.get(key, **when))


def day(days_from_now):
    return (datetime.now().astimezone().date() + timedelta(days=days_from_now)).isoformat()


@pytest.mark.parametrize(
    ("key", "stored", "said", "left"),
    [
        ("medication", ["ramipril 5 mg", "aspirin"], "no longer takes ramipril", ["aspirin"]),
        ("medication", ["ramipril"], "Stopped taking Ramipril 5mg last week", []),
        ("medication", ["ramipril 5 mg"], "ramipril (discontinued)", []),
        ("medication", ["ramipril 5 mg"], "stopped ramipril, now on losartan", ["losartan"]),
        ("medication", ["ramipril 5 mg", "aspirin"], "ramipril 10 mg", ["aspirin", "ramipril 10 mg"]),
        ("hobby", ["running", "reading"], "doesn't run any more", ["reading"]),
        ("employer", ["Orrin & Vale"], "no longer works there", []),
        ("car", ["2016 Volvo V40"], "sold the Volvo", []),
        ("allergy", ["none"], "latex", ["latex"]),
        ("medication", ["ramipril 5 mg"], "stopped taking the tablets on Monday", []),
        # These only look like endings.
        ("favorite book", ["Emma"], "No Longer Human", ["No Longer Human"]),
        ("smoking status", ["smoker"], "quit smoking", ["quit smoking"]),
        ("goal", ["smoking a brisket"], "quit smoking", ["smoking a brisket", "quit smoking"]),
        ("dietary restriction", ["pork"], "no longer eats pork", ["pork", "no longer eats pork"]),
        ("dominant hand", ["right handed"], "left handed", ["left handed"]),
        ("coffee order", ["flat white with sugar and cocoa"], "no sugar", ["no sugar"]),
        ("medication", ["insulin 8 units, morning"], "insulin 6 units at night", None),
    ],
)
def test_a_value_that_says_that_another_has_stopped(house, call, live, key, stored, said, left):
    for value in stored:
        house.facts.remember(key, value)
    reply = call("remember_fact", key=key, value=said)
    assert live(key) == sorted([*stored, said] if left is None else left), reply
    if stored[0] not in live(key) and said not in live(key):
        (past,) = house.facts.history(key)
        assert (past.value, past.state) == (stored[0], State.ENDED) and past.valid_to
        assert reply.startswith("Ended") and stored[0] in reply


@pytest.mark.parametrize(
    ("tool", "value"),
    [
        ("remember_fact", "stopped the vitamin"),
        ("remember_fact", "no longer takes vitamin A"),
        ("remember_fact", "none"),
        ("end_fact", "vitamin"),
        ("end_fact", "vitamin K"),
        ("end_fact", "null"),
    ],
)
def test_what_fits_two_values_or_none_changes_nothing(house, call, live, tool, value):
    house.facts.remember("supplement", ["vitamin C", "vitamin D"])
    reply = call(tool, key="supplement", value=value)
    assert reply.startswith("Error: Nothing was changed") and '"vitamin C"' in reply
    assert live("supplement") == ["vitamin C", "vitamin D"]


def test_the_reason_for_an_ending_is_kept_as_a_note(house, call, live):
    house.facts.remember("sport", "squash", at=day(-30))
    call("remember_fact", key="sport", value="gave up squash because of a bad knee", at=day(-5))
    assert (live("sport"), live("sport", as_of=day(-6))) == ([], ["squash"])
    assert "bad knee" in next(house.discoveries.list()).text


def test_a_dislike_ends_the_same_persons_liking_of_the_same_thing(house, call, live):
    house.facts.remember("likes", ["opera", "opera cake", "rowing"])
    house.facts.remember("wife likes", "opera")
    house.facts.remember("favorite food", "olives")
    assert "ended" in call("remember_fact", key="dislikes", value="Opera (too loud)")
    call("remember_fact", key="dislikes", value="olives")
    assert (live("likes"), live("wife likes"), live("favorite food")) == (
        ["opera cake", "rowing"],
        ["opera"],
        [],
    )
    call("remember_fact", key="likes", value="olives")
    assert live("dislikes") == ["Opera (too loud)"]
    call("remember_fact", key="likes", value="curry")
    call("remember_fact", key="dislikes", value="curries")
    assert "curry" not in live("likes")


def test_end_fact_takes_a_part_a_date_or_no_value(house, call, live):
    house.facts.remember("medication", ["ramipril 5 mg", "aspirin", "folic acid"], at=day(-30))
    assert call("end_fact", key="meds", value="ramipril", at=day(-3)).startswith("Ended")
    assert "ramipril 5 mg" in live("medication", as_of=day(-4))
    assert "no longer true" in call("get_fact", key="medication")
    assert "until" in call("end_fact", key="medication", value="aspirin", at=day(3))
    assert "confirmed later" in call("end_fact", key="medication", value="aspirin", at=day(-40))
    assert "under another key" in call("end_fact", key="supplement", value="folic acid")
    assert live("medication") == ["aspirin", "folic acid"]
    call("end_fact", key="medication")
    assert live("medication") == []


def test_an_immutable_fact_cannot_end(house, call, live):
    house.facts.remember("birthplace", "Leeds")
    assert "cannot end" in call("end_fact", key="birthplace")
    assert call("remember_fact", key="birthplace", value="York", until=day(3)).startswith("Error")
    assert live("birthplace") == ["Leeds"]


def test_until_includes_its_day_in_the_users_zone(house, call, live):
    house.facts.remember("timezone", "UTC+9")
    house.facts.remember("city", "Leeds")
    assert "current again afterwards" in call("remember_fact", key="city", value="Kobe", until=day(5))
    (fact,) = house.facts.get("city")
    assert fact.until == datetime.fromisoformat(f"{day(5)}T15:00").replace(tzinfo=UTC)
    assert live("city", as_of=day(7)) == ["Leeds"]
    assert "after `at`" in call("remember_fact", key="city", value="Nara", at=day(-2), until=day(-4))


def test_a_reply_shows_the_users_days(house, call):
    house.facts.remember("timezone", "UTC+9")
    assert "last confirmed 2020-05-03" in call("remember_fact", key="city", value="Kobe", at="2020-05-03")
    assert '"city: Kobe" (2020-05-03)' in call("recall", query="Kobe")
    house.facts.remember("employer", "Oakline", until="9999-12-31")
    assert "until 9999-12-31" in call("get_fact", key="employer")


def test_a_replaced_value_of_an_unknown_key_can_be_kept_too(call, live):
    call("remember_fact", key="allotment crop", value="leeks")
    assert "keep_both" in call("remember_fact", key="allotment crop", value="beans")
    call("remember_fact", key="allotment crop", value="leeks", keep_both="true")
    assert live("allotment crop") == ["beans", "leeks"]


def test_a_wrong_value_may_be_named_in_part(house, call, live):
    house.facts.remember("allergy", ["kiwi (mild)", "latex"])
    call("correct_fact", key="allergy", value="lychee", old="kiwi")
    assert live("allergy") == ["latex", "lychee"]


def test_lists_may_come_as_text(house, call, live):
    call("remember_fact", key="allergy", value='["latex", "kiwi"]')
    call("remember_fact", key="city", value="['Leeds']")
    assert "one value" in call("remember_fact", key="city", value='["York", "Hull"]')
    assert (live("allergy"), live("city")) == (["kiwi", "latex"], ["Leeds"])
    call("save_contact", name="Bo Lind", emails='["bo@example.org"]', phones="020 7946 0101, 020 7946 0102")
    (contact,) = house.contacts.list()
    assert (contact.emails, len(contact.phones)) == (["bo@example.org"], 2)


def test_placeholders_count_as_not_given(house, call, live):
    house.places.save("pool", lat=53.8, lon=-1.5, address="2 Mill Lane", notes="Lanes at seven")
    call("save_place", name="pool", address="N/A", lat="0.0", lon=0, notes="null", clear="")
    place = house.places.get("pool")
    assert (place.lat, place.address, place.notes) == (53.8, "2 Mill Lane", "Lanes at seven")
    id = (
        house.contacts.save(name="Bo Null", nicknames=["Bobo", "B"], notes="Oboe", birthday="3 May").wait().id
    )
    call("save_contact", id=id, name="None", emails=[""], phones="[]", notes="unknown", remove_nicknames="B")
    call("save_contact", id=id, clear=["birthday"])
    contact = house.contacts.get(id)
    assert (contact.name, contact.emails, contact.notes) == ("Bo Null", [], "Oboe")
    assert (contact.nicknames, contact.birthday) == (["Bobo"], None)
    call("remember_fact", key="last name", value="Null", at="1970-01-01T00:00:00Z", until="null")
    assert live("last name") == ["Null"] and not live("last name", as_of=day(-1))


def test_what_a_host_adds_is_left_out(house, call):
    assert call("remember_fact", key="city", value="Leeds", sessionId="7", _meta={"a": 1}).startswith(
        "Stored"
    )
    assert "Leeds" in call("recall", query="city", toolCallId="call_1")
    assert 'Ignored "verbose"' in call("recall", query="city", verbose=True)
    assert "Leeds" in house.call_tool("get_fact", json.dumps(json.dumps({"arguments": {"key": "city"}})))


def test_a_model_can_ask_about_one_person(house, call):
    call("remember_fact", key="dentist", value="Ida Roth")
    call("remember_fact", key="Ida's birthday", value="22 March")
    call("save_contact", name="Ida Roth", phones="020 7946 0101")
    reply = call("about_person", who="my dentist")
    assert all(detail in reply for detail in ("Ida Roth", "dentist", "22 March", "020 7946 0101"))
    assert call("about_person", who="my vet").startswith("Nobody")


def test_a_write_about_one_of_two_people_asks_which(call, live):
    for name, age in (("Ida", "9"), ("Eva", "4")):
        call("remember_fact", key="daughter's name", value=name)
        call("remember_fact", key=f"{name}'s age", value=age)
    for tool, arguments in (("remember_fact", {"value": "5"}), ("end_fact", {})):
        reply = call(tool, key="daughter's age", **arguments)
        assert reply.startswith("Error: Nothing was changed") and '"Ida"' in reply and '"Eva"' in reply
    assert (live("Ida's age"), live("Eva's age")) == (["9"], ["4"])


def test_lists_and_past_values_through_the_tools(call, live):
    for key in ("films watched", "todo", "side effects", "pillow preference"):
        for value in ("first", "second"):
            call("remember_fact", key=key, value=value)
        assert live(key) == ["first", "second"], key
    call("remember_fact", key="employer", value="Brightmill")
    assert "past" in call("remember_fact", key="worked_at", value="Orrin & Vale")
    assert live("employer") == ["Brightmill"]
    call("remember_fact", key="birthday", value="June 1988")
    assert call("remember_fact", key="birthday", value="14 June").startswith("Refined")
    call("remember_fact", key="oven temperature", value="200 °C")
    assert call("remember_fact", key="oven temperature", value="392 °F").startswith("Already known")
    assert call("end_fact", key="oven temperature", value="392 °F").startswith("Ended")
