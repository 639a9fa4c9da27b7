"""A periodic pass, made of bounded batches, with a record of how it last went."""

import secrets
from abc import ABC
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from pydantic import Field

from memhouse.contract.admin import JobReport
from memhouse.errors import MemhouseError, Unavailable
from memhouse.transport.clock import redis_now
from memhouse.transport.redis import Transaction, connect, outages, transact
from memory.core import keys
from memory.core.faults import report
from memory.core.standalone import Standalone

# A run with no sign of life for this long has lost its worker or its message.
_STALLED_AFTER = timedelta(seconds=15)
# A batch that hangs on one record must fail before the other jobs, waiting behind it, fall overdue.
OVERRUN_SECONDS = 6
# A failed batch that came this near its limit hung. After any other failure, the next run may start at once.
_HUNG_AFTER = timedelta(seconds=OVERRUN_SECONDS - 1)
_LONGEST_REST = timedelta(seconds=10)


class JobFailed(MemhouseError):
    """Raised so that Celery, and so Flower, shows the run as failed."""


@dataclass
class Batch:
    """`cursor` says where to go on, or is None at the end. A `problem` fails the run once it has ended."""

    cursor: str | None = None
    counts: Counter[str] = field(default_factory=Counter)
    problem: str | None = None


class JobState(Standalone, JobReport, ABC):
    # Only the task that holds the token may go on, so a run never forks, however many are sent.
    token: str | None = None
    cursor: str = ""
    counts_so_far: Counter[str] = Field(default_factory=Counter)
    problem: str | None = None
    active_at: datetime | None = None
    last_ended_run_started_at: datetime | None = None

    class Meta:
        model_key_prefix = keys.JOB_PREFIX

    def but(self, **changes: object) -> "JobState":
        return self.model_copy(update=changes)

    def is_resting(self, now: datetime) -> bool:
        """A run that hung must not start again at once, or the ticks queued behind it would all expire."""
        if not (self.failing and self.failed_at and self.active_at):
            return False
        last_batch = self.failed_at - self.active_at
        return last_batch >= _HUNG_AFTER and abs(now - self.failed_at) < min(last_batch, _LONGEST_REST)

    def is_stalled(self, now: datetime) -> bool:
        return self.running and self.active_at is not None and abs(now - self.active_at) > _STALLED_AFTER


class Job:
    def __init__(self, redis_url: str, name: str, *, dry_run: bool = False) -> None:
        self.name = name
        self._redis_url = redis_url
        self._redis = connect(redis_url)
        self._model = JobState.within(self._redis)
        self._pk = f"{name}:dry-run" if dry_run else name
        self._options = {"dry_run": True} if dry_run else {}

    def state(self) -> JobState:
        return self._model.one(self._pk) or self._model(pk=self._pk, name=self.name)

    def send(self, **options: object) -> None:
        # Imported here, so that the API loads Celery only if it is asked to run decay.
        from memory.upkeep.broker import send_task

        send_task(self._redis_url, self.name, **self._options, **options)

    def revive(self) -> bool:
        """Send a stalled run's task again."""
        stalled = self._update(lambda state, now: state.but(active_at=now) if state.is_stalled(now) else None)
        if stalled:
            self.send(token=stalled.token)
        return stalled is not None

    def step(
        self, run_batch: Callable[[str], Batch], token: str | None = None, restart: bool = False
    ) -> JobState:
        """Do one batch, and queue the next behind whatever else is waiting."""
        with outages():
            claimed = self._update(lambda state, now: _claim(state, now, token, restart))
            if claimed is None:
                return self.state()
            try:
                with outages():
                    batch = run_batch(claimed.cursor)
            except Unavailable:
                # The run stays open, so the sweeper revives it. Failed, it would wait a whole interval.
                raise
            except Exception as error:  # noqa: BLE001 - recorded for health, and raised again below
                batch = Batch(problem=report(error, self.name))
            after = self._update(
                lambda state, now: _advance(state, now, batch) if state.token == claimed.token else None
            )
            if after and after.running:
                # Should this message be lost, the run stalls, and the sweeper revives it.
                self.send(token=after.token)
            if after and not after.running and after.failing:
                raise JobFailed(f"{self.name}: {after.error}")
            return after or self.state()

    def _update(self, change: Callable[[JobState, datetime], JobState | None]) -> JobState | None:
        def attempt(pipe: Transaction) -> JobState | None:
            changed = change(self.state(), redis_now(self._redis))
            pipe.multi()
            return changed and changed.save(pipe)

        return transact(self._redis, attempt, self._model.make_key(self._pk))


def _claim(state: JobState, now: datetime, token: str | None, restart: bool) -> JobState | None:
    claimed = state.but(token=secrets.token_hex(8), active_at=now)
    if token:
        return claimed if token == state.token else None
    if state.running and not restart:
        return claimed if state.is_stalled(now) else None
    if state.is_resting(now) and not restart:
        return None
    return claimed.but(running=True, started_at=now, cursor="", counts_so_far=Counter(), problem=None)


def _advance(state: JobState, now: datetime, batch: Batch) -> JobState:
    counts = state.counts_so_far.copy()
    counts.update(batch.counts)
    problem = batch.problem or state.problem
    if batch.cursor is not None:
        return state.but(
            token=secrets.token_hex(8),
            active_at=now,
            cursor=batch.cursor,
            counts_so_far=counts,
            problem=problem,
        )
    ended = state.but(
        token=None,
        running=False,
        runs=state.runs + 1,
        counts=dict(counts),
        failing=problem is not None,
        last_ended_run_started_at=state.started_at,
    )
    return ended.but(failed_at=now, error=problem) if problem else ended.but(succeeded_at=now)
