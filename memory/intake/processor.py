"""Applies a queued write: once, after the writes that it must follow, and with retries."""

import json
import time
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta

from memhouse.contract.ids import digest
from memhouse.errors import InvalidInput, Unauthorized, Unavailable
from memhouse.local.settings import Settings
from memhouse.results import FailedWrite, Outcome, Status
from memhouse.transport.clock import redis_now, to_micros
from memhouse.transport.redis import Client, Transaction, outages
from memhouse.writes import WRITES, Write
from memory.faults import report
from memory.intake.turns import DROPPED, InboxEntry, Turn, Turns, end_entry
from memory.storage import keys
from memory.storage.failed import keep_failed, remove_failed
from memory.storage.keys import UserKeys
from memory.storage.searchable import Embeddings
from memory.storage.unit_of_work import UnitOfWork, UnitOfWorkRunner
from memory.storage.users import register

Handle = Callable[[UnitOfWork, Write], Outcome | None]

# Well inside the broker's visibility timeout. What is left over is picked up by a later delivery.
_TASK_SECONDS = 3
_BUSY_PAUSE_SECONDS = 0.002
_MOST_CRASHES = 6
_CRASHED = f"The worker died or lost Redis {_MOST_CRASHES} times while applying this write."
_CANCELLED = Outcome(status=Status.DROPPED, reason="The write was forgotten or discarded before its replay.")
_REPEAT = Outcome(status=Status.UNCHANGED, reason="A write with this `once` token was applied before.")


@dataclass(frozen=True)
class Delivery:
    """How one delivery ended. `outcome` is set if it was this delivery that ended the write."""

    outcome: Outcome | None = None
    come_back_in: float | None = None


