"""Writes that kept failing. They wait here to be replayed, discarded or forgotten."""

from collections.abc import Callable

from memhouse.results import FailedWrite
from memhouse.transport.redis import Client, Transaction
from memhouse.writes import WRITES, Restore, Write
from memory.storage import keys
from memory.storage.keys import UserKeys
from memory.storage.unit_of_work import UnitOfWork


def keep_failed(pipe: Transaction, failed: FailedWrite) -> None:
    user_keys = UserKeys.of(failed.user)
    pipe.hset(user_keys.failed, failed.receipt, failed.model_dump_json())
    pipe.sadd(keys.FAILED, user_keys.reference(failed.receipt))


def remove_failed(pipe: Transaction, user_keys: UserKeys, receipts: list[str]) -> None:
    pipe.hdel(user_keys.failed, *receipts)
    pipe.srem(keys.FAILED, *map(user_keys.reference, receipts))


def failed_of(redis: Client, user_keys: UserKeys) -> list[FailedWrite]:
    return [FailedWrite.model_validate_json(stored) for stored in redis.hvals(user_keys.failed)]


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
