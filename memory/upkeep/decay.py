"""The decay loop. Each vertical has a run of its own, and supplies only its policy."""

import time
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Any

from memhouse.contract.admin import JobReport, RunDecay
from memhouse.contract.registry import VERTICALS
from memhouse.transport.clock import redis_now
from memhouse.transport.redis import connect
from memory.base.service import Service
from memory.core.keys import UserKeys
from memory.core.record import EVERY
from memory.core.repository import RecordT
from memory.core.unit_of_work import UnitOfWork, UnitOfWorkRunner
from memory.upkeep.jobs import Batch, Job, JobState
from memory.upkeep.walk import walk

_POLL_SECONDS = 0.05


def decay_job(redis_url: str, vertical: str, *, dry_run: bool = False) -> Job:
    return Job(redis_url, f"decay.{vertical}", dry_run=dry_run)


def decay_batch(
    service: Service[RecordT], runner: UnitOfWorkRunner, cursor: str, now: datetime, *, dry_run: bool = False
) -> Batch:
    batch = Batch(counts=Counter(checked=0, faded=0, purged=0))

    def apply(work: UnitOfWork, ids: Sequence[str]) -> Counter[str]:
        # Read again under watch: a record that a write has since changed or deleted must not be put back.
        counts: Counter[str] = Counter()
        for record in work.get(service.repository, ids):
            after = service.decayed(record, now)
            if after is None:
                work.delete(record)
                counts["purged"] += 1
            elif after is not record:
                work.put(after)
                counts["faded"] += 1
        if dry_run:
            work.abandon()
        return counts

    def visit(keys: UserKeys, records: Iterator[RecordT]) -> None:
        if ids := [record.id for record in records if service.decayed(record, now) is not record]:
            batch.counts.update(runner.run(keys, now, lambda work: apply(work, ids)))

    batch.cursor = walk(service.repository, EVERY, cursor, service.settings.batch_seconds, batch, visit)
    return batch


def run_now(redis_url: str, read: RunDecay) -> list[dict[str, Any]]:
    """Have the decay worker run at once, and wait for it."""
    redis = connect(redis_url)
    asked_at = redis_now(redis)
    jobs = [decay_job(redis_url, v, dry_run=read.dry_run) for v in VERTICALS if read.vertical in (None, v)]
    for job in jobs:
        job.send(restart=True)

    def has_run(state: JobState) -> bool:
        started = state.last_ended_run_started_at
        return started is not None and asked_at <= started <= redis_now(redis)

    deadline = time.monotonic() + read.wait
    while not all(map(has_run, states := [job.state() for job in jobs])) and time.monotonic() < deadline:
        time.sleep(_POLL_SECONDS)
    return [
        state.model_dump(include=set(JobReport.model_fields)) | {"running": not has_run(state)}
        for state in states
    ]
