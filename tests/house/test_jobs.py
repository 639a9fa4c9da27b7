"""When a periodic job may start again after a failure."""

from datetime import UTC, datetime, timedelta

import pytest

from memory.upkeep import jobs
from memory.upkeep.jobs import Batch, Job, JobFailed


@pytest.fixture
def clock(monkeypatch):
    times = [datetime(2030, 1, 1, tzinfo=UTC)]
    monkeypatch.setattr(jobs, "redis_now", lambda _: times[-1])
    return lambda seconds: times.append(times[-1] + timedelta(seconds=seconds))


def failed_job(redis_server, name, clock, seconds):
    def failing(_):
        clock(seconds)
        return Batch(problem="a corrupt record")

    job = Job(redis_server.client(), name)
    with pytest.raises(JobFailed):
        job.step(failing)
    return job


def test_a_run_that_failed_promptly_can_be_repeated_at_once(redis_server, user, clock):
    state = failed_job(redis_server, user, clock, seconds=1).step(lambda _: Batch())
    assert (state.runs, state.failing) == (2, False)


def test_a_run_that_hung_rests_before_the_next(redis_server, user, clock):
    job = failed_job(redis_server, user, clock, seconds=7)
    assert job.step(lambda _: Batch()).runs == 1
    clock(7)
    assert job.step(lambda _: Batch()).runs == 2
