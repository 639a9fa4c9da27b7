"""A memory is mended wherever it is seen, after the house's own dry run."""

import re

import pytest
from playwright.sync_api import expect

from tests.page.driving import (
    ACTIONS,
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
    try_message,
    values,
)

PARIS = re.compile("^cityParis")


def open_conversation(page):
    go(page, "Conversations")
    follow(page, "I moved to Paris")


VIEWS = {
    "list": lambda page: go(page, "Facts"),
    "timeline": lambda page: go(page, "Timeline"),
    "conversation": open_conversation,
    "profile": lambda page: go(page, "Profile"),
    "search": lambda page: search(page, "which city"),
    "prompt": lambda page: try_message(page, "Which city do I live in?"),
}


@pytest.mark.parametrize("view", VIEWS)
def test_a_learned_fact_has_the_same_actions_in_every_view(show, house, view):
    house.facts.remember("city", "Leeds", at="2020-01-10T12:00Z")
    house.observe("I moved to Paris.", conversation="monday")
    page = show()
    VIEWS[view](page)
    fact = row(page, PARIS).first
    expect(fact.locator(".actions button")).to_have_text(ACTIONS)
    expect(page.locator(".row", has_text="I moved to Paris").first).to_be_visible()
    press(fact, WRONG)
    expect(previewed(page, "restored")).to_contain_text("Leeds")
    assert values(house.facts.get("city")) == ["Paris"]
    finish(page)
    assert values(house.facts.get("city")) == ["Leeds"]
    expect(row(page, PARIS).and_(page.locator(":not(.past)"))).to_have_count(0)
    if view == "conversation":
        expect(row(page, PARIS).locator(".tag")).to_have_text("never true")


def test_one_value_of_a_list_changes_and_a_past_value_is_retracted(show, house):
    house.facts.remember("hobby", ["chess", "rowing"], at="2020-01-10T12:00Z")
    page = show("Timeline")
    press(row(page, "chess"), CHANGED)
    finish(page, value="pottery", at="2021-06-01")
    assert sorted(values(house.facts.get("hobby"))) == ["pottery", "rowing"]
    expect(row(page, "chess")).to_contain_text("10 Jan 2020 to 1 Jun 2021")
    expect(row(page, "chess").locator(".actions button")).to_have_text([WRONG, "It is still true", FORGET])
    press(row(page, "chess"), WRONG)
    finish(page)
    assert [fact.state for fact in house.facts.history("hobby")] == ["corrected"]


def test_a_discovery_is_replaced_retracted_and_ended(show, house):
    house.discoveries.note("Releases go out on Tuesdays")
    page = show("Discoveries")
    press(page, CHANGED)
    finish(page, text="Releases go out daily")
    expect(page.locator(".title")).to_have_text(["Releases go out daily"])
    press(page, WRONG)
    expect(previewed(page, "restored")).to_contain_text("Tuesdays")
    finish(page)
    expect(page.locator(".title")).to_have_text(["Releases go out on Tuesdays"])
    press(page, CHANGED)
    page.get_by_label("It is no longer true").check()
    confirm(page, "Preview")
    finish(page)
    assert list(house.discoveries.list()) == []
    follow(page, "Show past discoveries")
    expect(row(page, "Tuesdays").locator(".tag")).to_have_text("ended")


def test_a_place_is_retracted_and_ended_and_a_key_is_set_anew(show, house):
    for address in ("Dok 4", "Kade 1"):
        house.places.save("Gym", address=address)
    house.system.set("theme", "dark")
    page = show("Places")
    for action, choice, left in [(WRONG, "None of it is true", 1), (CHANGED, "It no longer applies", 0)]:
        press(page, action)
        page.get_by_label(choice).check()
        confirm(page, "Preview")
        finish(page)
        expect(row(page, "Dok 4")).to_have_count(left)
    follow(page, "Show past places")
    expect(row(page, "Dok 4").locator(".tag")).to_have_text("ended")
    go(page, "System state")
    press(page, CHANGED)
    confirm(page, "Preview", value="light")
    expect(dialog(page)).to_contain_text("must be JSON")
    finish(page, value="false")
    assert house.system.get("theme") is False
    house.system.set("theme", {"scale": 1.0})
    page.reload()
    expect(page.locator(".row pre")).to_have_text('{ "scale": 1.0 }')


def test_a_wrong_ending_is_taken_back_under_its_message(show, house):
    for text in ("I work at Acme.", "I no longer work at Acme."):
        house.observe(text, conversation="monday")
    page = show("Conversations")
    follow(page, "I work at Acme")
    press(row(page, "this message ended it"), WRONG)
    expect(dialog(page)).to_contain_text("It has not ended")
    finish(page)
    assert values(house.facts.get("employer")) == ["Acme"]


