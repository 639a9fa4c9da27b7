"""The sending side of the inbox: queue a write, and read its outcome.

Celery's Redis transport can drop a message, and Flower shows arguments. So a write waits in the
inbox until the transaction that applies it, and its task carries only a reference.
"""

import functools
import time
import uuid
from collections.abc import Sequence
from importlib import resources
from typing import Any

from memhouse import keys, limits
from memhouse.clock import to_micros
from memhouse.connection import Client, outages
from memhouse.errors import IncompatibleStore, InvalidInput, NotFound, Unavailable
from memhouse.identity import vertical_of
from memhouse.keys import UserKeys
from memhouse.messages import BULK_QUEUE, WRITE_QUEUE, task_message
from memhouse.results import FailedWrite, Outcome, Vertical
from memhouse.writes import WRITES, Write

NEWER_FORMAT = "This store was written by a newer Memhouse and is left untouched. Upgrade Memhouse."
_PIPELINE_WRITES = 200
_BLOCK_SECONDS = 1.0
_RECONNECT_SECONDS = 0.1
_KEY_FIELDS = {Vertical.FACTS: ".label", Vertical.PLACES: ".name", Vertical.SYSTEM: ".label"}


@functools.cache
def lua_source(package: str, name: str) -> str:
    return resources.files(package).joinpath(f"{name}.lua").read_text(encoding="utf-8")


def _serialised(write: Write) -> str:
    fields = write.model_dump_json(exclude_unset=True)
    if len(fields.encode()) > limits.REQUEST_BYTES:
        raise InvalidInput(f"the request is larger than {limits.REQUEST_BYTES} bytes")
    return fields


class Inbox:
    def __init__(self, redis: Client) -> None:
        self._redis = redis
        self._script = redis.register_script(lua_source("memhouse", "enqueue"))

    def enqueue(self, write: Write) -> str:
        receipt = str(uuid.uuid4())
        self._run([self._call(write, receipt, WRITE_QUEUE)])
        return receipt

    def enqueue_bulk(self, writes: Sequence[Write]) -> list[str]:
        if len(writes) > limits.BATCH_WRITES:
            raise InvalidInput(f"a batch holds at most {limits.BATCH_WRITES} writes")
        receipts = [str(uuid.uuid4()) for _ in writes]
        calls = [
            self._call(write, receipt, BULK_QUEUE) for write, receipt in zip(writes, receipts, strict=True)
        ]
        for start in range(0, len(calls), _PIPELINE_WRITES):
            self._run(calls[start : start + _PIPELINE_WRITES])
        return receipts

    def adopt(self, write: Write, task_id: str) -> None:
        """Take in a write that a plain Celery producer sent, whose task is already running."""
        self._run([self._call(write, task_id, WRITE_QUEUE, send=False)])

    def replay(self, failed: FailedWrite) -> None:
        write = WRITES[failed.task].parse(failed.fields, queued=True)
        self._run([self._call(write, failed.receipt, WRITE_QUEUE, first_sent=str(to_micros(failed.sent_at)))])

    def outcome(self, user_keys: UserKeys, receipt: str) -> Outcome | None:
        """None while the write is queued."""
        with outages():
            pipe = self._redis.pipeline()
            pipe.lindex(user_keys.outcome(receipt), 0)
            pipe.exists(user_keys.inbox(receipt))
            stored, queued = pipe.execute()
            if stored is None and not queued:
                raise NotFound("This user has no such receipt. Outcomes are kept for 24 hours.")
            return None if stored is None else self._read(user_keys, stored)

    def wait(self, user_keys: UserKeys, receipt: str, seconds: float) -> Outcome | None:
        """None if the write is still queued after `seconds`. An outage raises only if it lasts that long."""
        deadline = time.monotonic() + seconds
        key = user_keys.outcome(receipt)
        while (left := deadline - time.monotonic()) > 0.001:
            try:
                with outages():
                    # Moving a list's one item onto itself is a blocking read that any number may share.
                    stored = self._redis.blmove(key, key, min(left, _BLOCK_SECONDS))
                    outcome = self._read(user_keys, stored) if stored else self.outcome(user_keys, receipt)
                if outcome:
                    return outcome
            except Unavailable:
                if deadline - time.monotonic() < _RECONNECT_SECONDS:
                    raise
                time.sleep(_RECONNECT_SECONDS)
        return self.outcome(user_keys, receipt)

    def _read(self, user_keys: UserKeys, stored: Any) -> Outcome:
        outcome = Outcome.model_validate_json(stored)
        vertical = vertical_of(outcome.id or "")
        if outcome.key or not outcome.id or vertical not in _KEY_FIELDS:
            return outcome
        # A key in the user's own words is read from the record, so that forgetting leaves no copy of it.
        key = self._redis.json().get(user_keys.record(vertical, outcome.id), _KEY_FIELDS[vertical])
        return outcome.model_copy(update={"key": key})

    def _call(
        self, write: Write, receipt: str, queue: str, *, send: bool = True, first_sent: str = ""
    ) -> tuple[list[str], list[str]]:
        user_keys = UserKeys.of(write.user)
        reference = user_keys.reference(receipt)
        lane = write.lane()
        message = task_message(write.task, queue, task_id=receipt, args=[reference]) if send else ""
        script_keys = [
            *(keys.FORMAT, keys.CLOCK, user_keys.inbox(receipt), user_keys.outcome(receipt)),
            *(user_keys.lane(lane), user_keys.pending, keys.waiting(queue), keys.sent(queue), queue),
            keys.FAILED,
        ]
        version = str(keys.FORMAT_VERSION)
        return script_keys, [
            version,
            receipt,
            reference,
            write.task,
            lane,
            _serialised(write),
            message,
            first_sent,
        ]

    def _run(self, calls: Sequence[tuple[list[str], list[str]]]) -> None:
        with outages():
            if len(calls) == 1:
                replies = [self._script(*calls[0])]
            else:
                pipe = self._redis.pipeline(transaction=False)
                for call in calls:
                    self._script(*call, client=pipe)
                replies = pipe.execute()
        if b"newer" in replies:
            raise IncompatibleStore(NEWER_FORMAT)
