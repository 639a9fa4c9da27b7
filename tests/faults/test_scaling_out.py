"""Several groups that share nothing but a Redis URL, which has TLS and a password."""

import json
from urllib.parse import quote

import pytest

from memhouse import SetupError
from memhouse.transport.queues import DECAY_QUEUE
from memhouse.transport.redis import connect
from memory.core import keys
from tests.faults import hunt
from tests.faults.group import BEAT, DECAY, PARTS, WORKER, Group
from tests.faults.storm import storm
from tests.support import eventually


def test_two_groups_give_the_results_of_one(group, server, tmp_path):
    with Group(server.url, tmp_path, compact=True) as second:
        second.start(WORKER, DECAY, BEAT)
        eventually(
            lambda: [group.checks()[f"workers.{q}"].detail for q in ("celery", "decay")] == ["2 alive"] * 2,
            90,
        )
        assert storm(group, writes=200, kills=0, seed=2).problems == []
        runs = group.checks()["decay.facts"].job.runs
        group.client().decay("facts")
        second.stop(WORKER, DECAY, BEAT)
    assert group.checks()["decay.facts"].job.runs == runs + 1


def test_of_two_beats_one_schedules_and_the_other_takes_over(bare, tmp_path_factory):
    redis = bare.server.client()

    def senders():
        """The pid that sent each task, oldest first. With no worker, all are still on the queue."""
        headers = [json.loads(message)["headers"] for message in reversed(redis.lrange(DECAY_QUEUE, 0, -1))]
        return [
            each["origin"].partition("@")[0].removeprefix("gen")
            for each in headers
            if each["task"] == "decay.facts"
        ]

    def sets():
        return redis.info("commandstats")["cmdstat_set"]["calls"]

    one, other = (
        Group(bare.server.url, tmp_path_factory.mktemp("beat"), decay_interval=0.2) for _ in range(2)
    )
    with one.start(BEAT), other.start(BEAT):
        beats = {str(each.running[BEAT].pid): each for each in (one, other)}
        # The one that waits asks for the lock again and again, and nothing else is set meanwhile.
        eventually(lambda: len(senders()) >= 8, 90)
        before = sets()
        eventually(lambda: sets() >= before + 2, 90)
        (first,) = set(senders())
        beats.pop(first).stop(BEAT)
        (second,) = beats
        eventually(lambda: senders()[-1] == second, 60)
        assert redis.exists(keys.BEAT_LOCK)


def test_the_password_is_in_no_log_page_or_error(group, server, password, user):
    secret = password.split()[0]
    assert quote(secret) == secret and secret in server.url
    assert group.client(user).facts.remember("city", "Ghent").wait().status == "created"
    assert set(group.running) == set(PARTS)
    assert hunt.everywhere(group, server, secret) == []
    assert secret not in str(group.client().health()) + repr(group.settings)

    refused = group.run("workers.run", "beat", redis_url=server.url.replace(secret, secret + "0"))
    assert refused.returncode == 1
    assert "refused the password" in refused.stderr
    assert secret not in refused.stdout + refused.stderr


@pytest.mark.parametrize("unescaped", ["a@hush/b", "hush/b", "hush#b", "1?hush", "[hush"])
def test_a_password_that_is_not_escaped_is_refused_without_quoting_it(server, unescaped):
    # `connect` itself opens no connection.
    with pytest.raises(SetupError, match="percent-encoded") as refusal:
        connect(f"redis://:{unescaped}@127.0.0.1:{server.port}/0")
    assert "hush" not in str(refusal.value)
