"""The page says what happened, and does not act on what is no longer there."""

import re

import pytest
from playwright.sync_api import expect

from tests.page.driving import (
    CHANGED,
    FORGET,
    WRONG,
    confirm,
    dialog,
    finish,
    follow,
    go,
    notice,
    press,
    previewed,
    row,
    search,
    title,
    values,
)

STALE = "changed or gone"


def test_saving_what_is_stored_already_is_not_called_a_change(show, house):
    house.facts.remember("city", "Ghent")
    house.places.save("Gym", address="Dok 4")
    house.contacts.save("Maren Voss")
    page = show()
    for section, same in [
        ("Facts", {"value": "Ghent"}),
        ("Places", {"address": "Dok 4"}),
        ("Contacts", {"name": "Maren Voss"}),
    ]:
        go(page, section)
        press(page, WRONG)
        confirm(page, "Preview", **same)
        expect(dialog(page).get_by_role("alert")).to_contain_text("Nothing would change")
        expect(dialog(page).get_by_role("button")).to_have_text(["Cancel", "Preview"])
        press(page, "Cancel")
    expect(notice(page)).to_be_empty()


def test_a_change_dated_before_the_start_is_refused_and_keeps_its_text(show, house):
    house.facts.remember("city", "Leeds", at="2024-01-01T12:00Z")
    page = show()
    press(page, CHANGED)
    confirm(page, "Preview", value="York", at="2020-06-01")
    expect(dialog(page).get_by_role("alert")).to_contain_text("Choose a later one")
    finish(page, at="2024-06-01")
    expect(row(page, "York")).to_contain_text("true as of 1 Jun 2024")


def test_correcting_a_place_adds_none_and_a_rename_acts_only_on_the_place_that_was_shown(show, house):
    house.places.save("Office", address="2 B St", notes="third floor")
    page = show("Places")
    press(page, WRONG)
    finish(page, notes="")
    expect(notice(page)).to_have_text("Corrected. Moved 1 place to history. Changed 1 place.")
    press(page, "Rename")
    house.places.forget("Office")
    house.places.save("office", address="77 New Rd")
    confirm(page, "Preview", new_name="Studio")
    expect(dialog(page)).to_contain_text(STALE)
    assert house.places.get("office").address == "77 New Rd"


def test_a_typed_secret_is_said_to_be_redacted(show, house):
    page = show("Conversations")
    page.get_by_label("Type a message").fill("my password is hunter2xyz!")
    press(page, "Send")
    expect(notice(page)).to_contain_text("was stored as [redacted]")


def test_a_change_of_capitals_and_an_earlier_start_are_reported_as_they_fell_out(show, house):
    house.facts.remember("city", "ghent")
    page = show()
    press(page, "Add a fact")
    confirm(page, "Add", key="city", value="GHENT")
    expect(notice(page)).to_contain_text("Nothing changed")
    press(page, WRONG)
    finish(page, value="Ghent")
    expect(notice(page)).to_contain_text("Corrected.")
    assert values(house.facts.get("city")) == ["Ghent"]

    press(page, "Add a fact")
    confirm(page, "Add", key="city", value="Ghent", at="2020-01-10")
    expect(previewed(page, "changed")).to_contain_text("since 10 Jan 2020")
    finish(page)
    expect(notice(page)).to_contain_text("Changed 1 fact")


def test_an_old_form_does_not_overwrite_a_newer_place_and_can_be_saved_again(show, house):
    house.places.save("Gym", address="Dok 4", notes="old code")
    page = show("Places")
    press(page, WRONG)
    house.places.save("Gym", address="Dok 9", notes="new code")
    confirm(page, "Preview", address="Dok 5")
    expect(dialog(page).get_by_role("alert")).to_contain_text("has changed since it was shown")
    expect(dialog(page).locator("blockquote")).to_contain_text("Dok 9")
    expect(page.get_by_label("Address")).to_have_value("Dok 5")
    place = house.places.get("Gym")
    assert (place.address, place.notes) == ("Dok 9", "new code")
    expect(row(page, "Dok 9")).to_be_attached()

    confirm(page, "Preview")
    finish(page)
    place = house.places.get("Gym")
    assert (place.address, place.notes) == ("Dok 5", "new code")


