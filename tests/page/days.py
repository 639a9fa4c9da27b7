from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from tests.page.driving import CHANGED, confirm, finish, go, press, row


def check_days(page, house, zone):
    """Days that are typed in a browser in `zone` are stored as that zone's, and shown as they were typed."""
    zone = ZoneInfo(zone)
    today = datetime.now(zone).date()
    press(page, "Add a fact")
    confirm(page, "Add", key="city", value="Kyoto", at="2020-01-10", until="2091-04-30")
    expect(row(page, "Kyoto")).to_contain_text("through 30 Apr 2091")
    (city,) = house.facts.get("city")
    assert (city.valid_from, city.until) == (
        datetime(2020, 1, 10, tzinfo=zone),
        datetime(2091, 5, 1, tzinfo=zone),
    )

    # A day that ends during the test must not fail it, so the fact lasts until tomorrow.
    press(page, "Add a fact")
    confirm(page, "Add", key="hobby", value="chess", at=str(today), until=str(today + timedelta(days=1)))
    expect(row(page, "chess")).to_be_visible()
    assert house.facts.get("hobby")[0].valid_from.astimezone(zone).date() == today

    press(row(page, "Kyoto"), CHANGED)
    finish(page, at="2021-03-28")
    go(page, "Timeline")
    expect(row(page, "Kyoto")).to_contain_text("10 Jan 2020 to 28 Mar 2021")
