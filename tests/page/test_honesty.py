"""The page says what happened, and does not act on what is no longer there."""

import pytest
from playwright.sync_api import expect

from tests.page.driving import confirm, go, press, row, search

STALE = "changed or gone"


def test_saving_what_is_stored_already_is_not_called_a_change(show, house):
    house.facts.remember("city", "Ghent")
    house.places.save("Gym", address="Dok 4")
    house.contacts.save("Maren Voss")
    page = show()
    for section in ("Facts", "Places", "Contacts"):
        go(page, section)
        page.evaluate("() => document.querySelector('#notice').replaceChildren()")
        press(page, "Correct")
        confirm(page, "Save")
        expect(page.get_by_role("status")).to_contain_text("Nothing changed")


def test_an_old_form_does_not_overwrite_a_newer_place(show, house):
    house.places.save("Gym", address="Dok 4", notes="old code")
    page = show("Places")
    press(page, "Correct")
    house.places.save("Gym", address="Dok 9", notes="new code")
    confirm(page, "Save", address="Dok 5")
    expect(page.get_by_role("dialog")).to_contain_text(STALE)
    expect(page.get_by_label("Address")).to_have_value("Dok 5")
    place = house.places.get("Gym")
    assert (place.address, place.notes) == ("Dok 9", "new code")
    expect(row(page, "Dok 9")).to_be_attached()


@pytest.mark.parametrize("elsewhere", ["forget", "erase"])
def test_a_rejected_value_does_not_come_back_after_a_forget_or_an_erase(show, house, elsewhere):
    house.facts.remember("birthday", "3 May 1990")
    house.facts.remember("birthday", "4 June 1991")
    page = show("Rejected writes")
    house.erase() if elsewhere == "erase" else house.facts.forget("birthday")
    press(page, "Use this value instead")
    expect(page.get_by_role("status")).to_contain_text(STALE)
    assert house.facts.get("birthday") == []


@pytest.mark.parametrize("is_search", [False, True])
def test_forget_on_a_row_that_has_been_replaced_deletes_nothing(show, house, is_search):
    house.facts.remember("city", "Ghent")
    page = show()
    if is_search:
        search(page, "city")
    house.facts.remember("city", "Lyon")
    press(page, "Forget")
    confirm(page, "Forget")
    expect(page.get_by_role("dialog")).to_contain_text(STALE)
    assert [fact.value for fact in house.facts.history("city") + house.facts.get("city")] == ["Ghent", "Lyon"]


def test_a_second_click_settles_no_second_row_and_keeping_leaves_history(show, house):
    house.facts.remember("birthday", "1 May 1990")
    house.facts.correct("birthday", "3 May 1990")
    for value in ("1 May 1990", "5 July 1992"):
        house.facts.remember("birthday", value)
    page = show("Rejected writes")
    box = page.get_by_role("button", name="Keep the stored value").first.bounding_box()
    point = box["x"] + 5, box["y"] + 5
    page.mouse.click(*point)
    expect(page.locator(".settled")).to_have_text("Kept the stored value.")
    assert page.evaluate("([x, y]) => document.elementFromPoint(x, y).className", point) == "settled"
    page.mouse.dblclick(*point)
    assert [fact.value for fact in house.facts.rejected()] == ["5 July 1992"]
    assert [fact.value for fact in house.facts.history("birthday")] == ["1 May 1990"]


def test_a_refusal_uses_the_forms_own_words_and_is_in_view_on_a_phone(show, house):
    house.contacts.save("Maren Voss")
    page = show("Contacts")
    page.set_viewport_size({"width": 360, "height": 480})
    press(page, "Correct")
    page.get_by_role("dialog").get_by_label("Emails").fill("x" * 5000)
    page.get_by_label("Name", exact=True).press("Enter")
    refusal = page.get_by_role("dialog").get_by_role("alert")
    expect(refusal).to_contain_text("Emails: must have at most")
    expect(refusal).to_be_in_viewport(ratio=1)


def test_a_command_hint_names_the_user_as_a_shell_reads_it(visit, running_house, user):
    running_house.client(f"{user} o'neil").system.set("theme", "dark")
    page = visit(running_house, f"{user} o'neil")
    expect(page.locator("code")).to_have_text(f"memhouse remember city Ghent --user '{user} o'\\''neil'")


def test_a_lists_value_ends_and_shows_only_its_own_past(show, house):
    house.facts.remember("hobby", ["chess", "rowing", "pottery"], at="2020-01-10T12:00Z")
    house.facts.correct("hobby", "checkers", old="chess")
    page = show()
    press(row(page, "rowing"), "End")
    confirm(page, "End")
    expect(row(page, "rowing")).to_have_count(0)
    assert {fact.value: fact.state for fact in house.facts.history("hobby")}["rowing"] == "ended"
    for value, shown in [("pottery", ["pottery"]), ("checkers", ["checkers", "chess"])]:
        press(row(page, value), "History")
        expect(row(page, value).locator(".timeline bdi")).to_have_text(shown)
    go(page, "Timeline")
    expect(row(page, "rowing")).to_contain_text("was true 10 Jan 2020 to")
    expect(row(page, "rowing")).to_contain_text("has ended")
