"""The page over a house of its own, from empty to stopped. These tests run in order."""

import os
import signal
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from memhouse import Vertical
from memhouse.results import FailedWrite
from memhouse.transport.redis import connect
from memory.core.failed import keep_failed
from memory.core.keys import UserKeys
from tests.page.driving import confirm, go, press, row
from tests.support import LocalHouse


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    with LocalHouse(tmp_path_factory.mktemp("house"), MEMHOUSE_WORKERS=1, MEMHOUSE_WRITE_ATTEMPTS=1) as house:
        yield house


def test_an_empty_house_says_how_to_begin_and_shows_each_decay_task(visit, own):
    page = visit(own)
    expect(page.locator("main")).to_contain_text("Nothing is remembered yet")
    own.client().decay()
    page.get_by_role("link", name="Health").click()
    tasks = page.get_by_role("table", name="Decay tasks").locator("tbody tr")
    expect(tasks.locator("th")).to_have_text([vertical.value for vertical in Vertical])
    expect(tasks).to_contain_text(["Succeeded"] * len(Vertical))


def test_each_empty_section_says_so(visit, own):
    own.client("ada").system.set("theme", "dark")
    page = visit(own, "ada")
    for section in ("Facts", "Places", "Contacts", "Discoveries", "Near misses", "Failed writes"):
        page.get_by_role("link", name=section).click()
        expect(page.locator(".empty")).to_contain_text(f"No {section.lower()}")
    page.get_by_role("searchbox").fill("theme")
    page.keyboard.press("Enter")
    expect(page.locator(".empty")).to_contain_text("Nothing found")


def test_a_near_miss_becomes_an_alias_only_after_its_preview(visit, own):
    house = own.client("bea")
    house.facts.remember("city", "Tartu")
    house.facts.remember("stomping ground", "Ghent")
    page = visit(own, "bea", "Near misses")
    page.get_by_role("button", name="Make an alias").click()
    page.get_by_label("Another name for").fill("city")
    page.get_by_role("button", name="Preview").click()
    expect(page.get_by_role("dialog")).to_contain_text("bea: 1 value would move")
    expect(page.get_by_role("dialog")).to_contain_text("“Tartu” would go to history, and “Ghent” stays")
    assert house.facts.get("city")[0].value == "Tartu"
    page.get_by_role("button", name="Add alias").click()
    expect(page.locator("main")).to_contain_text("No near misses")
    assert house.facts.get("city")[0].value == "Ghent"


def test_a_keys_rule_is_changed_after_a_preview_that_still_holds(visit, own):
    house = own.client("bo")
    house.facts.remember("hobby", "chess")
    house.facts.remember("hobby", "rowing")
    page = visit(own, "bo")
    press(row(page, "chess"), "History")

    def preview():
        press(page, "Change this rule")
        page.get_by_label("replaces this one").check()
        confirm(page, "Preview")
        expect(page.get_by_role("dialog")).to_contain_text("“chess” would go to history")

    preview()
    house.facts.remember("hobby", "pottery")
    confirm(page, "Change rule")
    expect(page.get_by_role("dialog")).to_contain_text("Preview it again")
    page.keyboard.press("Escape")
    preview()
    confirm(page, "Change rule")
    expect(page.get_by_role("status")).to_have_text("The rule is set.")
    expect(page.locator(".title")).to_have_text(["pottery"])


def test_a_damaged_record_shows_as_errors_and_its_failed_writes_are_replayed_or_discarded(visit, own):
    house = own.client("cy")
    record = UserKeys.of("cy").record(Vertical.FACTS, house.facts.remember("city", "Ghent").wait().id)
    documents = connect(own.settings.redis_url).json()
    documents.set(record, "$.value_json", "not JSON")
    assert [house.facts.remember("city", city).wait().status for city in ("Lyon", "Porto")] == ["failed"] * 2
    house.decay("facts")
    page = visit(own, "cy")
    expect(page.get_by_role("alert")).to_contain_text("could not be shown")
    page.get_by_role("link", name="Health").click()
    expect(page.get_by_role("table", name="Decay tasks").locator("tr", has_text="facts")).to_contain_text(
        "failing"
    )

    documents.set(record, "$.value_json", '"Ghent"')
    page.get_by_role("link", name="Failed writes").click()
    page.locator(".row", has_text="Porto").get_by_role("button", name="Discard").click()
    page.get_by_role("dialog").get_by_role("button", name="Discard").click()
    expect(page.locator(".row")).to_have_count(1)
    page.get_by_role("button", name="Replay").click()
    expect(page.locator("main")).to_contain_text("No failed writes")
    assert house.facts.get("city")[0].value == "Lyon"


def test_a_failed_erase_warns_and_its_replay_is_listed_while_it_runs(visit, own):
    now = datetime.now(UTC)
    failed = FailedWrite(
        receipt="r" * 20,
        user="eli",
        task="erase",
        reason="OSError",
        sent_at=now,
        failed_at=now,
        fields={"user": "eli"},
    )
    with connect(own.settings.redis_url).pipeline() as pipe:
        keep_failed(pipe, failed)
        pipe.execute()
    # This user has nothing but that write.
    page = visit(own, "eli", "Failed writes")
    press(row(page, "Erase all"), "Replay")
    expect(page.get_by_role("dialog")).to_contain_text("even what was stored since")
    workers = [pid for name, pid in own.processes().items() if "worker" in name or "upkeep" in name]
    for pid in workers:
        os.kill(pid, signal.SIGSTOP)
    try:
        confirm(page, "Replay")
        expect(row(page, "Erase all")).to_contain_text("being replayed")
    finally:
        for pid in workers:
            os.kill(pid, signal.SIGCONT)
    expect(page.get_by_role("status")).to_have_text("Applied.")


def test_the_users_are_listed_and_health_notices_a_dead_part_while_it_is_open(visit, own):
    page = visit(own, None, "Users")
    expect(row(page, "ada")).to_contain_text("system: 1")
    go(page, "Health")
    flower = page.get_by_role("table", name="Parts").locator("tr", has_text="Flower")
    expect(flower).to_contain_text("ok")
    pid = own.processes()["flower"]
    os.kill(pid, signal.SIGSTOP)
    try:
        expect(flower).to_contain_text("failing", timeout=90_000)
    finally:
        os.kill(pid, signal.SIGCONT)


def test_a_stopped_house_is_an_outage_and_not_an_empty_list(visit, own):
    own.client("di").facts.remember("city", "Ghent")
    page = visit(own, "di")
    own.stop()
    page.get_by_role("button", name="Pin").click()
    expect(page.get_by_role("status")).to_contain_text("does not answer")
    page.get_by_role("link", name="Places").click()
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    expect(page.locator("main")).not_to_contain_text("No places")
