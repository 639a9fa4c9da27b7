"""The sending side of the inbox: queue a write, and read its outcome.

Celery's Redis transport can drop a message, and Flower shows arguments. So a write waits in the
inbox until the transaction that applies it, and its task carries only a reference.
"""

import time
import uuid
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple, Self

from memhouse import limits
from memhouse.contract.common import Outcome
from memhouse.contract.ids import digest
from memhouse.contract.receipts import FailedWrite
from memhouse.contract.registry import vertical_of
from memhouse.contract.requests import ERASE_LANE, WRITES, Write
from memhouse.errors import IncompatibleStore, NotFound, Overloaded, Unavailable
from memhouse.transport.clock import own_micros, to_micros
from memhouse.transport.keys import InboxKeys
from memhouse.transport.learned import in_words
from memhouse.transport.messages import BULK_QUEUE, WRITE_QUEUE
from memhouse.transport.protocol import check_batch, serialised
from memhouse.transport.redaction import without_secrets
from memhouse.transport.redis import Client, follow_master, outages
from memhouse.transport.scripts import inbox_script

NEWER_FORMAT = "This store was written by a newer Memhouse and is left untouched. Upgrade Memhouse."
_WRITES_PER_CALL = 200
_BLOCK_SECONDS = 1.0
_RECONNECT_SECONDS = 0.1


def once_token(write: Write) -> str | None:
    return write.once and digest(write.once, 20)


class _Entry(NamedTuple):
    """One write, as enqueue.lua takes it."""

    receipt: str
    task: str
    lane: str
    once_lane: str
    fields: str

    @classmethod
    def of(cls, write: Write, receipt: str) -> Self:
        token = once_token(write)
        write = without_secrets(write)
        return cls(receipt, write.task, write.lane(), f"once:{token}" if token else "", serialised(write))


class Inbox:
    """The Transport over Redis."""

    def __init__(self, redis: Client) -> None:
        self._redis = redis
        self._script = redis.register_script(
            inbox_script("memhouse.transport", "enqueue", "jumps", "fairness")
        )

    def enqueue(self, write: Write, receipt: str | None = None) -> str:
        entry = _Entry.of(write, receipt or str(uuid.uuid4()))
        # An erase is the way out of a backlog, so it is never refused.
        self._store(write.user, [entry], WRITE_QUEUE, needs_room=int(entry.lane != ERASE_LANE))
        return entry.receipt

    def enqueue_bulk(self, writes: Sequence[Write], chosen: Sequence[str] = ()) -> list[str]:
        check_batch(writes)
        receipts = list(chosen) or [str(uuid.uuid4()) for _ in writes]
        entries: dict[str, list[_Entry]] = {}
        for write, receipt in zip(writes, receipts, strict=True):
            entries.setdefault(write.user, []).append(_Entry.of(write, receipt))
        if len(entries) > 1:
            self.check_room(Counter(write.user for write in writes))
        for user, own in entries.items():
            for number, part in enumerate(_parts(own)):
                self._store(user, part, BULK_QUEUE, needs_room=0 if number else len(own))
        return receipts

    def adopt(self, write: Write, task_id: str) -> None:
        """Take in a write that a plain Celery producer sent, whose task is already running."""
        self._store(write.user, [_Entry.of(write, task_id)], WRITE_QUEUE, "adopt")

    def replay(self, failed: FailedWrite) -> None:
        entry = _Entry.of(WRITES[failed.task].parse(failed.fields, queued=True), failed.receipt)
        self._store(failed.user, [entry], WRITE_QUEUE, str(to_micros(failed.sent_at)))

    def outcome(self, user: str, receipt: str) -> Outcome | None:
        return self.outcome_at(InboxKeys.of(user), receipt)

    def outcome_at(self, user_keys: InboxKeys, receipt: str) -> Outcome | None:
        with outages():
            pipe = self._redis.pipeline()
            pipe.lindex(user_keys.outcome(receipt), 0)
            pipe.exists(user_keys.inbox(receipt))
            stored, queued = pipe.execute()
            if stored is None and not queued:
                raise NotFound("This user has no such receipt. Outcomes are kept for 24 hours.")
            return None if stored is None else self._read(user_keys, stored)

    def wait(self, user: str, receipt: str, seconds: float) -> Outcome | None:
        user_keys = InboxKeys.of(user)
        deadline = time.monotonic() + seconds
        key = user_keys.outcome(receipt)
        while (left := deadline - time.monotonic()) > 0.001:
            try:
                with outages():
                    # Moving a list's one item onto itself is a blocking read that any number may share.
                    stored = self._redis.blmove(key, key, min(left, _BLOCK_SECONDS))
                    outcome = self._read(user_keys, stored) if stored else self.outcome(user, receipt)
                if outcome:
                    return outcome
            except Unavailable:
                if deadline - time.monotonic() < _RECONNECT_SECONDS:
                    raise
                time.sleep(_RECONNECT_SECONDS)
        return self.outcome(user, receipt)

    def _read(self, user_keys: InboxKeys, stored: Any) -> Outcome:
        outcome = Outcome.model_validate_json(stored)
        if outcome.learned:
            return outcome.model_copy(update={"learned": in_words(self._redis, user_keys, outcome.learned)})
        spec = vertical_of(outcome.id or "")
        if outcome.key or not outcome.id or not (spec and spec.key_field):
            return outcome
        # A key in the user's own words is read from the record, so that forgetting leaves no copy of it.
        key = self._redis.json().get(user_keys.record(spec.name, outcome.id), f".{spec.key_field}")
        return outcome.model_copy(update={"key": key})

    def check_room(self, counts: Mapping[str, int]) -> None:
        """Before any user's share of a batch is queued."""
        with outages():
            pipe = self._redis.pipeline(transaction=False)
            for user in counts:
                pipe.zcard(InboxKeys.of(user).pending)
            backlogs = pipe.execute()
        if max(map(sum, zip(backlogs, counts.values(), strict=True)), default=0) > limits.BACKLOG_WRITES:
            raise _overloaded()

    def _store(
        self, user: str, entries: Sequence[_Entry], queue: str, mode: str = "send", needs_room: int = 0
    ) -> None:
        most_pending = limits.BACKLOG_WRITES - needs_room if needs_room else ""
        call = [own_micros(), InboxKeys.of(user).owner, queue, mode, most_pending]
        with outages():
            follow_master(self._redis)
            reply = self._script([], [*call, *(value for entry in entries for value in entry)])
            if reply == b"queued":
                # Redis answers the write that fills its disk as if it were saved. Only the next reply tells.
                self._redis.ping()
        if reply == b"newer":
            raise IncompatibleStore(NEWER_FORMAT)
        if reply == b"overloaded":
            raise _overloaded()


def _overloaded() -> Overloaded:
    return Overloaded(
        f"A user may have at most {limits.BACKLOG_WRITES:,} writes waiting, so nothing was queued. "
        "Wait for some of their receipts, and send this again."
    )


def _parts(entries: Sequence[_Entry]) -> Iterator[Sequence[_Entry]]:
    """Few and small enough that storing one part does not hold Redis up."""
    start = size = 0
    for end, entry in enumerate(entries, 1):
        size += len(entry.fields)
        if end - start == _WRITES_PER_CALL or size >= limits.PAGE_BYTES or end == len(entries):
            yield entries[start:end]
            start, size = end, 0
