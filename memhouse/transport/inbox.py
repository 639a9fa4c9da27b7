"""The sending side of the inbox: queue a write, and read its outcome.

Celery's Redis transport can drop a message, and Flower shows arguments. So a write waits in the
inbox until the transaction that applies it, and its task carries only a reference.
"""

import time
import uuid
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, Self

from memhouse import limits
from memhouse.contract.common import Outcome
from memhouse.contract.ids import digest
from memhouse.contract.memories import Touch
from memhouse.contract.receipts import FailedWrite
from memhouse.contract.registry import vertical_of
from memhouse.contract.requests import ERASE_LANE, WRITES, ById, Write
from memhouse.errors import IncompatibleStore, NotFound, Overloaded, StorageFull, Unavailable
from memhouse.transport.clock import own_micros, to_micros
from memhouse.transport.flushes import flush_now, is_on_disk
from memhouse.transport.keys import STORAGE_LIMIT, STORED_BYTES, InboxKeys
from memhouse.transport.protocol import check_batch, serialised
from memhouse.transport.queues import BULK_QUEUE, WRITE_QUEUE
from memhouse.transport.redaction import without_secrets
from memhouse.transport.redis import Client, await_item, follow_master, outages
from memhouse.transport.scripts import inbox_script

NEWER_FORMAT = "This store was written by a newer Memhouse and is left untouched. Upgrade Memhouse."
_WRITES_PER_CALL = 200
_BLOCK_SECONDS = 1.0
_RECONNECT_SECONDS = 0.1
_FLUSH_TRIES = 5


def once_token(write: Write) -> str | None:
    return write.once and once_prefix(write.project) + digest(write.once, 20)


def once_prefix(project: str | None) -> str:
    """Each project has tokens of its own, which go when it is erased."""
    return "" if project is None else f"{digest(project, 20)}."


def _adds(write: Write) -> bool:
    """Whether it needs room. The others are taken from a user at the limit, and by a Redis that is full."""
    return not (write.forgets or isinstance(write, ById | Touch))


class _Entry(NamedTuple):
    """One write, as enqueue.lua takes it."""

    receipt: str
    task: str
    lane: str
    second_lane: str
    fields: str

    @classmethod
    def of(cls, write: Write, receipt: str) -> Self:
        token = once_token(write)
        second_lane = f"once:{token}" if token else write.second_lane() or ""
        write = without_secrets(write)
        return cls(receipt, write.task, write.lane(), second_lane, serialised(write))


