"""How a try at a write ends: with an outcome, with a pause before the next try, or as a failed write."""

import json
from collections.abc import Callable
from datetime import timedelta

from memhouse.local.settings import Settings
from memhouse.results import FailedWrite, Outcome, Status
from memhouse.transport.clock import redis_now, to_micros
from memhouse.transport.redis import Client, Transaction
from memory.core.failed import keep_failed, remove_failed
from memory.core.unit_of_work import UnitOfWork, UnitOfWorkRunner
from memory.intake.lanes import InboxEntry, end_entries


class Endings:
    """Its methods give the outcome only if it was they that ended the write."""

    def __init__(self, redis: Client, settings: Settings, runner: UnitOfWorkRunner) -> None:
        self._redis = redis
        self._settings = settings
        self._runner = runner

    def retry_or_fail(self, entry: InboxEntry, reason: str) -> Outcome | None:
        tries = entry.keys.tries(entry.receipt)
        errors = int(self._redis.hget(tries, "errors") or 0) + 1
        if errors >= self._settings.write_attempts:
            return self.fail(entry, reason)
        pause = timedelta(seconds=self._settings.retry_seconds * 2 ** (errors - 1))
        not_before = to_micros(redis_now(self._redis) + pause)

        def back_off(pipe: Transaction) -> None:
            release(pipe, entry)
            pipe.hset(tries, mapping={"errors": errors, "not_before": not_before})

        self._if_queued(entry, lambda work: work.also(back_off))
        return None

    def fail(self, entry: InboxEntry, reason: str) -> Outcome | None:
        outcome = Outcome(status=Status.FAILED, reason=reason)
        ended = self._if_queued(entry, lambda work: self.plan_failure(work, entry, outcome, keep=True))
        return outcome if ended else None

    def plan_failure(self, work: UnitOfWork, entry: InboxEntry, outcome: Outcome, *, keep: bool) -> None:
        work.also(lambda pipe: close(pipe, entry, outcome))
        if not keep or self.is_cancelled(work, entry):
            return
        fields = json.loads(entry.fields)
        failed = FailedWrite(
            receipt=entry.receipt,
            user=fields["user"],
            task=entry.task,
            reason=outcome.reason or "",
            sent_at=entry.sent_at,
            failed_at=redis_now(self._redis),
            fields=fields,
        )
        work.also(lambda pipe: keep_failed(pipe, failed))

    def end(self, entry: InboxEntry, outcome: Outcome) -> Outcome | None:
        ended = self._if_queued(entry, lambda work: work.also(lambda pipe: close(pipe, entry, outcome)))
        return outcome if ended else None

    def is_queued(self, work: UnitOfWork, entry: InboxEntry) -> bool:
        """Every transaction that ends a write deletes its entry, so watching it lets only one through."""
        key = entry.keys.inbox(entry.receipt)
        work.watch(key)
        # Its time changes only if the clock comes back from a jump, and then it must be read anew.
        # So must one that was handed on to another lane.
        stored = self._redis.hmget(key, "sent_at", "lane")
        return stored == [str(to_micros(entry.sent_at)).encode(), entry.lane.encode()]

    def is_cancelled(self, work: UnitOfWork, entry: InboxEntry) -> bool:
        """Whether it is the replay of a failed write that has since been forgotten or discarded."""
        if not entry.is_replay:
            return False
        work.watch(work.keys.failed)
        return not self._redis.hexists(work.keys.failed, entry.receipt)

    def _if_queued(self, entry: InboxEntry, plan: Callable[[UnitOfWork], None]) -> bool:
        def guarded(work: UnitOfWork) -> bool:
            if queued := self.is_queued(work, entry):
                plan(work)
            return queued

        return self._runner.run(entry.keys, entry.sent_at, guarded)


def close(pipe: Transaction, entry: InboxEntry, outcome: Outcome) -> None:
    end_entries(pipe, entry.keys, [entry.receipt], outcome)
    if entry.is_replay:
        remove_failed(pipe, entry.keys, [entry.receipt])


def release(pipe: Transaction, entry: InboxEntry) -> None:
    """Give up the claim on a write that stays queued."""
    pipe.hdel(entry.keys.tries(entry.receipt), "started", "starts")
