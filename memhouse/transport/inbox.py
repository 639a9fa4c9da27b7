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

from memhouse.contract.common import FORMAT_VERSION, Outcome
from memhouse.contract.receipts import FailedWrite
from memhouse.contract.registry import vertical_of
from memhouse.contract.requests import WRITES, Write
from memhouse.errors import IncompatibleStore, NotFound, Unavailable
from memhouse.transport import keys
from memhouse.transport.clock import to_micros
from memhouse.transport.keys import InboxKeys
from memhouse.transport.messages import BULK_QUEUE, WRITE_QUEUE, task_message
from memhouse.transport.protocol import check_batch, serialised
from memhouse.transport.redis import Client, outages

NEWER_FORMAT = "This store was written by a newer Memhouse and is left untouched. Upgrade Memhouse."
_PIPELINE_WRITES = 200
_BLOCK_SECONDS = 1.0
_RECONNECT_SECONDS = 0.1


@functools.cache
def lua_source(package: str, name: str) -> str:
    return resources.files(package).joinpath(f"{name}.lua").read_text(encoding="utf-8")


class Inbox:
    """The Transport over Redis."""

    def __init__(self, redis: Client) -> None:
        self._redis = redis
        self._script = redis.register_script(lua_source("memhouse.transport", "enqueue"))

    def enqueue(self, write: Write, receipt: str | None = None) -> str:
        receipt = receipt or str(uuid.uuid4())
        self._run([self._call(write, receipt, WRITE_QUEUE)])
        return receipt

    def enqueue_bulk(self, writes: Sequence[Write], chosen: Sequence[str] = ()) -> list[str]:
        check_batch(writes)
        receipts = list(chosen) or [str(uuid.uuid4()) for _ in writes]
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
        spec = vertical_of(outcome.id or "")
        if outcome.key or not outcome.id or not (spec and spec.key_field):
            return outcome
        # A key in the user's own words is read from the record, so that forgetting leaves no copy of it.
        key = self._redis.json().get(user_keys.record(spec.name, outcome.id), f".{spec.key_field}")
        return outcome.model_copy(update={"key": key})

    def _call(
        self, write: Write, receipt: str, queue: str, *, send: bool = True, first_sent: str = ""
    ) -> tuple[list[str], list[str]]:
        user_keys = InboxKeys.of(write.user)
        reference = user_keys.reference(receipt)
        lane = write.lane()
        message = task_message(write.task, queue, task_id=receipt, args=[reference]) if send else ""
        script_keys = [
            *(keys.FORMAT, keys.CLOCK, user_keys.inbox(receipt), user_keys.outcome(receipt)),
            *(user_keys.lane(lane), user_keys.pending, keys.waiting(queue), keys.sent(queue), queue),
            keys.FAILED,
        ]
        version = str(FORMAT_VERSION)
        return script_keys, [
            version,
            receipt,
            reference,
            write.task,
            lane,
            serialised(write),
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
