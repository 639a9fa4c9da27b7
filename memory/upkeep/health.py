"""The health report. Each check looks at evidence in Redis, so none can pass by default."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Any

from memhouse.contract.admin import Check, Health, JobReport
from memhouse.errors import MemhouseError
from memhouse.local.settings import Settings
from memhouse.transport.clock import from_micros, redis_now
from memhouse.transport.queues import BULK_QUEUE, LEARNING_QUEUE, QUEUES, WRITE_QUEUE
from memhouse.transport.redis import Client, outages
from memory.base.service import Service
from memory.core import keys
from memory.core.format import check_store
from memory.core.server import server_info
from memory.learning.backlog import learning_check
from memory.search.current_index import SearchAccess
from memory.upkeep.heartbeats import FLOWER, FLUSHER, Roll, roll_call
from memory.upkeep.index_repair import IndexRepair
from memory.upkeep.jobs import Job
from memory.upkeep.schedule import intervals
from memory.upkeep.server_health import persistence_check, server_check
from memory.upkeep.storage_health import storage_check
from memory.upkeep.timekeeping import clock_check

# A large import may rightly wait for a long time. A single write may not.
_LONGEST_WAIT_SECONDS = {WRITE_QUEUE: 30, BULK_QUEUE: 1800, LEARNING_QUEUE: 1800}
_LEAST_GRACE_SECONDS = 10
_COUNTING_TRIES = 3


class Inspector:
    def __init__(
        self,
        redis: Client,
        settings: Settings,
        search: SearchAccess,
        repair: IndexRepair,
        services: Sequence[Service[Any]],
    ) -> None:
        self._redis = redis
        self._settings = settings
        self._search = search
        self._repair = repair
        self._services = services

    def health(self, now: datetime | None = None) -> Health:
        try:
            with outages():
                checks = list(self._checks(now or redis_now(self._redis)))
        except MemhouseError as error:
            checks = [Check(name="redis", ok=False, detail=str(error))]
        return Health(ok=all(check.ok for check in checks), checks=checks)

    def _checks(self, now: datetime) -> Iterator[Check]:
        check_store(self._redis)
        info = server_info(self._redis)
        yield server_check(info)
        yield persistence_check(self._redis, info)
        yield storage_check(self._redis, info)
        yield clock_check(self._redis)
        rolls = roll_call(self._redis)
        for queue in QUEUES:
            yield _processes(f"workers.{queue}", rolls[queue])
        # A house may be run without Flower.
        if FLOWER in rolls:
            yield _processes(FLOWER, rolls[FLOWER])
        if self._redis.exists(keys.FLUSHER):
            fault = self._redis.get(keys.FLUSH_FAULT)
            alive = _processes(FLUSHER, rolls[FLUSHER])
            yield alive.model_copy(update={"ok": False, "detail": fault.decode()}) if fault else alive
        beating = bool(self._redis.exists(keys.BEAT_LOCK))
        yield Check(name="beat", ok=beating, detail="scheduling" if beating else "no beat holds the lock")
        yield self._inbox(now)
        failed = self._redis.scard(keys.FAILED)
        detail = f"{failed} writes failed; see `memhouse failed list`" if failed else "none"
        yield Check(name="failed", ok=not failed, detail=detail, figures={"failed_writes": failed})
        yield self._index()
        for service in self._services:
            yield from service.checks()
        yield learning_check(self._redis, self._settings)
        created = self._redis.get(keys.CREATED)
        since = datetime.fromisoformat(created.decode()) if created else from_micros(0)
        for task, interval in intervals(self._settings).items():
            state = Job(self._settings.required_redis_url(), task).state()
            yield _job(JobReport.model_validate(vars(state)), interval, since, now)

    def _inbox(self, now: datetime) -> Check:
        queued, ages, ok = 0, [0.0], True
        for queue, longest in _LONGEST_WAIT_SECONDS.items():
            queued += self._redis.zcard(keys.waiting(queue))
            for _, sent in self._redis.zrange(keys.waiting(queue), 0, 0, withscores=True):
                ages.append((now - from_micros(int(sent))).total_seconds())
                ok &= ages[-1] <= longest
        detail = f"{queued} writes queued, the oldest for {max(ages):.0f} s" if queued else "empty"
        figures = {"queued_writes": queued, "oldest_write_seconds": max(ages)}
        return Check(name="inbox", ok=ok, detail=detail, figures=figures)

    def _index(self) -> Check:
        if self._redis.exists(keys.REINDEXING):
            return Check(name="index", ok=False, detail="a change of model is unfinished: `memhouse reindex`")
        # Writes go on while the two are counted, so only a gap that stays is drift.
        for _ in range(_COUNTING_TRIES):
            if (check := self._count_entries()).ok:
                break
        return check

    def _count_entries(self) -> Check:
        before, records, pieces, after = (
            self._search.index.state(),
            self._repair.expected(),
            self._repair.pieces(),
            self._search.index.state(),
        )
        if before is None or after is None:
            return Check(name="index", ok=False, detail="missing; the repair task will rebuild it")
        low, high = sorted((before.entries, after.entries))
        outdated = self._repair.is_outdated()
        detail = f"{after.entries} entries for {records} records" + f" and {pieces} pieces" * bool(pieces)
        return Check(
            name="index",
            ok=low <= records + pieces <= high and not after.indexing,
            detail=detail
            + ", still loading" * after.indexing
            + ", being renewed for this release" * outdated,
            figures={"entries": after.entries, "records": records, "pieces": pieces, "outdated": outdated},
        )


def _processes(name: str, roll: Roll) -> Check:
    dead = f", {len(roll.dead)} dead: {', '.join(sorted(roll.dead))}" if roll.dead else ""
    figures = {"workers": len(roll.alive), "dead": len(roll.dead)}
    ok = bool(roll.alive) and not roll.dead
    return Check(name=name, ok=ok, detail=f"{len(roll.alive)} alive{dead}", figures=figures)


def _job(job: JobReport, interval: float, since: datetime, now: datetime) -> Check:
    # A success that is dated ahead, from a jump of the clock, says nothing of how long ago it was.
    age = abs(now - (job.succeeded_at or since)).total_seconds()
    overdue = age > interval + max(interval / 2, _LEAST_GRACE_SECONDS)
    counts = "".join(f", {count} {name}" for name, count in job.counts.items())
    detail = f"succeeded {age:.0f} s ago" if job.succeeded_at else "has not succeeded yet"
    if job.failing:
        detail = f"failed: {job.error}"
    elif overdue:
        detail = f"overdue: {detail}"
    figures = {"seconds_since_success": age, "runs": job.runs}
    return Check(
        name=job.name, ok=not (job.failing or overdue), detail=detail + counts, figures=figures, job=job
    )
