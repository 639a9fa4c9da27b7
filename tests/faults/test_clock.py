"""A running house whose clock jumps ten years ahead and back."""

from datetime import UTC, datetime, timedelta

import pytest

from memhouse import House
from tests.faults.group import API, BEAT, DECAY, LEARNER, TOKEN, WORKER, Group
from tests.support import eventually
from tests.support.fake_time import FakeTime

DECADE = 3650 * 86_400


@pytest.mark.parametrize(
    ("whole_machine", "during", "after"),
    [(False, "Redis's clock is 36", "agrees"), (True, "jumped ahead by 3650 days", "recovered from a jump")],
    ids=["Redis alone", "the whole machine"],
)
def test_every_part_goes_on_nothing_is_purged_and_times_recover(
    tmp_path, monkeypatch, whole_machine, during, after
):
    clock = FakeTime(tmp_path)
    with (
        clock.redis_server() as server,
        Group(server.url, tmp_path, decay_interval=2) as group,
    ):
        if whole_machine:
            for name, value in clock.python_environment.items():
                monkeypatch.setenv(name, value)
        group.start(WORKER, DECAY, LEARNER, BEAT, API).wait_until_healthy()
        # Over HTTP, so that this process's true clock is no witness.
        house = House("ada", wait=True, url=group.settings.api_url, token=TOKEN)
        house.facts.remember("city", "Tartu")
        house.discoveries.note("Gets seasick on ferries")

        def wait_for_decay():
            def runs():
                # Beat ends when its lock has run out, and counts on being started again.
                return group.start(BEAT).checks()["decay.discoveries"].job.runs

            before = runs()
            eventually(lambda: runs() > before + 1, 90, interval=0.2)

        clock.move_to(DECADE)
        assert house.facts.remember("city", "Ghent").wait().status == "superseded"
        wait_for_decay()
        assert during in group.checks()["clock"].detail

        clock.move_to(0)
        assert house.facts.remember("city", "Lyon").wait().status == "superseded"
        wait_for_decay()
        assert after in group.wait_until_healthy().checks()["clock"].detail
        facts = [*house.facts.history("city"), *house.facts.get("city")]
        assert [fact.value for fact in facts] == ["Tartu", "Ghent", "Lyon"]
        assert all(abs(fact.confirmed_at - datetime.now(UTC)) < timedelta(minutes=10) for fact in facts)
        assert [note.weight for note in house.discoveries.list()] == [1]
