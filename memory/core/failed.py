"""Writes that kept failing. They wait here to be replayed, discarded or forgotten."""

from collections.abc import Callable, Iterator

from memhouse import limits
from memhouse.contract.receipts import FailedWrite
from memhouse.contract.registry import WRITES
from memhouse.contract.requests import Restore, Write
from memhouse.transport.keys import FAILED, REPLAYING
from memhouse.transport.redis import Client, Transaction
from memory.core.keys import UserKeys
from memory.core.unit_of_work import UnitOfWork


def keep_failed(pipe: Transaction, failed: FailedWrite) -> None:
    user_keys = UserKeys.of(failed.user)
    pipe.hset(user_keys.failed, failed.receipt, failed.model_dump_json(exclude={"replaying"}))
    pipe.sadd(FAILED, user_keys.reference(failed.receipt))
    pipe.srem(REPLAYING, user_keys.reference(failed.receipt))


def remove_failed(pipe: Transaction, user_keys: UserKeys, receipts: list[str]) -> None:
    pipe.hdel(user_keys.failed, *receipts)
    for references in (FAILED, REPLAYING):
        pipe.srem(references, *map(user_keys.reference, receipts))


def failed_of(redis: Client, user_keys: UserKeys) -> Iterator[FailedWrite]:
    """Read a page at a time, since each may be megabytes long."""
    receipts = redis.hkeys(user_keys.failed)
    lengths = redis.pipeline(transaction=False)
    for receipt in receipts:
        lengths.hstrlen(user_keys.failed, receipt)
    start = size = 0
    for end, length in enumerate(lengths.execute(), 1):
        size += length
        if size >= limits.PAGE_BYTES or end == len(receipts):
            page = redis.hmget(user_keys.failed, receipts[start:end])
            yield from (FailedWrite.model_validate_json(stored) for stored in page if stored)
            start, size = end, 0


def _as_statement(failed: FailedWrite) -> Write | None:
    """A restore holds a memory's text too. It is given as the plain write that would store the same."""
    try:
        write = WRITES[failed.task].parse(failed.fields, queued=True)
        return write.restated() if isinstance(write, Restore) else write
    except (KeyError, TypeError, ValueError):
        # Not a write that this release could apply, so it names no memory. It must not block a forget.
        return None


def drop_failed(redis: Client, work: UnitOfWork, is_about: Callable[[Write], bool]) -> int:
    work.watch(work.keys.failed)
    # A forget that is being replayed still has its own copy here, and must not count that.
    receipts = [
        failed.receipt
        for failed in failed_of(redis, work.keys)
        if failed.receipt != work.seed and (write := _as_statement(failed)) and is_about(write)
    ]
    if receipts:
        work.also(lambda pipe: remove_failed(pipe, work.keys, receipts))
    return len(receipts)
