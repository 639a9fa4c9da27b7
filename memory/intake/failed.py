"""Writes that kept failing. They wait here to be replayed, discarded or forgotten."""

import json
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from memhouse import keys, reads
from memhouse.connection import Client, Transaction
from memhouse.errors import NotFound
from memhouse.inbox import Inbox
from memhouse.keys import UserKeys
from memhouse.results import FailedWrite, Progress
from memhouse.writes import WRITES, Write
from memory.base.work import Work

if TYPE_CHECKING:
    from memory.base.service import ReadHandlers

_RESTATED: dict[str, tuple[str, Callable[[Any], dict[str, Any]]]] = {
    "facts.restore": (
        "facts.remember",
        lambda r: {"key": r["written_key"], "value": json.loads(r["value_json"])},
    ),
    "places.restore": ("places.save", lambda r: {"name": r["name"]}),
    "contacts.restore": ("contacts.save", lambda r: {"id": r["id"]}),
    "system.restore": ("system.set", lambda r: {"key": r["label"], "value": None}),
    "discoveries.restore": ("discoveries.note", lambda r: {"text": r["text"]}),
}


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
    task, fields, record = failed.task, failed.fields, failed.fields.get("record")
    try:
        if record is not None:
            task, named = _RESTATED[task]
            fields = {"user": failed.user, **named(record)}
        return WRITES[task].parse(fields, queued=True)
    except (KeyError, TypeError, ValueError):
        # Not a write that this release could apply, so it names no memory. It must not block a forget.
        return None


def drop_failed(redis: Client, work: Work, is_about: Callable[[Write], bool]) -> int:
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


class FailedWrites:
    def __init__(self, redis: Client, inbox: Inbox) -> None:
        self._redis = redis
        self._inbox = inbox

    def read_handlers(self) -> "ReadHandlers":
        return {
            reads.ListFailed: self.listed,
            reads.ReplayFailed: self.replay,
            reads.DiscardFailed: self.discard,
        }

    def listed(self, read: reads.ListFailed) -> list[FailedWrite]:
        # A write that is being replayed still has its stored copy, but is not among these.
        listed = {UserKeys.from_reference(each.decode()) for each in self._redis.smembers(keys.FAILED)}
        users = {UserKeys.of(read.user)} if read.user else {user_keys for user_keys, _ in listed}
        found = [
            failed
            for user_keys in users
            for failed in failed_of(self._redis, user_keys)
            if (user_keys, failed.receipt) in listed
        ]
        return sorted(found, key=lambda failed: failed.sent_at)

    def replay(self, read: reads.ReplayFailed) -> Progress:
        self._inbox.replay(self._one(read.user, read.receipt))
        return Progress(receipt=read.receipt)

    def discard(self, read: reads.DiscardFailed) -> None:
        self._one(read.user, read.receipt)
        pipe = self._redis.pipeline()
        remove_failed(pipe, UserKeys.of(read.user), [read.receipt])
        pipe.hincrby(keys.FORGETTING, "asked")
        pipe.execute()

    def _one(self, user: str, receipt: str) -> FailedWrite:
        stored = self._redis.hget(UserKeys.of(user).failed, receipt)
        if stored is None:
            raise NotFound("This user has no failed write with that receipt.")
        return FailedWrite.model_validate_json(stored)
