"""An outcome that a caller has seen outlasts a power cut, which is made by cutting Redis's file back."""

import asyncio
import errno
import os
import signal

import pytest
from redis.exceptions import ConnectionError as Unreachable

from memhouse import AsyncHouse, House, SetupError, Unauthorized, Unavailable, WaitTimeout
from memory.core import flushing, keys
from memory.core.flushing import Flusher, expect_flusher
from tests.faults.group import API, WORKER, Group
from tests.support import RedisServer, eventually


class Machine:
    def __init__(self, server, group):
        self.server, self.group = server, group
        self.notes = group.folder / "flushes"

    def start_flusher(self):
        command = ("tests.faults.noting_flusher", self.notes, "flusher")
        self.group.spawn("flusher", *command, redis_folder=self.server.folder)
        eventually(lambda: self.server.client().exists(keys.FLUSHER), 60, ignoring=Unreachable)

    def signal(self, part, how):
        self.group.running[part].send_signal(how)

    def cut_power(self):
        """The worker stays frozen, so that it cannot apply again what was lost."""
        self.signal("flusher", signal.SIGSTOP)
        self.signal(WORKER, signal.SIGSTOP)
        self.server.kill()
        flushed = dict(map(int, line.split()) for line in self.notes.read_text().splitlines())
        for path in self.server.folder.glob("appendonlydir/*.incr.aof"):
            os.truncate(path, flushed.get(path.stat().st_ino, 0))
        self.server.start()
        self.signal("flusher", signal.SIGCONT)


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    with RedisServer() as server, Group(server.url, tmp_path_factory.mktemp("power")) as group:
        machine = Machine(server, group)
        group.start(WORKER, API)
        machine.start_flusher()
        group.client("first").system.set("ready", True)
        eventually(lambda: group.client("first").system.get("ready"), 90, ignoring=Unavailable)
        yield machine


@pytest.fixture
def machine(running):
    yield running
    for part in ("flusher", WORKER):
        running.signal(part, signal.SIGCONT)


def over_http(group, user):
    return House(user, wait=True, url=group.settings.api_url, token=group.settings.token)


def plain_celery(group, user):
    fields = {"user": user, "key": "city", "value": "Ghent"}
    group.producer().send_task("facts.remember", kwargs=fields).get(60)


WAYS = {
    "redis": lambda group, user: group.client(user, wait=False).facts.remember("city", "Ghent").wait(60),
    "http": lambda group, user: over_http(group, user).facts.remember("city", "Ghent"),
    "poll": lambda group, user: eventually(
        group.client(user, False).facts.remember("city", "Ghent").poll, 60
    ),
    "async": lambda group, user: asyncio.run(
        AsyncHouse(user, wait=True, settings=group.settings).facts.remember("city", "Ghent")
    ),
    "celery": plain_celery,
}


@pytest.mark.parametrize("way", WAYS)
def test_a_write_whose_outcome_was_seen_stays(machine, user, way):
    WAYS[way](machine.group, user)
    machine.cut_power()
    assert [fact.value for fact in machine.group.client(user).facts.get("city")] == ["Ghent"]


def test_a_forget_stays_across_a_rewrite_of_the_file(machine, user):
    house, admin = machine.group.client(user), machine.server.client()
    house.facts.remember("city", "Ghent")
    admin.bgrewriteaof()
    house.facts.forget("city")
    machine.cut_power()
    assert house.facts.get("city") == []


def test_a_revoked_token_stays_revoked(machine, user):
    house = machine.group.client(user)
    made = house.tokens.create()
    house.tokens.revoke(made.id)
    machine.cut_power()
    with pytest.raises(Unauthorized):
        House(user, url=machine.group.settings.api_url, token=made.token).facts.get("city")


def test_what_is_not_flushed_has_no_outcome_and_is_what_the_cut_takes(machine, user):
    house = machine.group.client(user, wait=False)
    house.system.set("before", True).wait(60)
    machine.signal("flusher", signal.SIGSTOP)
    receipt = house.facts.remember("city", "Ghent")
    eventually(lambda: house.facts.get("city"), 60)
    with pytest.raises(WaitTimeout, match="not yet on disk"):
        receipt.wait(0)
    machine.cut_power()
    assert house.facts.get("city") == []


def test_one_flush_serves_many_outcomes(machine, user):
    house = machine.group.client(user, wait=False)
    machine.signal("flusher", signal.SIGSTOP)
    receipts = [house.system.set(str(number), number) for number in range(50)]
    eventually(lambda: house.system.get("49"), 60)
    before = len(machine.notes.read_text().splitlines())
    machine.signal("flusher", signal.SIGCONT)
    assert {receipt.wait().status for receipt in receipts} == {"created"}
    assert len(machine.notes.read_text().splitlines()) - before < 10


def test_a_flush_that_failed_is_never_announced(tmp_path, monkeypatch):
    def fail(descriptor):
        raise OSError(errno.EIO, "Input/output error")

    with RedisServer() as server:
        redis = server.client()
        redis.set(keys.OUTCOMES, 7)

        def step(flusher):
            redis.zadd(keys.FLUSH_ASKED, {"asked": 0})
            flusher.step()

        with pytest.raises(SetupError, match="no append-only file"):
            step(Flusher(redis, tmp_path))
        flusher = Flusher(redis, server.folder)
        with monkeypatch.context() as patch, pytest.raises(OSError, match="Input/output"):
            patch.setattr(flushing, "_to_disk", fail)
            step(flusher)
        with pytest.raises(SetupError, match="failed a flush"):
            step(flusher)
        assert not redis.exists(keys.FLUSHED)

        redis.bgrewriteaof()
        eventually(lambda: step(flusher) or True, ignoring=SetupError)
        assert redis.xrange(keys.FLUSHED)[0][0] == b"7-0"


def test_a_store_that_moves_to_a_house_with_no_flusher_waits_for_none(machine, user):
    redis = machine.server.client()
    house = machine.group.client(user, wait=False)
    machine.signal("flusher", signal.SIGSTOP)
    earlier = house.facts.remember("city", "Ghent")
    eventually(lambda: house.facts.get("city"), 60)
    expect_flusher(redis, False)
    try:
        assert earlier.wait().status == "created"
        assert house.facts.remember("city", "Lyon").wait().status == "superseded"
        assert "no flusher runs" in machine.group.checks()["persistence"].detail
    finally:
        expect_flusher(redis, True)
