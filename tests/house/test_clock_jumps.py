"""The clock jumps far ahead and back: Redis's alone, or the whole machine's."""

import time
from datetime import UTC, datetime, timedelta

import pytest

from memhouse import reads
from memhouse.results import Vertical
from memhouse.transport.clock import own_micros
from memory.core import keys
from memory.upkeep.timekeeping import Timekeeper, accept_clock, clock_check
from tests.house.workbench import Workbench
from tests.support.fake_time import FakeTime

DAY = 86_400
DECADE = 3650 * DAY


@pytest.fixture
def clock(tmp_path):
    return FakeTime(tmp_path)


@pytest.fixture
def bench(clock):
    with clock.redis_server() as server:
        bench = Workbench(server)
        bench.write("ada", "facts.remember", key="city", value="Tartu")
        bench.write("ada", "discoveries.note", text="Gets seasick on ferries")
        bench.write("ada", "system.set", key="cursor", value=1, ttl=DAY)
        yield bench


@pytest.fixture
def whole_machine(clock, monkeypatch):
    real = time.time_ns
    monkeypatch.setattr(time, "time_ns", lambda: real() + clock.offset * 1_000_000_000)


def purged(bench):
    now = Timekeeper(bench.redis).decay_time()
    return sum(bench.decay(vertical, now)["purged"] for vertical in Vertical)


def cities(bench, user="ada"):
    facts = [*bench.read(user, reads.FactHistory, key="city"), *bench.read(user, reads.GetFact, key="city")]
    assert all(abs(fact.confirmed_at - datetime.now(UTC)) < timedelta(minutes=5) for fact in facts)
    return [fact.value for fact in facts]


@pytest.mark.parametrize("jump", [DECADE, -DECADE])
def test_while_only_redis_is_wrong_the_house_keeps_the_right_time(bench, clock, jump):
    clock.move_to(jump)
    assert bench.write("ada", "facts.remember", key="city", value="Ghent").status == "superseded"
    assert purged(bench) == 0
    assert bench.read("ada", reads.GetSystem, key="cursor").value == 1
    check = clock_check(bench.redis)
    assert not check.ok
    assert "Redis's clock is 36" in check.detail

    clock.move_to(0)
    assert bench.write("ada", "facts.remember", key="city", value="Lyon").status == "superseded"
    assert cities(bench) == ["Tartu", "Ghent", "Lyon"]
    assert clock_check(bench.redis).ok


def test_what_is_written_during_a_jump_of_the_whole_machine_is_redated(bench, clock, whole_machine):
    worker = Timekeeper(bench.redis)
    clock.move_to(DECADE)
    worker.tick()
    assert purged(bench) == 0
    assert "jumped ahead by 3650 days" in (check := clock_check(bench.redis)).detail and not check.ok
    for user in ("ada", "bo"):
        bench.write(user, "facts.remember", key="city", value="Ghent")
    bench.write("bo", "system.set", key="lease", value=1, ttl=600)
    queued = bench.send("ada", "facts.remember", key="city", value="Lyon")
    bench.redis.set(keys.BEAT_LOCK, "a beat that has died since", ex=10)

    clock.move_to(0)
    assert bench.write("ada", "facts.remember", key="city", value="Oslo").status == "superseded"
    assert bench.deliver(queued).status == "superseded"
    assert cities(bench) == ["Tartu", "Ghent", "Lyon", "Oslo"]
    worker.tick()
    assert bench.redis.ttl(keys.BEAT_LOCK) <= 10
    assert not clock_check(bench.redis).ok

    assert bench.backend.redater.batch(60)["redated"] == 2
    assert cities(bench, "bo") == ["Ghent"]
    assert bench.read("bo", reads.GetSystem, key="lease").expires_at < datetime.now(UTC) + timedelta(hours=1)
    assert "recovered from a jump of 36" in (check := clock_check(bench.redis)).detail and check.ok


def test_time_that_really_passed_is_believed_after_a_day(bench, clock, whole_machine):
    clock.move_to(DECADE)
    assert purged(bench) == 0
    assert "the house was off" in (check := clock_check(bench.redis)).detail and check.ok
    for hours in range(1, 50):
        clock.move_to(DECADE + hours * 1800)
        Timekeeper(bench.redis).tick()
    # The system key has expired. The note stays, however old it is.
    assert purged(bench) == 1


def test_a_machine_that_falls_back_in_time_redates_nothing_unless_told_to(bench, clock, whole_machine):
    before = bench.everything("ada")
    clock.move_to(-DECADE)
    Timekeeper(bench.redis).tick()
    assert not bench.backend.redater.batch(60)
    assert bench.everything("ada") == before
    assert "accept-clock" in clock_check(bench.redis).detail

    accept_clock(bench.redis)
    assert bench.backend.redater.batch(60)["redated"] == 3
    assert clock_check(bench.redis).ok


def test_a_store_that_an_earlier_jump_left_ahead_recovers(bench):
    bench.redis.set(keys.CLOCK, own_micros() + DECADE * 1_000_000)
    assert not clock_check(bench.redis).ok
    bench.write("ada", "facts.remember", key="city", value="Ghent")
    assert cities(bench) == ["Tartu", "Ghent"]
