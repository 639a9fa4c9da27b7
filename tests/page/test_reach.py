"""All that the house holds can be reached from the page, by whoever may."""

import uuid
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from memhouse import House
from tests.page.driving import (
    CHANGED,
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


def test_each_list_can_be_added_to(show, house):
    house.system.set("theme", "dark")
    page = show()
    for section, button, done, fields in [
        ("Facts", "Add a fact", "Add", {"key": "shoe size", "value": "41"}),
        ("Places", "Add a place", "Add", {"name": "Gym", "lat": "51", "lon": "3.7"}),
        ("Contacts", "Add a contact", "Add", {"name": "Maren Voss", "emails": "m@example.org"}),
        ("Discoveries", "Add a discovery", "Add", {"text": "The boiler was serviced"}),
        ("System state", "Add a key", "Add", {"key": "serial", "value": "12345678901234567891"}),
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
    finish(page, new_name="Pool")
    expect(page.locator(".title")).to_have_text(["Pool"])
    press(page, WRONG)
    finish(page, notes="")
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
    expect(row(page, "Lisbon")).to_contain_text("through")
    expect(row(page, "Ghent")).to_contain_text("set aside until")


def test_a_person_has_a_page_with_their_facts_and_their_contact(show, house):
    house.facts.remember("sister's name", "Odile")
    house.facts.remember("sister's employer", "Fenwick")
    house.facts.remember("employer", "Larkspur")
    house.contacts.save("Odile Marsh", emails=["odile@example.org"])
    page = show("People")
    follow(page, "Odile")
    expect(page.get_by_role("heading", level=1)).to_have_text("Odile")
    expect(row(page, "odile@example.org")).to_be_visible()
    expect(page.locator("main")).not_to_contain_text("Larkspur")
    press(row(page, "Fenwick"), WRONG)
    finish(page, value="Tidewell")
    expect(row(page, "Tidewell")).to_be_visible()
    assert house.facts.get("Odile's employer")[0].value == "Tidewell"


def test_people_and_users_are_filtered_whatever_the_accents(show, house, running_house, user):
    house.facts.remember("sister's name", "Zoë")
    house.facts.remember("brother's name", "Bram")
    running_house.client(f"{user}-Émile").facts.remember("hobby", ["chess", "rowing", "pottery"])
    page = show("People")
    page.get_by_label("Filter").fill("zoe")
    expect(page.locator(".title")).to_have_text(["Zoë"])
    go(page, "Users")
    page.get_by_label("Filter").fill(user)
    expect(page.locator(".title")).to_have_text([user, f"{user}-Émile"])
    page.get_by_label("Order").select_option("memories")
    expect(page.locator(".title")).to_have_text([f"{user}-Émile", user])
    page.get_by_label("Filter").fill(f"{user}-emile")
    expect(page.locator(".title")).to_have_text([f"{user}-Émile"])


def test_a_conversation_shows_both_sides_and_what_it_taught_and_is_undone(show, house):
    house.facts.remember("city", "Tartu", at="2020-01-10T12:00Z")
    reply = {"role": "assistant", "content": "Enjoy the canals."}
    house.observe([{"role": "user", "content": "I moved to Ghent."}, reply], conversation="monday")
    page = show()
    follow(row(page, "Ghent"), "moved to Ghent")
    expect(page.locator(".marked")).to_contain_text("I moved to Ghent.")
    expect(row(page, "canals")).to_contain_text("the assistant said")
    expect(page.get_by_role("list", name="Taught").locator(".label, .title")).to_have_text(["city", "Ghent"])

    press(page, "Undo")
    expect(previewed(page, "restored")).to_contain_text("Tartu")
    expect(previewed(page, "deleted")).to_have_count(3)
    house.observe("Thanks, that is all.", conversation="monday")
    confirm(page, "Undo")
    expect(dialog(page)).to_contain_text("Will be deleted: 1 fact and 3 messages")
    expect(previewed(page, "deleted")).to_have_count(4)
    assert values(house.facts.get("city")) == ["Ghent"]
    finish(page, "Undo")
    expect(notice(page)).to_have_text("Undone. Deleted 1 fact and 3 messages. Brought back 1 fact.")
    expect(page.locator("main")).to_contain_text("No conversations yet")
    assert house.facts.get("city")[0].value == "Tartu"


def test_a_conversation_is_found_by_its_words_and_a_hit_opens_it_at_the_message(show, house):
    said = [f"Step {number} of the recipe." for number in range(60)]
    said[55] = "Then the crème brûlée goes under the grill."
    replies = [{"role": "assistant", "content": text} for text in said]
    house.observe(
        [{"role": "user", "content": "Teach me a dessert."}, *replies], conversation=str(uuid.uuid4())
    )
    house.observe("How tall is Everest?", conversation="other")
    page = show("Conversations")
    page.get_by_label("Filter").fill("creme brulee")
    expect(page.locator(".title")).to_have_text(["Teach me a dessert."])
    search(page, "crème brûlée grill")
    follow(row(page, "goes under the grill"), "Open the conversation")
    expect(page.locator(".marked")).to_contain_text(said[55])
    expect(page.locator(".marked")).to_be_in_viewport()
    follow(page, "Read from the beginning")
    expect(page.locator(".row").first).to_contain_text("Teach me a dessert.")


def test_a_projects_memories_are_shown_mended_and_erased_in_their_own_project(show, house, running_house):
    web = House(house.user, wait=True, settings=running_house.settings, project="web")
    house.facts.remember("package manager", "uv")
    web.facts.remember("package manager", "npm")
    page = show()
    expect(row(page, "npm")).to_contain_text("project web")
    press(row(page, "npm"), CHANGED)
    finish(page, value="pnpm")
    assert values(house.facts.get("package manager") + web.facts.get("package manager")) == ["uv", "pnpm"]
    go(page, "Profile")
    page.get_by_label("Project").select_option("web")
    expect(page.locator(".prompt")).to_have_text(web.profile())

    go(page, "Projects")
    press(row(page, "web"), "Erase")
    expect(previewed(page, "deleted")).to_have_count(2)
    for value in ("pnpm", "npm"):
        expect(previewed(page, "deleted").filter(has_text=f"manager: {value}")).to_have_count(1)
    finish(page, "Erase")
    expect(page.locator("main")).to_contain_text("No projects")
    assert values(web.facts.get("package manager")) == ["uv"]

    page.goto(f"{running_house.settings.api_url}/#places?user={house.user}&project=api&filter=pool")
    expect(page.locator(".banner")).to_contain_text("Nothing is stored in the project api")
    press(page, "Add a place")
    confirm(page, "Add", name="Gym")
    expect(notice(page)).to_have_text("Added 1 place. It is general, so every project sees it.")
    expect(page.locator(".title")).to_have_text(["Gym"])


def test_the_whole_prompt_is_shown_with_reasons(show, house):
    house.facts.remember("allergy", "sesame")
    house.facts.remember("shoe size", 41)
    page = show("Profile")
    expect(page.locator(".prompt")).to_have_text(house.profile())
    message = "What is my shoe size, and what am I allergic to?"
    try_message(page, message)
    expect(page.locator(".prompt")).to_have_text(
        f"{house.profile()} {house.context(message, without_profile=True)}"
    )
    details = {each.text: each.detail for each in house.why(message, without_profile=True).memories}
    for heading, text in [
        ("Brought for this message", "shoe size: 41"),
        ("In the profile", "allergy: sesame"),
    ]:
        listed = page.locator("section", has=page.get_by_role("heading", name=heading))
        expect(listed.locator(".title")).to_have_text([text.partition(": ")[2]])
        expect(listed.locator(".reason")).to_contain_text(details[text], ignore_case=True)
    expect(page.get_by_role("heading", name="Left out")).to_have_text("Left out: none")


def test_every_memory_that_was_weighed_can_be_seen_and_a_past_one_looks_past(show, house):
    house.facts.remember("city", "Tartu", at="2019-06-15T12:00Z")
    house.facts.remember("city", "Ghent")
    with house.batch() as batch:
        for number in range(30):
            batch.discoveries.note(f"Parcel {number} was left at the city depot")
    message = "Which city did I live in before?"
    weighed = house.why(message, without_profile=True).memories
    page = show()
    try_message(page, message)
    page.get_by_role("button", name="Show all").click()
    assert len(weighed) > 20
    expect(page.locator(".row")).to_have_count(len(weighed))
    expect(row(page, "Tartu").locator(".tag")).to_have_text("replaced")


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
    operator.context.grant_permissions(["clipboard-read", "clipboard-write"])
    press(operator, "Copy token")
    expect(dialog(operator)).to_contain_text("The token is copied")
    assert operator.evaluate("() => navigator.clipboard.readText()") == token
    confirm(operator, "Done")

    own = visit(running_house, token=token)
    expect(own.locator(".title")).to_have_text(["Ghent"])
    expect(own.locator("#user option")).to_have_text([house.user])
    expect(own.locator("main button")).to_have_text(["History"])
    expect(own.locator(".banner")).to_contain_text("read-only")
    for name in ("Flower", "Health", "Users", "Tokens"):
        expect(own.get_by_role("link", name=name)).to_have_count(0)
    assert running_house.settings.token not in own.content()

    own.goto(f"{running_house.settings.api_url}/#facts?user={house.user}-other")
    expect(own.get_by_role("alert")).to_contain_text("someone else’s memory")
    follow(own, "Open your own memory")
    expect(own.locator(".title")).to_have_text(["Ghent"])

    press(row(operator, "kitchen tablet"), "Revoke")
    confirm(operator, "Revoke")
    expect(operator.locator("main")).to_contain_text("No tokens")
    own.get_by_role("link", name="Places").click()
    expect(own.get_by_role("alert")).to_contain_text("revoked")
    expect(own.locator("main")).not_to_contain_text("memhouse ")