def test_forgetting_a_fact_shows_the_words_that_go_with_it(show, house):
    house.observe("I'm allergic to walnuts. The train was late.", conversation="monday")
    page = show()
    press(row(page, "walnuts"), FORGET)
    expect(previewed(page, "cut")).to_contain_text("I'm allergic to walnuts. The train was late.")
    finish(page, FORGET)
    (message,) = house.conversations.messages("monday")
    assert "walnuts" not in message.text
    expect(notice(page)).to_have_text("Forgotten. Deleted 1 fact. Cut words from 1 message.")


def test_a_cut_far_into_a_long_message_is_what_its_preview_shows(show, house):
    house.facts.remember("medication", "sertraline")
    house.observe(
        [{"role": "assistant", "content": "The river was high. " * 60 + "Take the sertraline with food."}]
    )
    page = show()
    press(row(page, "sertraline"), FORGET)
    expect(previewed(page, "cut").locator(".was")).to_contain_text("Take the sertraline with food.")


def test_forgetting_a_hit_shows_the_whole_message_and_its_reply(show, house):
    said = "I'm allergic to walnuts. What goes with quince? Thanks!"
    house.observe([{"role": "user", "content": said}, {"role": "assistant", "content": "Try manchego."}])
    page = show()
    search(page, "quince thanks")
    press(page.locator(".row.user > .actions"), FORGET)
    expect(dialog(page).locator("blockquote")).to_have_text(said)
    expect(dialog(page)).to_contain_text("Will be deleted: 1 fact and 2 messages")
    expect(previewed(page, "deleted").filter(has_text="manchego")).to_contain_text("assistant’s reply")
    finish(page, FORGET)
    expect(notice(page)).to_have_text("Forgotten. Deleted 1 fact and 2 messages.")


def test_a_subject_is_forgotten_after_its_list_and_stays_out_of_the_address(show, house):
    house.facts.remember("medical condition", "bipolar disorder")
    house.discoveries.note("The bipolar support group meets on Mondays")
    house.discoveries.note("The boiler was serviced")
    page = show("Forget a subject")
    page.keyboard.type("zeppelin\n")
    expect(dialog(page)).to_contain_text("Nothing mentions that")
    confirm(page, "Preview", subject="bipolar")
    expect(previewed(page, "deleted")).to_have_count(2)
    finish(page, FORGET)
    expect(notice(page)).to_have_text("Forgotten. Deleted 1 fact and 1 discovery.")
    assert [note.text for note in house.discoveries.list()] == ["The boiler was serviced"]
    assert "bipolar" not in page.url


def test_the_operator_erases_a_user_other_than_the_one_who_is_shown(show, house, running_house, user):
    other = running_house.client(f"{user}-other")
    other.facts.remember("city", "Porto")
    house.facts.remember("city", "Ghent")
    page = show("Users")
    page.get_by_label("Filter").fill(other.user)
    press(row(page, other.user), "Erase")
    expect(previewed(page, "deleted")).to_contain_text(["Porto"])
    finish(page, "Erase")
    assert values(house.facts.get("city") + other.facts.get("city")) == ["Ghent"]


def test_a_guess_is_confirmed_in_its_conversation_and_another_is_discarded(show, house):
    house.facts.remember("city", "Oslo")
    house.facts.remember("employer", "Initech")
    house.observe("I live in Tartu.", conversation="home")
    house.observe("I work at Larkspur.", conversation="work")
    page = show("Guesses")
    expect(page.get_by_role("link", name="Guesses")).to_contain_text("2")
    press(row(page, "Larkspur"), "Discard")
    finish(page, "Discard")
    expect(page.locator(".title")).to_have_text(["Tartu"])
    follow(page, "I live in Tartu")
    expect(row(page, re.compile("^cityTartu"))).to_have_count(1)
    press(page.get_by_role("list", name="Guesses"), "Confirm")
    expect(previewed(page, "ended")).to_contain_text("Oslo")
    finish(page)
    expect(page.get_by_role("list", name="Taught").locator(".row:not(.past)")).to_contain_text("Tartu")
    assert sorted(values(house.facts.list())) == ["Initech", "Tartu"]


def test_a_typed_request_to_forget_is_previewed_first(show, house):
    house.facts.remember("phone", "+44 7700 900461")
    page = show("Conversations")
    page.get_by_label("Type a message").fill("Please forget my phone number")
    press(page, "Send")
    expect(previewed(page, "deleted")).to_contain_text("900461")
    assert len(house.facts.get("phone")) == 1
    finish(page, FORGET)
    assert house.facts.get("phone") == []
