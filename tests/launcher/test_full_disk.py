"""The disk fills up, and is freed again.

A small file system needs root. A limit of 0 on the size of files makes the kernel refuse the same writes.
"""

import contextlib
import os
import signal

import psutil
import pytest

from memhouse import MemhouseError, Unavailable
from memhouse.local.folder import SUPERVISOR
from tests.support import eventually


@contextlib.contextmanager
def full_disk(own):
    supervisor = own.folder.process(SUPERVISOR)

    def limit(size):
        # The supervisor first, since what it starts inherits its limit.
        supervisor.rlimit(psutil.RLIMIT_FSIZE, (size, psutil.RLIM_INFINITY))
        for part in supervisor.children(recursive=True):
            with contextlib.suppress(psutil.NoSuchProcess):
                part.rlimit(psutil.RLIMIT_FSIZE, (size, psutil.RLIM_INFINITY))

    limit(0)
    try:
        yield
    finally:
        limit(psutil.RLIM_INFINITY)


def test_writes_are_refused_with_the_cause_and_the_house_recovers_by_itself(start_house, user):
    own = start_house(MEMHOUSE_WORKERS=1)
    house, supervisor = own.client(user, wait=False), own.folder.process(SUPERVISOR)
    over_http = own.http_client(user, wait=False)
    house.facts.remember("city", "Ghent").wait()
    # Frozen, so that these are still queued when the disk fills.
    worker = own.folder.process("worker-1")
    worker.suspend()
    acknowledged = [house.system.set(str(number), number) for number in range(20)]

    with full_disk(own):
        worker.resume()
        for client in (house, over_http):
            with pytest.raises(Unavailable, match="disk"):
                client.system.set("refused", True)
        assert [fact.value for fact in house.facts.get("city")] == ["Ghent"]
        assert "disk" in next(check for check in house.health().checks if check.name == "persistence").detail
        # Redis is started again on the full disk, and the supervisor has that to log.
        killed = own.processes()["redis"]
        os.kill(killed, signal.SIGKILL)
        eventually(lambda: not psutil.pid_exists(killed))
        eventually(lambda: house.facts.get("city"), 60, ignoring=Unavailable)
        with pytest.raises(Unavailable):
            house.system.set("refused", True)

    eventually(lambda: house.system.set("after", True), 60, ignoring=Unavailable).wait(60)
    assert [receipt.wait(60).status for receipt in acknowledged] == ["created"] * 20
    assert [house.system.get(str(number)) for number in range(20)] == list(range(20))
    eventually(lambda: own.cli("status").returncode == 0, 90, interval=1, ignoring=MemhouseError)
    assert own.folder.process(SUPERVISOR) == supervisor
    assert "could not be written to this log" in own.logs()
