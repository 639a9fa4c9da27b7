"""The page over a house with memories in it."""

import re
from datetime import UTC, datetime, timedelta

import pytest
import urllib3
from playwright.sync_api import expect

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
    values,
)

HOSTILE = "<img src=/nothing onerror=\"document.title='run'\"><script>document.title='run'</script>&amp;"


def test_the_token_leaves_the_address_and_stays_with_the_tab(show, house, running_house):
    house.facts.remember("city", "Ghent")
    page = show()
    assert page.url == f"{running_house.settings.api_url}/#facts?user={house.user}"
    assert "token" not in page.evaluate("() => JSON.stringify(navigation.entries().map((each) => each.url))")
    page.reload()
    expect(row(page, "Ghent")).to_be_visible()


def test_the_link_to_flower_signs_in(browser, running_house):
    with browser.new_page() as page:
        page.goto(f"{running_house.settings.api_url}/#token={running_house.settings.token}")
        with page.expect_popup() as opened:
            page.get_by_role("link", name="Flower").click()
        expect(opened.value).to_have_title(re.compile("Flower"))


@pytest.mark.parametrize(("token", "said"), [("", "needs its token"), ("stale", "token is wrong")])
def test_a_missing_or_wrong_token_is_named_and_the_right_link_mends_it(visit, running_house, token, said):
    page = visit(running_house, token=token)
    expect(page.get_by_role("alert")).to_contain_text(said)
    page.goto(f"{running_house.settings.api_url}/#token={running_house.settings.token}")
    expect(page.get_by_role("link", name="Facts")).to_be_visible()


def test_only_the_pages_own_files_are_served_and_under_a_strict_policy(running_house):
    url = running_house.settings.api_url
    policy = urllib3.request("GET", f"{url}/").headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "unsafe" not in policy
    assert urllib3.request("GET", f"{url}/page/%2E%2E%2Fapp.py").status == 404


def test_a_fact_shows_its_history_and_curve_and_is_pinned_corrected_and_forgotten(show, house):
    house.facts.remember("city", "Tartu", at="2019-06-15T12:00Z")
    house.facts.remember("city", "Gent", at=datetime.now(UTC) - timedelta(days=90))
    page = show()
    press(page, "History")
    expect(page.locator(".timeline li")).to_contain_text(["Gent", "Tartu"])
    expect(page.get_by_role("img", name="it fades to")).to_contain_text("today")

    press(page, "Pin")
    expect(page.get_by_role("button", name="Unpin")).to_be_focused()
    expect(page.get_by_role("img", name="does not fade")).to_be_visible()
    assert house.facts.get("city")[0].pinned

    press(page, WRONG)
    confirm(page, "Preview", value=" ")
    expect(dialog(page)).to_contain_text("must not be blank")
    finish(page, value="Ghent")
    expect(page.locator(".title")).to_contain_text("Ghent")
    press(page, CHANGED)
    finish(page, value="Lyon")
    expect(page.locator(".title")).to_contain_text("Lyon")
    states = {fact.value: fact.state for fact in house.facts.history("city")}
    assert states == {"Tartu": "superseded", "Gent": "corrected", "Ghent": "superseded"}

    press(page, "Forget")
    page.keyboard.press("Escape")
    assert house.facts.get("city")
    press(page, "Forget")
    press(page.get_by_role("dialog"), "Forget")
    expect(page.locator(".row")).to_have_count(0)
    assert house.facts.get("city") == []
    assert {fact.value: fact.state for fact in house.facts.history("city")} == states


def test_a_fact_is_retracted_and_a_place_is_forgotten_with_its_history(show, house):
    for value in ("Leeds", "Paris"):
        house.facts.remember("city", value)
        house.places.save("Gym", address=value)
    page = show()
    press(page, WRONG)
    expect(previewed(page, "ended")).to_contain_text("Paris")
    expect(previewed(page, "restored")).to_contain_text("Leeds")
    finish(page)
    expect(notice(page)).to_have_text("Retracted. Moved 1 fact to history. Brought back 1 fact.")
    expect(page.locator(".title")).to_contain_text("Leeds")
    page = show("Places")
    press(page, "Forget")
    press(page.get_by_role("dialog"), "Forget")
    expect(page.locator(".row")).to_have_count(0)
    assert house.places.history("Gym") == []


def test_numbers_keep_their_digits_and_their_type(show, house):
    house.facts.remember("ticket serial", 12345678901234567891)
    house.facts.remember("shoe size", 41)
    page = show()
    expect(row(page, "12345678901234567891")).to_be_visible()
    press(row(page, "shoe size"), WRONG)
    finish(page, value="42")
    expect(notice(page)).to_contain_text("Corrected.")
    press(row(page, "ticket serial"), CHANGED)
    finish(page)
    assert values(house.facts.history("ticket serial")) == [12345678901234567891]
    assert house.facts.get("shoe size")[0].value == 42


