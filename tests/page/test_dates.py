"""Days are the reader's. At any hour, one of the two farthest zones is in another day than the house."""

import pytest
from playwright.sync_api import expect

from tests.page.days import check_days
from tests.page.driving import go, press, row, search, try_message


@pytest.mark.parametrize(
    "zone", ["Europe/Brussels", "America/New_York", "Pacific/Kiritimati", "Pacific/Pago_Pago"]
)
def test_a_typed_day_is_the_readers(show, house, zone):
    check_days(show(), house, zone)


@pytest.mark.parametrize(
    ("zone", "day"), [("Asia/Kathmandu", "4 Mar 2021"), ("America/New_York", "3 Mar 2021")]
)
def test_a_stored_moment_is_shown_in_the_readers_day_in_the_prompt_too(show, house, zone, day):
    house.discoveries.note("The boiler was serviced", at="2021-03-04T02:00Z")
    page = show()
    try_message(page, "When was the boiler serviced?")
    expect(row(page, "boiler")).to_contain_text(f"stated on {day}")
    expect(page.locator(".prompt")).to_contain_text(day)


@pytest.mark.parametrize("zone", ["Europe/Brussels", "America/New_York"])
def test_a_day_in_a_typed_message_is_the_readers(show, zone):
    page = show("Conversations")
    page.get_by_label("Type a message").fill("I'm vegan until 15 January.")
    press(page, "Send")
    expect(page.get_by_role("list", name="Taught")).to_contain_text("through 15 Jan")
    go(page, "Facts")
    expect(row(page, "vegan")).not_to_contain_text(zone)


@pytest.mark.parametrize("zone", ["America/New_York"])
def test_a_day_in_a_search_is_the_readers(show, house, zone):
    house.discoveries.note("Cooked a lasagne", at="2021-12-09T20:00-05:00")
    house.discoveries.note("Watched the whales", at="2021-12-10T20:00-05:00")
    page = show()
    search(page, "what happened on 10 December 2021")
    expect(page.locator(".row").first).to_contain_text("whales")
