"""The page over a house of its own, from empty to stopped. These tests run in order."""

import os
import re
import signal
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from memhouse.contract.common import Vertical
from memhouse.results import FailedWrite
from memhouse.transport.redis import connect
from memory.core.failed import keep_failed
from memory.core.keys import UserKeys
from tests.page.days import check_days
from tests.page.driving import confirm, dialog, finish, go, notice, press, previewed, row, values
from tests.support import LocalHouse

JARGON = re.compile("mh:|`|memhouse |CorruptRecord")


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    home = tmp_path_factory.mktemp("house")
    with LocalHouse(home, MEMHOUSE_WORKERS=1, MEMHOUSE_WRITE_ATTEMPTS=1, TZ="America/Los_Angeles") as house:
        yield house


def test_an_empty_house_says_how_to_begin_and_shows_each_decay_task(visit, own):
    page = visit(own)
    expect(page.locator("main")).to_contain_text("Nothing is remembered yet")
    own.client().decay()
    page.get_by_role("link", name="Health").click()
    tasks = page.get_by_role("table", name="Decay tasks").locator("tbody tr")
    expect(tasks.locator("th")).to_have_text([vertical.value for vertical in Vertical])
    expect(tasks).to_contain_text(["Succeeded"] * len(Vertical))


def test_a_first_visit_adds_a_user_and_shows_what_a_message_taught_by_keyboard_alone(visit, own):
    page = visit(own)
    expect(page.get_by_role("button", name="Add a user")).to_be_focused()
    page.keyboard.press("Enter")
    page.keyboard.type("Zoë\n")
    expect(page.get_by_label("Type a message")).to_be_focused()
    page.keyboard.type("I live in Ghent.\n")
    expect(page.get_by_role("list", name="Taught")).to_contain_text("Ghent")
    expect(notice(page)).to_contain_text("Learned “city: Ghent”")
    expect(page.locator(".banner")).to_have_count(0)
    assert values(own.client("Zoë").facts.get("city")) == ["Ghent"]


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
def test_days_are_the_readers_in_a_house_of_another_zone(visit, own, zone):
    check_days(visit(own, zone), own.client(zone), zone)


def test_each_empty_section_says_so(visit, own):
    own.client("ada").system.set("theme", "dark")
    page = visit(own, "ada")
    for section in ("Facts", "Places", "Contacts", "Discoveries", "Near misses", "Failed writes"):
        go(page, section)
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
    press(page, "Change this rule")
    page.get_by_label("replaces this one").check()
    confirm(page, "Preview")
    expect(dialog(page)).to_contain_text("“chess” would go to history")
    house.facts.remember("hobby", "pottery")
    confirm(page, "Change rule")
    expect(dialog(page)).to_contain_text("Nothing was changed")
    expect(dialog(page)).to_contain_text("“rowing” would go to history")
    assert len(house.facts.get("hobby")) == 3
    confirm(page, "Change rule")
    expect(notice(page)).to_have_text("The rule is set. It reached the facts of 1 user.")
    expect(page.locator(".title")).to_have_text(["pottery"])


def test_a_damaged_record_shows_as_errors_and_its_failed_writes_are_replayed_or_discarded(visit, own):
    house = own.client("cy")
    record = UserKeys.of("cy").record(Vertical.FACTS, house.facts.remember("city", "Ghent").wait().id)
    documents = connect(own.settings.redis_url).json()
    documents.set(record, "$.value_json", "not JSON")
    assert [house.facts.remember("city", city).wait().status for city in ("Lyon", "Porto")] == ["failed"] * 2
    house.decay("facts")
    page = visit(own, "cy")
    expect(page.get_by_role("alert")).to_contain_text("A stored memory is damaged")
    owner = visit(own, token=house.tokens.create().token)
    expect(owner.get_by_role("alert")).to_contain_text("Tell whoever runs this house")
    expect(owner.locator("main")).not_to_contain_text(JARGON)
    go(owner, "Failed writes")
    expect(row(owner, "Porto")).to_contain_text("A stored memory is damaged")
    expect(owner.locator("main")).not_to_contain_text(JARGON)
    owner.close()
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
    expect(previewed(page, "ended")).to_contain_text("Ghent")
    finish(page, "Replay")
    expect(page.locator("main")).to_contain_text("No failed writes")
    assert house.facts.get("city")[0].value == "Lyon"


def fail(house, user, task, **fields):
    now = datetime.now(UTC)
    failed = FailedWrite(
        receipt="r" * 20,
        user=user,
        task=task,
        reason="OSError",
        sent_at=now,
        failed_at=now,
        fields={"user": user, **fields},
    )
    with connect(house.settings.redis_url).pipeline() as pipe:
        keep_failed(pipe, failed)
        pipe.execute()


def test_a_failed_write_shows_the_value_false_and_a_discard_is_called_one(visit, own):
    fail(own, "fay", "facts.remember", key="vegetarian", value=False, keep_both=False)
    page = visit(own, "fay", "Failed writes")
    expect(page.locator(".row dd")).to_have_text(["vegetarian", "false"])
    press(page, "Discard")
    finish(page, "Discard")
    expect(notice(page)).to_have_text("Discarded.")


def test_a_failed_erase_warns_and_its_replay_is_listed_while_it_runs(visit, own):
    fail(own, "eli", "erase")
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
    expect(page.get_by_role("status")).to_contain_text("Applied.")


def test_the_users_are_listed_and_health_notices_a_dead_part_while_it_is_open(visit, own):
    page = visit(own, None, "Users")
    expect(row(page, "ada")).to_contain_text("1 system key")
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
    owner = visit(own, token=own.client("di").tokens.create().token)
    own.stop()
    page.get_by_role("button", name="Pin").click()
    expect(page.get_by_role("status")).to_contain_text("does not answer")
    page.get_by_role("link", name="Places").click()
    expect(page.get_by_role("alert")).to_contain_text("does not answer")
    expect(page.get_by_role("alert").locator("code")).to_have_text("memhouse status")
    owner.get_by_role("link", name="Places").click()
    expect(owner.get_by_role("alert")).to_contain_text("tell whoever runs this house")
    expect(owner.locator("main")).not_to_contain_text(JARGON)
    expect(page.locator("main")).not_to_contain_text("No places")
