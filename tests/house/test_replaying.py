"""A failed write stays listed until it has been applied or given up."""

import pytest

from memhouse import InvalidInput, reads
from memory.intake.processor import Processor


def processor_that_raises(bench, error):
    def handle(*_):
        raise error

    settings = bench.backend.settings.model_copy(update={"write_attempts": 1})
    return Processor(bench.redis, settings, bench.backend.runner, handle)


def listed(bench, user):
    own = bench.read(user, reads.ListFailed)
    assert own == [failed for failed in bench.read(None, reads.ListFailed) if failed.user == user]
    return own


@pytest.fixture
def replayed(bench, user):
    reference = bench.send(user, "system.set", key="cursor", value=1)
    processor_that_raises(bench, RuntimeError()).deliver(reference)
    (failed,) = listed(bench, user)
    assert not failed.replaying
    bench.read(user, reads.ReplayFailed, receipt=failed.receipt)
    return reference


def test_a_write_is_marked_while_it_is_replayed(bench, user, replayed):
    assert [failed.replaying for failed in listed(bench, user)] == [True]
    assert bench.deliver(replayed).status == "created"
    assert listed(bench, user) == []


def test_a_replay_that_turns_out_invalid_is_kept_with_the_new_reason(bench, user, replayed):
    outcome = processor_that_raises(bench, InvalidInput("key: clashes")).deliver(replayed).outcome
    (failed,) = listed(bench, user)
    assert (outcome.status, failed.reason, failed.replaying) == ("failed", "key: clashes", False)
    bench.read(user, reads.ReplayFailed, receipt=failed.receipt)
    assert bench.deliver(replayed).status == "created"


def test_a_write_that_is_discarded_during_its_replay_is_not_applied(bench, user, replayed):
    bench.read(user, reads.DiscardFailed, receipt=replayed.partition(":")[2])
    assert bench.deliver(replayed).status == "dropped"
    assert listed(bench, user) == []
