"""The tasks that beat sends: one decay task per vertical, and the house's upkeep."""

from collections import Counter
from typing import Any

from memhouse.clock import redis_now
from memhouse.results import Vertical
from memory.upkeep.compaction import compact
from memory.upkeep.decay import decay_batch, decay_job
from memory.upkeep.jobs import Batch, Job, JobState
from memory.upkeep.schedule import COMPACT, REPAIR, SWEEP
from workers.app import app
from workers.state import home
from workers.time_limit import time_limit

# A batch that hangs on one record must fail before the other verticals, waiting behind it, fall overdue.
_STUCK_SECONDS = 6


def _summary(state: JobState) -> dict[str, Any]:
    return {"running": state.running, **(state.counts_so_far if state.running else state.counts)}


def _register_decay(vertical: Vertical) -> None:
    @app.task(name=f"decay.{vertical}")
    def decay(token: str | None = None, restart: bool = False, dry_run: bool = False) -> dict[str, Any]:
        house = home()

        def batch(cursor: str) -> Batch:
            now = redis_now(house.redis)
            with time_limit(house.settings.batch_seconds + _STUCK_SECONDS):
                return decay_batch(house.services[vertical], house.workshop, cursor, now, dry_run=dry_run)

        return _summary(decay_job(house.redis, vertical, dry_run=dry_run).step(batch, token, restart))


for _vertical in Vertical:
    _register_decay(_vertical)


@app.task(name=REPAIR)
def repair(token: str | None = None) -> dict[str, Any]:
    house = home()
    return _summary(Job(house.redis, REPAIR).step(house.entries.repair_batch, token))


# These two run every few seconds, and their events would bury all else in Flower. Health reports on them.


@app.task(name=SWEEP, send_events=False, ignore_result=True)
def sweep() -> None:
    redis = home().redis
    jobs = [
        Job(redis, REPAIR),
        *(decay_job(redis, v, dry_run=dry) for v in Vertical for dry in (False, True)),
    ]

    def batch(_: str) -> Batch:
        return Batch(counts=Counter(resent=home().sweeper.sweep(), revived=sum(job.revive() for job in jobs)))

    Job(redis, SWEEP).step(batch, restart=True)


@app.task(name=COMPACT, send_events=False, ignore_result=True)
def compact_files() -> None:
    redis = home().redis
    Job(redis, COMPACT).step(lambda _: compact(redis), restart=True)
