"""Sends writes from several processes while the house is killed at random, then checks every one.

python -m tests.faults.storm --writes 5000 --seed 1
"""

import argparse
import contextlib
import multiprocessing
import os
import random
import signal
import sys
import tempfile
import time
import uuid
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from memhouse import House, Unavailable
from memhouse.transport.queues import LEARNING_QUEUE, WRITE_QUEUE
from memhouse.transport.redis import connect, outages
from tests.faults.model import SUBJECTS, disagreement
from tests.support import LocalHouse, eventually

_USERS = 3
_SENDERS = 4
# How far a sender runs ahead of the workers. Unchecked, all writes would be sent before the first kill.
_WINDOW = 20
_PATIENCE = 180
_VICTIMS = ("worker-1", "worker-2", "worker-learning", "beat", "redis")
_DROP, _DOUBLE = "messages dropped", "messages doubled"


@dataclass
class Sent:
    user: str
    subject: int
    value: object
    at: float
    receipt: str | None = None
    status: str | None = None
    waited: float = 0.0


@dataclass
class Report:
    writes: list[Sent]
    faults: Counter
    problems: list[str] = field(default_factory=list)

    @property
    def acknowledged(self):
        return sum(write.receipt is not None for write in self.writes)

    def __str__(self):
        lines = [
            f"{self.acknowledged} writes acknowledged, {len(self.writes) - self.acknowledged} sends raised",
            ", ".join(f"{fault}: {count}" for fault, count in sorted(self.faults.items())),
            f"longest wait for an outcome: {max(write.waited for write in self.writes):.1f} s",
            *(self.problems or ["every acknowledged write was applied exactly once, in order"]),
        ]
        return "\n".join(lines)


def _sender(settings, users, count, seed, locks, progress, results):
    chance, log, awaited = random.Random(seed), [], []

    def collect(write):
        house = House(write.user, settings=settings)
        write.status = house.receipt(write.receipt).wait(_PATIENCE).status.value
        write.waited = time.monotonic() - write.at

    while count:
        user, subject = chance.choice(users), chance.randrange(len(SUBJECTS))
        # The lock gives one subject's writes an order that is known without asking the house.
        with locks[user, subject]:
            write = Sent(user, subject, chance.choice(SUBJECTS[subject].values), time.monotonic())
            log.append(write)
            try:
                write.receipt = SUBJECTS[subject].send(House(user, settings=settings), write.value).id
            except Unavailable:
                eventually(lambda: _ping(settings), _PATIENCE, ignoring=Unavailable)
                continue
        count -= 1
        with progress.get_lock():
            progress.value += 1
        awaited.append(write)
        if len(awaited) > _WINDOW:
            collect(awaited.pop(0))
    for write in awaited:
        collect(write)
    results.put(log)


def _ping(settings):
    with outages():
        return connect(settings.redis_url).ping()


def _plan(writes, kills, chance):
    """(writes sent, fault), in order. Faults go by progress, so each finds work in flight on any machine."""
    victims = [name for _ in range(kills) for name in chance.sample(_VICTIMS, len(_VICTIMS))][:kills]
    faults = [*victims, *[_DROP, _DROP, _DOUBLE] * kills]
    return sorted((chance.randrange(writes * 9 // 10), fault) for fault in faults)


def _inflict(local, fault):
    """Gives the fault's name in the report, or None if its victim is not there just now."""
    if fault in _VICTIMS:
        if pid := local.processes().get(fault):
            os.kill(pid, signal.SIGKILL)
            return f"{fault.partition('-')[0]} kills"
        return None
    redis = connect(local.settings.redis_url)
    with contextlib.suppress(Unavailable), outages():
        for queue in (LEARNING_QUEUE, WRITE_QUEUE):
            if message := redis.lpop(queue):
                if fault == _DOUBLE:
                    redis.rpush(queue, message, message)
                return fault
    return None


def _sabotage(local, plan, progress, sending):
    inflicted = Counter()
    while sending() or any(fault in _VICTIMS for _, fault in plan):
        for step in [step for step in plan if step[0] <= progress.value]:
            if name := _inflict(local, step[1]):
                inflicted[name] += 1
                plan.remove(step)
        time.sleep(0.02)
    return inflicted


def _assert_healthy(local):
    """Among other things: every part is back, no write has failed, and the index matches the records."""
    health = local.client().health()
    assert health.ok, str(health)
    return True


def _check(local, writes):
    by_subject = defaultdict(list)
    for write in sorted(writes, key=lambda write: write.at):
        by_subject[write.user, write.subject].append((write.value, write.status))
    eventually(lambda: _assert_healthy(local), 90, interval=0.5, ignoring=AssertionError)
    for (user, number), sequence in by_subject.items():
        subject = SUBJECTS[number]
        if problem := disagreement(subject, sequence, subject.stored(local.client(user))):
            yield f"{user}, {subject.key}: {problem}"


def storm(local, writes, kills, seed):
    """`local` is a running LocalHouse with two workers. With no kills, a Group will do."""
    chance, context = random.Random(seed), multiprocessing.get_context("spawn")
    users = [f"storm-{uuid.uuid4().hex[:8]}" for _ in range(_USERS)]
    locks = {(user, subject): context.Lock() for user in users for subject in range(len(SUBJECTS))}
    progress, results, logs = context.Value("i", 0), context.Queue(), []
    shares = [len(range(number, writes, _SENDERS)) for number in range(_SENDERS)]
    senders = [
        context.Process(
            target=_sender,
            args=(local.settings, users, share, chance.random(), locks, progress, results),
            daemon=True,
        )
        for share in shares
    ]

    def sending():
        assert not any(sender.exitcode for sender in senders), "A sender failed. Its error is above."
        while not results.empty():
            logs.append(results.get())
        return len(logs) < _SENDERS

    for sender in senders:
        sender.start()
    try:
        faults = _sabotage(local, _plan(writes, kills, chance), progress, sending)
    finally:
        for sender in senders:
            sender.kill()
    sent = [write for log in logs for write in log]
    return Report(sent, faults, list(_check(local, sent)))


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.faults.storm", description=__doc__.splitlines()[0])
    parser.add_argument("--writes", type=int, default=5000)
    parser.add_argument("--kills", type=int, default=32)
    parser.add_argument("--seed", type=int, default=random.randrange(1000))
    options = parser.parse_args()
    print(f"Seed {options.seed}. Starting a house of its own in a temporary folder.", flush=True)
    with tempfile.TemporaryDirectory(prefix="memhouse-storm-") as home, LocalHouse(home) as local:
        report = storm(local, options.writes, options.kills, options.seed)
    print(report)
    sys.exit(bool(report.problems))


if __name__ == "__main__":
    main()