def test_what_was_typed_can_be_saved_after_its_memory_has_gone(show, house):
    house.facts.remember("city", "Ghent")
    page = show()
    press(page, CHANGED)
    confirm(page, "Preview", value="Lyon")
    expect(previewed(page, "added")).to_contain_text("Lyon")
    house.facts.forget("city")
    confirm(page, "Confirm")
    expect(dialog(page)).to_contain_text(STALE)
    assert house.facts.get("city") == []
    confirm(page, "Preview")
    finish(page)
    assert values(house.facts.get("city")) == ["Lyon"]


@pytest.mark.parametrize("elsewhere", ["forget", "erase"])
def test_a_rejected_value_does_not_come_back_after_a_forget_or_an_erase(show, house, elsewhere):
    house.facts.remember("birthday", "3 May 1990")
    house.facts.remember("birthday", "4 June 1991")
    page = show("Rejected writes")
    house.erase() if elsewhere == "erase" else house.facts.forget("birthday")
    press(page, "Use this value instead")
    expect(dialog(page)).to_contain_text(STALE)
    assert house.facts.get("birthday") == []


@pytest.mark.parametrize("is_search", [False, True])
def test_forget_on_a_row_that_has_been_replaced_deletes_nothing(show, house, is_search):
    house.facts.remember("city", "Ghent")
    page = show()
    if is_search:
        search(page, "city")
    house.facts.remember("city", "Lyon")
    press(page, FORGET)
    expect(page.get_by_role("dialog")).to_contain_text(STALE)
    confirm(page, "Preview")
    expect(dialog(page)).to_contain_text(STALE)
    assert [fact.value for fact in house.facts.history("city") + house.facts.get("city")] == ["Ghent", "Lyon"]


def test_a_second_click_settles_no_second_row_and_keeping_leaves_history(show, house):
    house.facts.remember("birthday", "1 May 1990")
    house.facts.correct("birthday", "3 May 1990")
    for value in ("1 May 1990", "5 July 1992"):
        house.facts.remember("birthday", value)
    page = show("Rejected writes")
    page.get_by_role("button", name="Keep the stored value").first.dblclick()
    dialog(page).get_by_role("button", name="Confirm").dblclick()
    expect(notice(page)).to_contain_text("Kept the stored value.")
    expect(page.locator(".row")).to_have_count(1)
    assert values(house.facts.rejected()) == ["5 July 1992"]
    assert set(values(house.facts.history("birthday"))) == {"1 May 1990"}


def test_a_rejected_value_beside_nothing_is_checked_too_and_cannot_be_lost_by_keeping(show, house):
    stored = house.facts.remember("birthday", "3 May 1990").wait()
    house.facts.remember("birthday", "4 June 1991")
    house.forget(stored.id)
    page = show("Rejected writes")
    expect(page.locator(".side").first).to_contain_text("nothing")
    expect(page.get_by_role("button", name="Keep the stored value")).to_have_count(0)
    house.facts.remember("birthday", "5 July 1992")
    press(page, "Use this value")
    expect(dialog(page)).to_contain_text(STALE)
    assert values(house.facts.get("birthday")) == ["5 July 1992"]


def test_keeping_the_stored_value_leaves_the_message_whole(show, house):
    house.facts.remember("birthday", "3 May 1990")
    house.observe("My birthday is 4 June 1991.", conversation="monday")
    page = show("Rejected writes")
    press(page, "Keep the stored value")
    finish(page)
    assert [each.text for each in house.conversations.messages("monday")] == ["My birthday is 4 June 1991."]