def test_a_search_explains_its_scores_and_its_hits_can_be_corrected(show, house):
    house.facts.remember("city", "Ghent")
    house.places.save("Gym", address="Dok 4")
    house.contacts.save("Maren Voss", ["old@example.org"], addresses=["Kade 1\nGhent"])
    page = show()
    page.keyboard.press("/")
    expect(page.get_by_role("searchbox")).to_be_focused()
    search(page, "city of Ghent")
    press(page, "Show scores")
    best = house.recall("city of Ghent")[0]
    expect(page.locator(".score").first).to_contain_text(f"{best.score:.2f}")
    expect(page.locator(".score").first).to_contain_text(f"words +{best.parts['words']:.2f}")
    expect(page.locator(".legend b")).to_have_text(list(best.parts))

    search(page, "city gym Maren")
    for text, label, right in [
        (re.compile("^city"), "Right value", "Lyon"),
        ("Gym", "Address", "Dok 5"),
        ("Maren", "Emails", "new@example.org"),
    ]:
        press(row(page, text), WRONG)
        dialog(page).get_by_label(label).fill(right)
        confirm(page, "Preview")
        finish(page)
        expect(row(page, right)).to_be_visible()
    (contact,) = house.contacts.list()
    assert (contact.emails, contact.addresses) == (["new@example.org"], ["Kade 1\nGhent"])


def test_rejected_writes_are_resolved_either_way(show, house):
    for value in ("3 May 1990", "4 June 1991", "5 July 1992"):
        house.facts.remember("birthday", value)
    page = show("Rejected writes")
    expect(page.get_by_role("link", name="Rejected writes")).to_contain_text("2")
    press(row(page, "4 June 1991"), "Keep the stored value")
    finish(page)
    expect(page.locator(".row")).to_have_count(1)
    assert house.facts.get("birthday")[0].value == "3 May 1990"
    press(page, "Use this value instead")
    expect(previewed(page, "ended")).to_contain_text("3 May 1990")
    finish(page)
    expect(page.locator("main")).to_contain_text("Nothing to resolve")
    assert house.facts.get("birthday")[0].value == "5 July 1992"


def test_a_long_list_is_paged_and_a_change_keeps_the_place(show, house):
    with house.batch() as batch:
        for number in range(52):
            batch.system.set(f"key-{number}", number)
    page = show("System state")
    first = page.locator(".title").all_inner_texts()
    follow(page, "Next")
    expect(page.locator(".pager")).to_contain_text("51 to 52")
    page.reload()
    expect(page.locator(".pager")).to_contain_text("51 to 52")
    assert sorted(first + page.locator(".title").all_inner_texts()) == sorted(f"key-{n}" for n in range(52))
    for left in (1, 50):
        press(page.locator(".row").first, "Forget")
        press(page.get_by_role("dialog"), "Forget")
        expect(page.locator(".row")).to_have_count(left)
    expect(page.locator(".pager")).to_have_count(0)


def test_each_user_has_their_own_memories(show, house, running_house, user):
    house.facts.remember("city", "Ghent")
    running_house.client(f" {user} ").facts.remember("city", "Porto")
    page = show()
    expect(page.locator(".title")).to_have_text(["Ghent"])
    page.get_by_label("Memory of").select_option(value=f" {user} ")
    expect(page.locator(".title")).to_have_text(["Porto"])


def test_stored_text_stays_text_and_fits_a_phone(visit, running_house, user):
    house = running_house.client(user + HOSTILE)
    text = HOSTILE + "W" * 200
    house.facts.remember(text, text + "1", source=text)
    house.facts.remember(text, text + "2", source=text)
    house.facts.remember("birthday", "3 May 1990")
    house.facts.remember("birthday", text)
    house.places.save(text, address=text, notes=text)
    house.contacts.save(text, [text], nicknames=[text], organisation=text, notes=text)
    house.discoveries.note(text * 3, thread=text)
    house.system.set(text, {text: text})
    page = visit(running_house, house.user)
    page.set_viewport_size({"width": 360, "height": 740})

    def check():
        expect(page.locator("main")).to_contain_text(HOSTILE)
        assert page.locator("main img, main script, dialog img, dialog script").count() == 0
        assert page.evaluate("() => document.documentElement.scrollWidth <= innerWidth")
        assert page.title().endswith("Memhouse")

    for section in (
        "Places",
        "Contacts",
        "Discoveries",
        "System state",
        "Rejected writes",
        "Timeline",
        "Facts",
    ):
        go(page, section)
        expect(page.get_by_role("heading", level=1)).to_have_text(section)
        check()
    press(row(page, "WWW"), "History")
    expect(page.locator(".timeline")).to_contain_text(text + "1")
    press(row(page, "WWW"), "Forget")
    expect(page.get_by_role("dialog")).to_contain_text(HOSTILE)
    check()
    page.keyboard.press("Escape")
    search(page, HOSTILE)
    check()
    press(page.locator(".row", has_text=re.compile("^discovery")), "… show all")
    expect(page.locator("main")).to_contain_text(text * 3)
