"""Times the promises in docs/guarantees.md on a house of its own: `python -m tests.faults.timings`."""

import os
import signal
import tempfile
import time
import uuid

from memhouse import Unavailable
from memhouse.transport.queues import WRITE_QUEUE
from memhouse.transport.redis import connect, outages
from tests.faults import hunt
from tests.support import LocalHouse, eventually

_ROUNDS = 3


def _send(local, house):
    """Writes in flight, and one whose message is lost, so that beat and the sweep must be back too."""
    receipts = [house.discoveries.note(f"Note {uuid.uuid4()}") for _ in range(30)]
    with outages():
        connect(local.settings.redis_url).lpop(WRITE_QUEUE)
    return receipts


def resuming(local, *victims):
    receipts = _send(local, local.client("ada", wait=False))
    start = time.monotonic()
    for pid in [local.processes()[victim] for victim in victims]:
        os.kill(pid, signal.SIGKILL)
    for receipt in receipts:
        receipt.wait(120)
    return time.monotonic() - start


def raising(local, call):
    house, redis = local.client("ada", wait=False), local.processes()["redis"]
    os.kill(redis, signal.SIGSTOP)
    start = time.monotonic()
    try:
        call(house)
    except Unavailable:
        return time.monotonic() - start
    finally:
        os.kill(redis, signal.SIGCONT)
    raise AssertionError("The call did not raise.")


def cleaning(local):
    house, word = local.client("ada"), uuid.uuid4().hex
    house.forget(house.discoveries.note(word).wait().id)
    start = time.monotonic()
    eventually(lambda: not hunt.in_files(local.folder.redis_data, word), 120, interval=0.1)
    return time.monotonic() - start


MEASURES = {
    "all writes land after killing both write workers": lambda local: resuming(local, "worker-1", "worker-2"),
    "all writes land after killing beat": lambda local: resuming(local, "beat"),
    "all writes land after killing Redis": lambda local: resuming(local, "redis"),
    "a write raises with Redis frozen": lambda local: raising(local, lambda house: house.system.set("a", 1)),
    "a read raises with Redis frozen": lambda local: raising(local, lambda house: house.facts.get("city")),
    "the files are clean after a forget": cleaning,
}


def main():
    with tempfile.TemporaryDirectory(prefix="memhouse-timings-") as home, LocalHouse(home) as local:
        for name, measure in MEASURES.items():
            seconds = []
            for _ in range(_ROUNDS):
                eventually(lambda: local.client().health().ok, 120, interval=0.5)
                seconds.append(f"{measure(local):.1f}")
            print(f"{name}: {', '.join(seconds)} s (load {os.getloadavg()[0]:.0f})", flush=True)


if __name__ == "__main__":
    main()
