"""Applies a queued write: once, after the writes that it must follow, and with retries."""

import contextlib
import json
import time
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass

from memhouse.errors import InvalidInput, Unauthorized, Unavailable
from memhouse.local.settings import Settings
from memhouse.results import Outcome, Status
from memhouse.transport.inbox import once_token
from memhouse.transport.redis import Client, outages
from memhouse.writes import WRITES, Write
from memory.core import keys
from memory.core.faults import report
from memory.core.keys import UserKeys
from memory.core.register import register
from memory.core.searchable import Embeddings
from memory.core.unit_of_work import UnitOfWork, UnitOfWorkRunner
from memory.intake.closing import Endings, close, release
from memory.intake.lanes import DROPPED, InboxEntry, Next, Stage, Turn, Turns

Handle = Callable[[UnitOfWork, Write], Outcome | None]
# Surrounds the work on a write, and is told whether this worker holds its claim. It may raise TimeUp.
Watch = Callable[[InboxEntry, bool], AbstractContextManager[object]]

# How long a worker helps or waits for earlier writes, before it turns to other users.
_SLICE_SECONDS = 0.25
_BUSY_PAUSE_SECONDS = 0.002
_MOST_CRASHES = 6
# A write that goes in steps, such as an erase, has this many times the time limit for all of them.
_LIMITS_FOR_STEPS = 10
_CRASHED = f"The worker died or lost Redis {_MOST_CRASHES} times while applying this write."
_CANCELLED = Outcome(status=Status.DROPPED, reason="The write was forgotten or discarded before its replay.")
_REPEAT = Outcome(status=Status.UNCHANGED, reason="A write with this `once` token was applied before.")


class TimeUp(BaseException):
    """A write has run for too long. It is no Exception, so that no handler on its way can swallow it."""


@dataclass(frozen=True)
class Delivery:
    """How one delivery ended. `outcome` is set if it was this delivery that ended the write."""

    outcome: Outcome | None = None
    come_back_in: float | None = None


def _unwatched(entry: InboxEntry, claimed: bool) -> AbstractContextManager[object]:
    return contextlib.nullcontext()


class Processor:
    def __init__(
        self,
        redis: Client,
        settings: Settings,
        runner: UnitOfWorkRunner,
        handle: Handle,
        redate: Callable[[UserKeys], object] = lambda _: None,
    ) -> None:
        self._redis = redis
        self._settings = settings
        self._runner = runner
        self._handle = handle
        self._redate = redate
        self._endings = Endings(redis, settings, runner)
        self.turns = Turns(redis)

    def deliver(self, reference: str, watch: Watch = _unwatched, learning: bool = False) -> Delivery:
        """`learning` says that the message came from the learning queue."""
        user_keys, receipt = UserKeys.from_reference(reference)
        deadline = time.monotonic() + _SLICE_SECONDS
        embeddings: Embeddings = {}
        stage = Stage.ARRIVED
        with outages():
            while step := self.turns.next(user_keys, receipt, stage, learning):
                if step.turn == Turn.LATER:
                    return Delivery(come_back_in=step.number / 1e6)
                # The learner has nothing to prepare out of turn.
                outcome = (
                    None if learning and step.turn == Turn.BEHIND else self._take(step, embeddings, watch)
                )
                if outcome and step.entry.receipt == receipt:
                    return Delivery(outcome)
                if step.turn == Turn.BEHIND:
                    deadline = time.monotonic() + _SLICE_SECONDS
                stage = Stage.WORKING if time.monotonic() < deadline else Stage.LEAVING
        return Delivery()

    def give_up(self, entry: InboxEntry, limits: int = 1) -> Outcome | None:
        """Keep a write that ran out of time as failed. Another try would only hold a worker as long again."""
        seconds = self._settings.write_seconds * limits
        reason = f"The write was ended after {seconds:g} s. MEMHOUSE_WRITE_SECONDS sets that limit."
        return self._endings.fail(entry, reason)

    def _take(self, step: Next, embeddings: Embeddings, watch: Watch) -> Outcome | None:
        entry = step.entry
        if step.turn == Turn.OVERTAKEN:
            return self._endings.end(entry, DROPPED)
        if step.turn == Turn.BUSY:
            time.sleep(_BUSY_PAUSE_SECONDS)
            return None
        if step.number > _MOST_CRASHES:
            return self._endings.fail(entry, _CRASHED)
        if step.needs_redating:
            self._redate(entry.keys)
        claimed = step.turn == Turn.GO
        started = time.monotonic()
        try:
            with watch(entry, claimed):
                # Out of turn, embed what it will probably store, while another worker applies the one ahead.
                result = self._try(entry, embeddings, UnitOfWork.commit if claimed else UnitOfWork.embed)
        except TimeUp:
            # It may have come between a command and its reply, which the next command would then read.
            self._redis.connection_pool.disconnect(inuse_connections=False)
            return self.give_up(entry)
        if not claimed:
            return None
        if isinstance(result, str):
            return self._endings.retry_or_fail(entry, result)
        return result or self._count_step(entry, time.monotonic() - started)

    def _count_step(self, entry: InboxEntry, seconds: float) -> Outcome | None:
        spent = self.turns.add_time(entry, seconds)
        too_long = spent > self._settings.write_seconds * _LIMITS_FOR_STEPS
        return self.give_up(entry, _LIMITS_FOR_STEPS) if too_long else None

    def _try(
        self, entry: InboxEntry, embeddings: Embeddings, finish: Callable[[UnitOfWork], object]
    ) -> Outcome | str | None:
        """The reason, if the write itself is at fault. An outage is not the write's fault, and is raised."""

        def plan(work: UnitOfWork) -> Outcome | None:
            if not self._endings.is_queued(work, entry):
                return None
            try:
                outcome = self._apply(work, entry)
            except InvalidInput as error:
                work.abandon()
                # Trying again cannot help, so it is not retried. Only a write that was kept before stays.
                outcome = Outcome(status=Status.FAILED, reason=str(error))
                self._endings.plan_failure(work, entry, outcome, keep=entry.is_replay)
                return outcome
            if outcome and outcome.status == Status.FAILED:
                # What it did achieve is committed, and it is kept so that a replay can do the rest.
                self._endings.plan_failure(work, entry, outcome, keep=True)
                return outcome
            work.also(lambda pipe: close(pipe, entry, outcome) if outcome else release(pipe, entry))
            return outcome

        try:
            with outages():
                return self._runner.run(
                    entry.keys, entry.sent_at, plan, seed=entry.receipt, embeddings=embeddings, finish=finish
                )
        except (Unavailable, Unauthorized):
            raise
        except Exception as error:  # noqa: BLE001 - whatever it is, it must reach the receipt
            return report(error, f"{entry.task}[{entry.receipt}]")

    def _apply(self, work: UnitOfWork, entry: InboxEntry) -> Outcome | None:
        if self._endings.is_cancelled(work, entry):
            # Its text was in the inbox until now, so the files need rewriting once more.
            work.also(lambda pipe: pipe.hincrby(keys.FORGETTING, "asked"))
            return _CANCELLED
        write = WRITES[entry.task].parse(json.loads(entry.fields), queued=True)
        token = once_token(write)
        if token and not write.restores_if_lost() and self._redis.sismember(work.keys.once, token):
            return _REPEAT
        outcome = self._handle(work, write)
        if work.adds_records:
            work.also(lambda pipe: register(pipe, write.user))
        if outcome and token:
            work.also(lambda pipe: pipe.sadd(work.keys.once, token))
        if outcome and write.forgets:
            work.also(lambda pipe: pipe.hincrby(keys.FORGETTING, "asked"))
        return outcome
