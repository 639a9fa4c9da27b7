"""When a periodic job may start again after a failure."""

import base64
import json
from datetime import UTC, datetime, timedelta

import pytest

from memhouse import Unavailable
from memhouse.transport.queues import DECAY_QUEUE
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

    job = Job(redis_server.url, name)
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


def test_the_run_record_of_an_earlier_release_is_kept(redis_server, user):
    earlier = {"name": user, "runs": 7, "succeeded_at": "2026-03-01T10:00:00.000123Z", "counts": {"faded": 2}}
    redis_server.client().set(f"mh:job:{user}", json.dumps(earlier))
    job = Job(redis_server.url, user)
    assert job.state().model_dump(mode="json", include=set(earlier)) == earlier
    assert job.step(lambda _: Batch()).runs == job.state().runs == 8


def test_a_run_sends_its_next_batch_with_the_token_that_it_needs(own_bench):
    job = Job(own_bench.backend.settings.redis_url, "decay.facts", dry_run=True)
    token = job.step(lambda _: Batch(cursor="halfway")).token
    (message,) = map(json.loads, own_bench.redis.lrange(DECAY_QUEUE, 0, -1))
    assert message["headers"]["task"] == "decay.facts"
    assert json.loads(base64.b64decode(message["body"]))[1] == {"dry_run": True, "token": token}

    own_bench.redis.config_set("maxmemory", 1)
    job.send()
    assert own_bench.redis.llen(DECAY_QUEUE) == 2


def test_a_task_that_cannot_be_sent_is_an_outage(tmp_path):
    with pytest.raises(Unavailable):
        Job(f"unix://{tmp_path}/no.sock", "decay.facts").send()
