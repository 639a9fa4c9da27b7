"""A user's storage limit, and forgetting in a Redis that is full."""

import contextlib
from pathlib import Path

import pytest

from memhouse import House, Overloaded, StorageFull, Unavailable, limits, writes
from memhouse.transport import headroom
from memory.core import keys, usage
from memory.core.keys import UserKeys
from tests.faults.group import BEAT, WORKER
from tests.support import eventually

LONG = "x" * 900_000


@pytest.fixture
def redis(server):
    return server.client()


@pytest.fixture
def two_megabytes(group, redis):
    usage.set_limit(redis, 2)
    yield
    usage.set_limit(redis, limits.USER_MEGABYTES)


@contextlib.contextmanager
def full(redis):
    redis.config_set("maxmemory", 1)
    try:
        yield
    finally:
        redis.config_set("maxmemory", 0)


def stored(redis, user):
    return redis.zscore(keys.STORED_BYTES, UserKeys.of(user).owner)


def test_a_user_is_warned_of_then_refused_and_can_make_room(two_megabytes, group, house, user):
    house.facts.remember("city", "Ghent")
    house.system.set("a", LONG)
    assert group.checks()["storage"].ok
    house.system.set("b", LONG)
    warning = group.checks()["storage"]
    assert not warning.ok and user in warning.detail
    house.system.set("c", LONG)

    over_http = House(user, wait=True, url=group.settings.api_url, token=group.settings.token)
    note = writes.NoteDiscovery(user=user, text="One more")
    for client in (house, over_http):
        for call in (lambda c: c.submit(note), lambda c: c.submit_many([note]), lambda c: c.observe("Hello")):
            with pytest.raises(StorageFull, match="limit of 2 MB"):
                call(client)
    with pytest.raises(StorageFull):
        house.submit_many([writes.NoteDiscovery(user=f"{user}-2", text="Not alone"), note])
    with pytest.raises(Exception, match="limit of 2 MB"):
        group.producer().send_task(note.task, kwargs={"user": user, "text": "One more"}).get(60)
    assert "limit of 2 MB" in house.call_tool("note_discovery", {"text": "One more"})
    assert group.client(f"{user}-2").discoveries.note("Not alone").wait().status == "created"
    assert house.touch([house.facts.get("city")[0].id]).wait().count == 1

    assert over_http.system.delete("c").wait().status == "deleted"
    assert house.submit(note).wait().status == "created"
    house.system.set("c", LONG)
    assert house.erase().wait().status == "deleted"
    assert group.checks()["storage"].ok


def test_queued_writes_count_towards_the_limit(group, sender, redis, user):
    group.stop(WORKER)
    usage.set_limit(redis, 2)
    receipts = [sender.system.set(key, LONG) for key in "abc"]
    with pytest.raises(Overloaded, match="may fill their storage"):
        sender.system.set("d", LONG)
    receipts.append(sender.erase())
    # A worker that starts puts the house's own limit back.
    group.start(WORKER)
    assert [receipt.wait(90).status for receipt in receipts][-1] == "deleted"
    assert usage.limit(redis) == limits.USER_MEGABYTES * limits.MEGABYTE
    assert not redis.hexists(keys.QUEUED_BYTES, UserKeys.of(user).owner)


def test_the_running_count_is_what_a_recount_finds(group, house, redis, user):
    for city in ("Tartu", "Ghent"):
        house.facts.remember("city", city)
    house.observe("I work at Acme and I am allergic to peanuts")
    house.forget(house.discoveries.note("The boiler was serviced").wait().id)
    house.contacts.save("Bo", phones=["+32 470 12 34 56"])
    running = stored(redis, user)
    redis.zrem(keys.STORED_BYTES, UserKeys.of(user).owner)
    redis.delete(keys.STORAGE_COUNTED)
    backend = group.backend()
    usage.count_once(backend.redis, [service.repository for service in backend.services.values()])
    assert stored(redis, user) == running > 0
    house.erase()
    assert stored(redis, user) is None


def test_a_full_redis_takes_forgets_and_erases_even_after_a_restart_of_its_parts(
    group, server, redis, house, sender, user, marker
):
    house.observe(f"I work at {marker.title()}")
    note = house.discoveries.note(f"The boiler is a {marker}").wait().id
    over_http = House(user, wait=True, url=group.settings.api_url, token=group.settings.token)
    group.kill(WORKER, BEAT)
    ahead = sender.facts.remember("city", marker)
    with full(redis):
        with pytest.raises(Unavailable, match="only forgets and erases"):
            house.discoveries.note("One more")
        forget = sender.facts.forget("city")
        group.start(WORKER, BEAT)
        assert (ahead.wait(90).status, forget.wait(90).status) == ("created", "deleted")
        assert over_http.forget(note).wait().status == "deleted"
        assert house.recall("where do I work")
        assert not group.checks()["storage"].ok
        assert house.erase().wait().status == "deleted"

        def files_are_clean():
            files = server.folder.glob("appendonlydir/*")
            return not any(marker.encode() in path.read_bytes().lower() for path in files)

        eventually(files_are_clean, 90, interval=0.5, ignoring=FileNotFoundError)


def test_only_the_inbox_has_a_script_that_a_full_redis_refuses():
    root = Path(headroom.__file__).parents[2]
    scripts = [path for package in ("memhouse", "memory") for path in (root / package).rglob("*.lua")]
    assert [path.name for path in scripts if path.read_text().startswith("#!lua\n")] == ["enqueue.lua"]
