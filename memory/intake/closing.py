"""How a try at a write ends: with an outcome, with a pause before the next try, or as a failed write."""

import json
from collections.abc import Mapping, Sequence
from datetime import timedelta

from memhouse.contract.common import Outcome
from memhouse.contract.receipts import FailedWrite
from memhouse.transport.clock import redis_now, to_micros
from memhouse.transport.redis import Client, Transaction
from memory.core.failed import keep_failed, remove_failed
from memory.core.keys import SEARCH_MODEL
from memory.core.unit_of_work import UnitOfWork
from memory.intake.lanes import InboxEntry, end_each


def still_queued(redis: Client, work: UnitOfWork, entries: Sequence[InboxEntry]) -> list[InboxEntry]:
    """Every transaction that ends a write deletes its entry, so watching it lets only one through."""
    names = [work.keys.inbox(entry.receipt) for entry in entries]
    # Most writes go on to watch the model, and here that costs no round trip.
    work.watch(*names, SEARCH_MODEL)
    reads = redis.pipeline(transaction=False)
    for name in names:
        reads.hmget(name, "sent_at", "lane")
    # Its time changes only if the clock comes back from a jump, and then it must be read anew.
    # So must one that was handed on to another lane.
    return [
        entry
        for entry, stored in zip(entries, reads.execute(), strict=True)
        if stored == [str(to_micros(entry.sent_at)).encode(), entry.lane.encode()]
    ]


def is_cancelled(redis: Client, work: UnitOfWork, entry: InboxEntry) -> bool:
    """Whether it is the replay of a failed write that has since been forgotten or discarded."""
    if not entry.is_replay:
        return False
    work.watch(work.keys.failed)
    return not redis.hexists(work.keys.failed, entry.receipt)


def close(pipe: Transaction, outcomes: Mapping[InboxEntry, Outcome]) -> None:
    """End one user's writes. A replay that succeeded leaves the list of failed writes."""
    if not outcomes:
        return
    user_keys = next(iter(outcomes)).keys
    end_each(pipe, user_keys, {entry.receipt: outcome for entry, outcome in outcomes.items()})
    for entry, outcome in outcomes.items():
        if entry.is_replay and outcome.status != "failed":
            remove_failed(pipe, user_keys, [entry.receipt])


def plan_failure(redis: Client, work: UnitOfWork, entry: InboxEntry, outcome: Outcome, *, keep: bool) -> None:
    """With `keep`, it joins the list of failed writes."""
    if not keep or is_cancelled(redis, work, entry):
        return
    fields = json.loads(entry.fields)
    failed = FailedWrite(
        receipt=entry.receipt,
        user=fields["user"],
        task=entry.task,
        reason=outcome.reason or "",
        sent_at=entry.sent_at,
        failed_at=redis_now(redis),
        fields=fields,
    )
    work.also(lambda pipe: keep_failed(pipe, failed))


def release(pipe: Transaction, entry: InboxEntry) -> None:
    """Give up the claim on a write that stays queued."""
    pipe.hdel(entry.keys.tries(entry.receipt), "started", "starts", "by")


def plan_retry(redis: Client, work: UnitOfWork, entry: InboxEntry, errors: int, pause: timedelta) -> None:
    marks = {"errors": errors, "not_before": to_micros(redis_now(redis) + pause)}
    work.also(lambda pipe: release(pipe, entry))
    work.also(lambda pipe: pipe.hset(entry.keys.tries(entry.receipt), mapping=dict(marks.items())))
