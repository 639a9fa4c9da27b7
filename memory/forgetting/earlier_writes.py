"""Writes that were sent before a forget and are still queued or failed. None may land behind the forget."""

import json
from collections.abc import Callable
from typing import Any

from memhouse.contract.common import Outcome, Status
from memhouse.contract.conversations import Observe, RestoreMessage
from memhouse.contract.registry import WRITES
from memhouse.contract.requests import Write
from memhouse.transport.clock import to_micros
from memhouse.transport.redis import Client
from memory.core.failed import failed_of, remove_failed
from memory.core.unit_of_work import UnitOfWork
from memory.forgetting.mentions import Finder, words_in
from memory.intake.lanes import end_entries

# Asked of a write's class and its fields.
IsAbout = Callable[[type[Write], dict[str, Any]], bool]

_BATCH = 100


def drop(redis: Client, work: UnitOfWork, is_about: IsAbout, reason: str) -> int:
    """Gives how many were dropped. Other forgets never are."""

    def is_dropped(task: str, fields: dict[str, Any]) -> bool:
        request = WRITES.get(task)
        return request is not None and not request.forgets and is_about(request, fields)

    work.watch(work.keys.failed)
    failed = [each.receipt for each in failed_of(redis, work.keys) if is_dropped(each.task, each.fields)]
    pending = [each.decode() for each in redis.zrangebyscore(work.keys.pending, 0, f"({to_micros(work.now)}")]
    queued = []
    for start in range(0, len(pending), _BATCH):
        receipts, reads = pending[start : start + _BATCH], redis.pipeline(transaction=False)
        for receipt in receipts:
            reads.hmget(work.keys.inbox(receipt), "task", "fields")
        queued += [
            receipt
            for receipt, (task, fields) in zip(receipts, reads.execute(), strict=True)
            if task and is_dropped(task.decode(), json.loads(fields))
        ]
    if queued:
        outcome = Outcome(status=Status.DROPPED, reason=reason)
        work.also(lambda pipe: end_entries(pipe, work.keys, queued, outcome))
    if failed:
        work.also(lambda pipe: remove_failed(pipe, work.keys, failed))
    # A failed write that is being replayed is both.
    return len({*queued, *failed})


def cut_failed_messages(redis: Client, work: UnitOfWork, finder: Finder, project: str | None) -> None:
    """A failed observe keeps its other words, so that it can still be replayed."""
    work.watch(work.keys.failed)
    kept: dict[str | bytes, str] = {}
    dropped = []
    for failed in failed_of(redis, work.keys):
        fields = failed.fields.get("record", failed.fields)
        if project not in (None, fields.get("project")):
            continue
        messages = fields.get("messages") if failed.task == Observe.task else None
        if isinstance(messages, list) and failed.sent_at < work.now:
            left = [each | {"content": finder.cut(each["content"])} for each in messages]
            if left != messages:
                cut = failed.model_copy(update={"fields": fields | {"messages": left}})
                kept[failed.receipt] = cut.model_dump_json(exclude={"replaying"})
        elif failed.task == RestoreMessage.task and finder.holds(words_in(fields)):
            dropped.append(failed.receipt)
    if kept:
        work.also(lambda pipe: pipe.hset(work.keys.failed, mapping=kept))
    if dropped:
        work.also(lambda pipe: remove_failed(pipe, work.keys, dropped))