class Inbox:
    """The Transport over Redis."""

    def __init__(self, redis: Client) -> None:
        self._redis = redis
        source = inbox_script("memhouse.transport", "enqueue", "jumps", "fairness")
        self._script = redis.register_script(source)
        self._script_when_full = redis.register_script(source.replace("#!lua", "#!lua flags=allow-oom", 1))

    def enqueue(self, write: Write, receipt: str | None = None) -> str:
        entry = _Entry.of(write, receipt or str(uuid.uuid4()))
        # An erase is the way out of a backlog, so it is never refused.
        needs_room = int(entry.lane != ERASE_LANE)
        self._store(write.user, [entry], WRITE_QUEUE, needs_room=needs_room, adds=_adds(write))
        return entry.receipt

    def enqueue_bulk(self, writes: Sequence[Write], chosen: Sequence[str] = ()) -> list[str]:
        check_batch(writes)
        receipts = list(chosen) or [str(uuid.uuid4()) for _ in writes]
        entries: dict[str, list[_Entry]] = {}
        for write, receipt in zip(writes, receipts, strict=True):
            entries.setdefault(write.user, []).append(_Entry.of(write, receipt))
        adding = {write.user for write in writes if _adds(write)}
        if len(entries) > 1:
            self.check_room(Counter(write.user for write in writes))
            self._check_storage(adding)
        for user, own in entries.items():
            for number, part in enumerate(_parts(own)):
                # The first part answers for the whole, so that a batch is never queued in part.
                room = 0 if number else len(own)
                self._store(user, part, BULK_QUEUE, needs_room=room, adds=user in adding, is_first=not number)
        return receipts

    def adopt(self, write: Write, task_id: str) -> None:
        """Take in a write that a plain Celery producer sent, whose task is already running."""
        self._store(write.user, [_Entry.of(write, task_id)], WRITE_QUEUE, "adopt", adds=_adds(write))

    def replay(self, failed: FailedWrite) -> None:
        write = WRITES[failed.task].parse(failed.fields, queued=True)
        entry = _Entry.of(write, failed.receipt)
        self._store(failed.user, [entry], WRITE_QUEUE, str(to_micros(failed.sent_at)), adds=_adds(write))

    def outcome(self, user: str, receipt: str) -> Outcome | None:
        return self.outcome_at(InboxKeys.of(user), receipt)

    def outcome_at(self, user_keys: InboxKeys, receipt: str, *, flush: bool = True) -> Outcome | None:
        """None until the write has been applied and, with `flush`, is on disk."""
        with outages():
            pipe = self._redis.pipeline()
            pipe.lindex(user_keys.outcome(receipt), 0)
            pipe.exists(user_keys.inbox(receipt))
            stored, queued = pipe.execute()
            if stored is None and not queued:
                raise NotFound("This user has no such receipt. Outcomes are kept for 24 hours.")
            if stored is None or (flush and not is_on_disk(self._redis, user_keys.outcome(receipt), stored)):
                return None
            return self._read(user_keys, stored)

    def wait(self, user: str, receipt: str, seconds: float) -> Outcome | None:
        user_keys = InboxKeys.of(user)
        deadline = time.monotonic() + seconds
        key = user_keys.outcome(receipt)
        while (left := deadline - time.monotonic()) > 0.001:
            try:
                with outages():
                    stored = await_item(self._redis, key, min(left, _BLOCK_SECONDS))
                    if stored and is_on_disk(self._redis, key, stored):
                        return self._read(user_keys, stored)
                if not stored and (outcome := self.outcome(user, receipt)):
                    return outcome
            except Unavailable:
                if deadline - time.monotonic() < _RECONNECT_SECONDS:
                    raise
                time.sleep(_RECONNECT_SECONDS)
        return self.outcome(user, receipt)

    def flush(self) -> None:
        """Return once all that is stored is on disk."""
        with outages():
            if not any(flush_now(self._redis) for _ in range(_FLUSH_TRIES)):
                raise Unavailable("The change was made, but is not yet on disk. The flusher may be down.")

    def _read(self, user_keys: InboxKeys, stored: Any) -> Outcome:
        outcome = Outcome.model_validate_json(stored)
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

    def _check_storage(self, users: Iterable[str]) -> None:
        with outages():
            pipe = self._redis.pipeline(transaction=False)
            pipe.get(STORAGE_LIMIT)
            for user in users:
                pipe.zscore(STORED_BYTES, InboxKeys.of(user).owner)
            setting, *stored = pipe.execute()
        limit = int(setting or limits.USER_MEGABYTES * limits.MEGABYTE)
        if any(size and size >= limit for size in stored):
            raise _full(limit)

    def _store(
        self,
        user: str,
        entries: Sequence[_Entry],
        queue: str,
        mode: str = "send",
        needs_room: int = 0,
        *,
        adds: bool,
        is_first: bool = True,
    ) -> None:
        most_pending = limits.BACKLOG_WRITES - needs_room if needs_room else ""
        call = [own_micros(), InboxKeys.of(user).owner, queue, mode, most_pending, int(adds and is_first)]
        script = self._script if adds else self._script_when_full
        with outages():
            follow_master(self._redis)
            reply = script([], [*call, *(value for entry in entries for value in entry)])
            if reply == b"queued":
                # Redis answers the write that fills its disk as if it were saved. Only the next reply tells.
                self._redis.ping()
        if reply == b"newer":
            raise IncompatibleStore(NEWER_FORMAT)
        if reply == b"overloaded":
            raise _overloaded()
        if reply == b"filling":
            raise Overloaded(
                "This user's queued writes may fill their storage, so nothing was queued. "
                "Wait for their receipts, and send this again."
            )
        if isinstance(reply, int):
            raise _full(reply)


def _full(limit: int) -> StorageFull:
    return StorageFull(
        f"this user's memory has reached its limit of {limit / limits.MEGABYTE:,g} MB, so nothing was "
        "queued. Forget something, or ask whoever runs the house to raise the limit"
    )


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
