"""A write that hangs holds one worker, and only until its time is up."""

import pytest

from memory.core.keys import UserKeys
from memory.intake.processor import Processor
from tests.faults.group import WORKER, Group
from tests.support import RedisServer


@pytest.fixture(scope="module")
def impatient(tmp_path_factory):
    with (
        RedisServer() as server,
        Group(server.url, tmp_path_factory.mktemp("group"), write_seconds=3) as group,
    ):
        yield group.start(WORKER)


@pytest.mark.parametrize("trap", ["stall", "stall-deaf"])
def test_a_write_that_hangs_is_kept_as_failed_and_its_lane_goes_on(impatient, user, marker, trap):
    house, backend = impatient.client(user, wait=False), impatient.backend()
    with impatient.trap(trap, marker):
        hanging, behind = (house.facts.remember("hobby", hobby) for hobby in (marker, "chess"))
        impatient.stalled()
        # A second worker does not join in, though the first claim has run out meanwhile.
        for _ in range(8):
            applied = backend.processor.deliver(UserKeys.of(user).reference(behind.id)).outcome
            assert applied is None or hanging.poll() is not None
        outcome = hanging.wait(60)
        assert (outcome.status, outcome.reason[:31]) == ("failed", "The write was ended after 3 s. ")
        assert behind.wait(60).status == "created"
    assert backend.redis.hkeys(UserKeys.of(user).failed) == [hanging.id.encode()]


def test_a_write_whose_steps_never_end_is_kept_as_failed(bare, user):
    backend = bare.backend()
    settings = backend.settings.model_copy(update={"write_seconds": 0.005})
    endless = Processor(backend.redis, settings, backend.runner, lambda *_: None)
    receipt = bare.client(user, wait=False).system.set("cursor", 1)
    while receipt.poll() is None:
        endless.deliver(UserKeys.of(user).reference(receipt.id))
    assert "ended after 0.05 s" in receipt.poll().reason
