"""The tasks that beat sends: one decay task per vertical, and the house's upkeep."""

from collections import Counter
from typing import Any

from memhouse.contract.common import Vertical
from memhouse.contract.registry import VERTICALS
from memhouse.errors import MemhouseError
from memory.upkeep.compaction import compact
from memory.upkeep.decay import decay_batch, decay_job
from memory.upkeep.jobs import OVERRUN_SECONDS, Batch, Job, JobState
from memory.upkeep.schedule import COMPACT, REPAIR, SWEEP
from memory.upkeep.timekeeping import Timekeeper
from workers.app import app
from workers.state import backend
from workers.time_limit import time_limit


def _url() -> str:
    return backend().settings.required_redis_url()


def _summary(state: JobState) -> dict[str, Any]:
    return {"running": state.running, **(state.counts_so_far if state.running else state.counts)}


def _register_decay(vertical: Vertical) -> None:
    @app.task(name=f"decay.{vertical}")
    def decay(token: str | None = None, restart: bool = False, dry_run: bool = False) -> dict[str, Any]:
        house = backend()

        def batch(cursor: str) -> Batch:
            now = Timekeeper(house.redis).decay_time()
            seconds = house.settings.batch_seconds + OVERRUN_SECONDS
            with time_limit(seconds, MemhouseError(f"gave up on a batch after {seconds:g} s")):
                return decay_batch(house.services[vertical], house.runner, cursor, now, dry_run=dry_run)

        return _summary(decay_job(_url(), vertical, dry_run=dry_run).step(batch, token, restart))


for _spec in VERTICALS.values():
    _register_decay(_spec.name)


@app.task(name=REPAIR)
def repair(token: str | None = None) -> dict[str, Any]:
    return _summary(Job(_url(), REPAIR).step(backend().index_repair.repair_batch, token))


# These two run every few seconds, and their events would bury all else in Flower. Health reports on them.


@app.task(name=SWEEP, send_events=False, ignore_result=True)
def sweep() -> None:
    jobs = [
        Job(_url(), REPAIR),
        *(decay_job(_url(), v, dry_run=dry) for v in VERTICALS for dry in (False, True)),
    ]

    def batch(_: str) -> Batch:
        counts = Counter(resent=backend().sweeper.sweep(), revived=sum(job.revive() for job in jobs))
        counts.update(backend().redater.batch(backend().settings.batch_seconds))
        return Batch(counts=counts)

    Job(_url(), SWEEP).step(batch, restart=True)


@app.task(name=COMPACT, send_events=False, ignore_result=True)
def compact_files() -> None:
    Job(_url(), COMPACT).step(lambda _: compact(backend().redis), restart=True)