def test_adding_under_a_known_name_asks_before_it_replaces(show, house):
    house.facts.remember("city", "Ghent")
    house.places.save("Gym", address="Dok 4")
    page = show()
    for section, button, old, fields in [
        ("Facts", "Add a fact", "Ghent", {"key": "city", "value": "Lyon"}),
        ("Places", "Add a place", "Dok 4", {"name": "gym", "address": "Kade 1"}),
    ]:
        go(page, section)
        press(page, button)
        confirm(page, "Add", **fields)
        expect(previewed(page, "ended")).to_contain_text(old)
        press(page, "Cancel")
    assert (values(house.facts.get("city")), house.places.get("Gym").address) == (["Ghent"], "Dok 4")


def test_a_fact_added_on_a_persons_page_is_theirs_and_the_page_follows_a_new_name(show, house):
    house.facts.remember("wife's name", "Nor")
    house.facts.remember("employer", "Larkspur")
    page = show("People")
    follow(page, "Nor")
    press(page, "Add a fact")
    page.keyboard.type("employer")
    confirm(page, "Add", value="Fenwick")
    expect(row(page, "Fenwick")).to_be_visible()
    assert values(house.facts.get("employer") + house.facts.get("wife's employer")) == ["Larkspur", "Fenwick"]
    press(row(page, "name"), WRONG)
    finish(page, value="Noor")
    expect(title(page)).to_have_text("Noor")
    expect(row(page, "Fenwick")).to_be_visible()


def test_opening_an_erased_user_shows_nobody_else(show, house, running_house, user):
    running_house.client(f"{user}-other").facts.remember("city", "Porto")
    house.facts.remember("city", "Ghent")
    page = show("Users")
    page.get_by_label("Filter").fill(user)
    expect(page.locator(".title")).to_have_text([user, f"{user}-other"])
    house.erase()
    follow(page, user)
    expect(page.locator(".banner")).to_contain_text(f"Nothing is stored for {user}")
    expect(page.get_by_label("Memory of")).to_have_value(user)
    expect(page.locator(".row")).to_have_count(0)


def test_a_refusal_uses_the_forms_own_words_and_is_in_view_on_a_phone(show, house):
    house.contacts.save("Maren Voss")
    page = show("Contacts")
    page.set_viewport_size({"width": 360, "height": 480})
    press(page, WRONG)
    page.get_by_role("dialog").get_by_label("Emails").fill("x" * 5000)
    page.get_by_label("Name", exact=True).press("Enter")
    refusal = page.get_by_role("dialog").get_by_role("alert")
    expect(refusal).to_contain_text("Emails: must have at most")
    expect(refusal).to_be_in_viewport(ratio=1)
    finish(page, emails="maren@example.org")
    assert [contact.emails for contact in house.contacts.list()] == [["maren@example.org"]]


def test_an_owner_is_shown_no_command_in_any_section(visit, running_house, house):
    page = visit(running_house, token=house.tokens.create().token)
    sections = page.get_by_role("navigation", name="Sections").get_by_role("link").all_inner_texts()
    assert "Facts" in sections and "Health" not in sections
    for section in sections:
        go(page, section)
        expect(title(page)).to_have_text(section)
        expect(page.locator("main")).not_to_contain_text(re.compile("memhouse |`"))


def test_a_lists_value_ends_and_shows_only_its_own_past(show, house):
    house.facts.remember("hobby", ["chess", "rowing", "pottery"], at="2020-01-10T12:00Z")
    house.facts.correct("hobby", "checkers", old="chess")
    page = show()
    press(row(page, "rowing"), CHANGED)
    finish(page)
    expect(row(page, "rowing")).to_have_count(0)
    assert {fact.value: fact.state for fact in house.facts.history("hobby")}["rowing"] == "ended"
    for value, shown in [("pottery", ["pottery"]), ("checkers", ["checkers", "chess"])]:
        press(row(page, value), "History")
        expect(row(page, value).locator(".timeline bdi")).to_have_text(shown)
    go(page, "Timeline")
    expect(row(page, "rowing")).to_contain_text("was true 10 Jan 2020 to")
    expect(row(page, "rowing")).to_contain_text("has ended")