class Processor:
    def __init__(self, redis: Client, settings: Settings, runner: UnitOfWorkRunner, handle: Handle) -> None:
        self._redis = redis
        self._settings = settings
        self._runner = runner
        self._handle = handle
        self._turns = Turns(redis)

    def deliver(self, reference: str) -> Delivery:
        user_keys, receipt = UserKeys.from_reference(reference)
        deadline = time.monotonic() + _TASK_SECONDS
        embeddings: Embeddings = {}
        rehearsed = False
        with outages():
            while step := self._turns.next(user_keys, receipt, may_help=rehearsed):
                outcome = None
                if step.turn == Turn.BACKOFF:
                    return Delivery(come_back_in=step.number / 1e6)
                if step.turn == Turn.OVERTAKEN:
                    outcome = self._end(step.entry, DROPPED)
                elif step.turn == Turn.BEHIND:
                    self._rehearse(step.entry, embeddings)
                    rehearsed = True
                elif step.turn == Turn.BUSY:
                    time.sleep(_BUSY_PAUSE_SECONDS)
                elif step.number > _MOST_CRASHES:
                    outcome = self._fail(step.entry, _CRASHED)
                else:
                    outcome = self._attempt(step.entry, embeddings)
                if outcome and step.entry.receipt == receipt:
                    return Delivery(outcome)
                if time.monotonic() > deadline:
                    return Delivery(come_back_in=0)
        return Delivery()

    def _rehearse(self, entry: InboxEntry, embeddings: Embeddings) -> None:
        """Embed what the write will probably store, while another worker applies the one ahead of it."""
        self._guarded(entry, lambda: self._run(entry, embeddings, UnitOfWork.embed))

    def _attempt(self, entry: InboxEntry, embeddings: Embeddings) -> Outcome | None:
        result = self._guarded(entry, lambda: self._run(entry, embeddings, UnitOfWork.commit))
        return self._retry_or_fail(entry, result) if isinstance(result, str) else result

    def _guarded(self, entry: InboxEntry, action: Callable[[], Outcome | None]) -> Outcome | str | None:
        """The reason, if the write itself is at fault. An outage is not the write's fault, and is raised."""
        try:
            with outages():
                return action()
        except (Unavailable, Unauthorized):
            raise
        except Exception as error:  # noqa: BLE001 - whatever it is, it must reach the receipt
            return report(error, f"{entry.task}[{entry.receipt}]")

    def _run(
        self, entry: InboxEntry, embeddings: Embeddings, finish: Callable[[UnitOfWork], object]
    ) -> Outcome | None:
        def plan(work: UnitOfWork) -> Outcome | None:
            if not self._is_queued(work, entry):
                return None
            try:
                outcome = self._apply(work, entry)
            except InvalidInput as error:
                # Trying again cannot help, so it is neither retried nor kept for replay.
                work.abandon()
                outcome = Outcome(status=Status.FAILED, reason=str(error))
            if outcome:
                work.also(lambda pipe: self._close(pipe, entry, outcome))
            else:
                work.also(lambda pipe: self._release(pipe, entry))
            return outcome

        return self._runner.run(
            entry.keys, entry.sent_at, plan, seed=entry.receipt, embeddings=embeddings, finish=finish
        )

    def _apply(self, work: UnitOfWork, entry: InboxEntry) -> Outcome | None:
        if entry.is_replay:
            work.watch(work.keys.failed)
            if not self._redis.hexists(work.keys.failed, entry.receipt):
                # Its text was in the inbox until now, so the files need rewriting once more.
                work.also(lambda pipe: pipe.hincrby(keys.FORGETTING, "asked"))
                return _CANCELLED
        write = WRITES[entry.task].parse(json.loads(entry.fields), queued=True)
        token = write.once and digest(write.once, 20)
        if token and self._redis.sismember(work.keys.once, token):
            return _REPEAT
        outcome = self._handle(work, write)
        if work.adds_records:
            work.also(lambda pipe: register(pipe, write.user))
        if outcome and token:
            work.also(lambda pipe: pipe.sadd(work.keys.once, token))
        if outcome and write.forgets:
            work.also(lambda pipe: pipe.hincrby(keys.FORGETTING, "asked"))
        return outcome

    def _retry_or_fail(self, entry: InboxEntry, reason: str) -> Outcome | None:
        tries = entry.keys.tries(entry.receipt)
        errors = int(self._redis.hget(tries, "errors") or 0) + 1
        if errors >= self._settings.write_attempts:
            return self._fail(entry, reason)
        pause = timedelta(seconds=self._settings.retry_seconds * 2 ** (errors - 1))
        not_before = to_micros(redis_now(self._redis) + pause)

        def back_off(pipe: Transaction) -> None:
            self._release(pipe, entry)
            pipe.hset(tries, mapping={"errors": errors, "not_before": not_before})

        self._if_queued(entry, back_off)
        return None

    def _fail(self, entry: InboxEntry, reason: str) -> Outcome | None:
        fields = json.loads(entry.fields)
        failed = FailedWrite(
            receipt=entry.receipt,
            user=fields["user"],
            task=entry.task,
            reason=reason,
            sent_at=entry.sent_at,
            failed_at=redis_now(self._redis),
            fields=fields,
        )
        return self._end(
            entry, Outcome(status=Status.FAILED, reason=reason), lambda pipe: keep_failed(pipe, failed)
        )

    def _end(
        self, entry: InboxEntry, outcome: Outcome, *more: Callable[[Transaction], None]
    ) -> Outcome | None:
        ended = self._if_queued(entry, lambda pipe: self._close(pipe, entry, outcome), *more)
        return outcome if ended else None

    def _if_queued(self, entry: InboxEntry, *commands: Callable[[Transaction], None]) -> bool:
        def plan(work: UnitOfWork) -> bool:
            queued = self._is_queued(work, entry)
            for each in commands if queued else ():
                work.also(each)
            return queued

        return self._runner.run(entry.keys, entry.sent_at, plan)

    def _is_queued(self, work: UnitOfWork, entry: InboxEntry) -> bool:
        """Every transaction that ends a write deletes its entry, so watching it lets only one through."""
        key = entry.keys.inbox(entry.receipt)
        work.watch(key)
        return bool(self._redis.exists(key))

    @staticmethod
    def _close(pipe: Transaction, entry: InboxEntry, outcome: Outcome) -> None:
        end_entry(pipe, entry.keys, entry.receipt, entry.lane, outcome)
        if entry.is_replay:
            remove_failed(pipe, entry.keys, [entry.receipt])

    @staticmethod
    def _release(pipe: Transaction, entry: InboxEntry) -> None:
        pipe.hdel(entry.keys.tries(entry.receipt), "started", "starts")
