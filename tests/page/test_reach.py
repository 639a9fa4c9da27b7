"""All that the house holds can be reached from the page, by whoever may."""

from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from memhouse import House
from tests.page.driving import confirm, go, press, row, search


def test_each_list_can_be_added_to(show, house):
    house.system.set("theme", "dark")
    page = show()
    for section, button, done, fields in [
        ("Facts", "Add a fact", "Add", {"key": "shoe size", "value": "41"}),
        ("Places", "Add a place", "Add", {"name": "Gym", "lat": "51", "lon": "3.7"}),
        ("Contacts", "Add a contact", "Add", {"name": "Maren Voss", "emails": "m@example.org"}),
        ("Discoveries", "Add a discovery", "Add", {"text": "The boiler was serviced"}),
        ("System state", "Add a key", "Set", {"key": "serial", "value": "12345678901234567891"}),
    ]:
        go(page, section)
        press(page, button)
        confirm(page, done, **fields)
        expect(row(page, next(iter(fields.values())))).to_be_visible()
    assert house.system.get("serial") == 12345678901234567891
    assert house.places.get("gym").lon == 3.7
    assert house.facts.get("shoe size")[0].source == "owner"


def test_a_list_is_filtered_and_sorted_and_a_phone_number_is_found(show, house):
    house.contacts.save("Yusuf Demir", phones=["+44 20 7946 0018"])
    house.contacts.save("Ana Reis")
    page = show("Contacts")
    page.get_by_label("Order").select_option("name")
    expect(page.locator(".title")).to_have_text(["Ana Reis", "Yusuf Demir"])
    page.get_by_label("Filter").fill("020 7946")
    expect(page.locator(".title")).to_have_text(["Yusuf Demir"])
    expect(page.get_by_label("Filter")).to_be_focused()
    page.get_by_label("Filter").fill("nobody")
    expect(page.locator(".empty")).to_contain_text("Nothing matches")
    search(page, "020 7946 0018")
    expect(page.locator(".row").first).to_contain_text("Yusuf Demir")


def test_a_place_is_renamed_and_a_detail_is_cleared_into_its_history(show, house):
    house.places.save("Gym", address="Dok 4", notes="locker 12")
    page = show("Places")
    press(page, "Rename")
    confirm(page, "Rename", new_name="Pool")
    expect(page.locator(".title")).to_have_text(["Pool"])
    press(page, "Correct")
    confirm(page, "Save", notes="")
    expect(row(page, "locker 12")).to_have_count(0)
    assert (house.places.get("Gym"), house.places.get("Pool").notes) == (None, None)
    press(page, "History")
    expect(page.locator(".timeline")).to_contain_text("locker 12")


def test_expired_keys_hide_no_live_one_and_agents_keys_show(show, house, running_house):
    with house.batch() as batch:
        for number in range(55):
            batch.system.set(f"lock-{number}", 1, ttl=0.001)
    House(house.user, wait=True, settings=running_house.settings, agent="planner").system.set("theme", "dark")
    page = show("System state")
    expect(page.locator(".title")).to_have_text(["theme"])
    expect(row(page, "theme")).to_contain_text("planner")


def test_the_timeline_shows_a_temporary_value_and_the_one_that_waits(show, house):
    house.facts.remember("city", "Ghent", at="2020-01-10T12:00Z")
    house.facts.remember("city", "Lisbon", until=datetime.now(UTC) + timedelta(days=9))
    page = show("Timeline")
    expect(row(page, "Lisbon")).to_contain_text("for a while")
    expect(row(page, "Ghent")).to_contain_text("set aside until")


def test_a_person_has_a_page_with_their_facts_and_their_contact(show, house):
    house.facts.remember("sister's name", "Odile")
    house.facts.remember("sister's employer", "Fenwick")
    house.facts.remember("employer", "Larkspur")
    house.contacts.save("Odile Marsh", emails=["odile@example.org"])
    page = show("People")
    press(row(page, "Odile"), "Open")
    expect(page.get_by_role("heading", level=1)).to_have_text("Odile")
    expect(row(page, "odile@example.org")).to_be_visible()
    expect(page.locator("main")).not_to_contain_text("Larkspur")
    press(row(page, "Fenwick"), "Correct")
    confirm(page, "Save", value="Tidewell")
    expect(row(page, "Tidewell")).to_be_visible()
    assert house.facts.get("Odile's employer")[0].value == "Tidewell"


def test_a_conversation_shows_what_it_taught_and_is_undone(show, house):
    house.facts.remember("city", "Tartu", at="2020-01-10T12:00Z")
    house.observe("I moved to Ghent.", conversation="monday")
    page = show()
    expect(row(page, "Ghent").locator(".quote")).to_contain_text("moved to Ghent")
    go(page, "Conversations")
    press(row(page, "monday"), "Open")
    expect(page.get_by_role("list", name="Taught")).to_contain_text("city: Ghent")
    press(page, "Undo")
    confirm(page, "Undo")
    expect(page.locator("main")).to_contain_text("No conversations yet")
    assert house.facts.get("city")[0].value == "Tartu"


def test_the_profile_and_a_messages_context_are_shown_with_reasons(show, house):
    house.facts.remember("allergy", "sesame")
    house.facts.remember("shoe size", 41)
    page = show("Profile")
    expect(page.locator(".prompt")).to_have_text(house.profile())
    go(page, "Try a message")
    page.get_by_label("Message").fill("What is my shoe size?")
    press(page, "Show")
    expect(page.locator(".prompt")).to_have_text(house.context("What is my shoe size?"))
    expect(row(page, "41")).to_contain_text("asked for")


def test_a_token_made_on_the_page_opens_that_user_alone_until_it_is_revoked(
    show, visit, house, running_house
):
    house.facts.remember("city", "Ghent")
    running_house.client(f"{house.user}-other").facts.remember("city", "Porto")
    operator = show("Tokens")
    press(operator, "Add a token")
    operator.get_by_label("May only read").check()
    confirm(operator, "Add", name="kitchen tablet")
    token = operator.get_by_label("Token", exact=True).input_value()
    confirm(operator, "Done")

    own = visit(running_house, token=token)
    expect(own.locator(".title")).to_have_text(["Ghent"])
    expect(own.locator("#user option")).to_have_text([house.user])
    expect(own.locator("main button")).to_have_text(["History"])
    for name in ("Flower", "Health", "Users", "Tokens"):
        expect(own.get_by_role("link", name=name)).to_have_count(0)
    assert running_house.settings.token not in own.content()

    press(row(operator, "kitchen tablet"), "Revoke")
    confirm(operator, "Revoke")
    expect(operator.locator("main")).to_contain_text("No tokens")
    own.get_by_role("link", name="Places").click()
    expect(own.get_by_role("alert")).to_contain_text("revoked")
