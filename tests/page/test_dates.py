"""Days are the reader's. At any hour, one of the two farthest zones is in another day than the house."""

import pytest
from playwright.sync_api import expect

from tests.page.days import check_days
from tests.page.driving import row, try_message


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
