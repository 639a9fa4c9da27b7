"""Applies queued writes: each once, after the writes that it must follow, and with retries."""

import contextlib
import secrets
import time
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from datetime import timedelta

from memhouse.contract.common import Outcome, Status
from memhouse.errors import Unauthorized, Unavailable
from memhouse.local.settings import Settings
from memhouse.transport.redis import Client, outages
from memory.core.faults import report
from memory.core.keys import UserKeys
from memory.core.searchable import Embeddings
from memory.core.unit_of_work import UnitOfWork, UnitOfWorkRunner
from memory.intake.attempt import Attempt, Handle
from memory.intake.closing import close, plan_failure, plan_retry, still_queued
from memory.intake.lanes import DROPPED, InboxEntry, Next, Stage, Turn, Turns

# Surrounds an attempt, and may raise TimeUp.
Watch = Callable[[Attempt], AbstractContextManager[object]]
Ended = dict[str, Outcome]

# The most writes that one task applies. More would embed no faster, and keep other users waiting longer.
RUN_WRITES = 16
# How long a worker works on one message, before it turns to other users.
_SLICE_SECONDS = 0.25
_BUSY_PAUSE_SECONDS = 0.002
# A run has this many times as long, since leaving one wastes what was embedded for it. It still ends early
# for another user's single write.
_LONGER_FOR_RUNS = 3
_MOST_CRASHES = 6
# A write that goes in steps, such as an erase, has this many times the time limit for all of them.
_LIMITS_FOR_STEPS = 10
_CRASHED = f"The worker died or lost Redis {_MOST_CRASHES} times while applying this write."


class TimeUp(BaseException):
    """A write has run for too long. It is no Exception, so that no handler on its way can swallow it."""


class _RunFailed(Exception):
    """A step that several writes share has failed, and nothing says whose fault it is."""


@dataclass(frozen=True)
class Delivery:
    """How one delivery ended. `outcome` is set if it was this delivery that ended the write."""

    outcome: Outcome | None = None
    come_back_in: float | None = None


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
        self.turns = Turns(redis)

    def deliver(
        self, reference: str, watch: Watch = contextlib.nullcontext, learning: bool = False, most: int = 1
    ) -> Delivery:
        """Apply a write, in a run of up to `most`. `learning` says that it came from the learning queue."""
        user_keys, receipt = UserKeys.from_reference(reference)
        run, worker, stage = [receipt], secrets.token_hex(6), Stage.ARRIVED
        since, times = time.monotonic(), 1
        embeddings: Embeddings = {}
        ended: Ended = {}
        # A failed run keeps its claims, as if its worker had died. Each write is then sent again, alone.
        with outages(), contextlib.suppress(_RunFailed):
            while run and (step := self.turns.next(user_keys, run, worker, stage, most, learning)):
                if step.turn == Turn.LATER:
                    return Delivery(ended.get(receipt), None if receipt in ended else step.number / 1e6)
                if len(step.run) > 1:
                    times = _LONGER_FOR_RUNS
                if step.turn == Turn.BUSY:
                    time.sleep(_BUSY_PAUSE_SECONDS * times)
                # The learner has nothing to prepare out of turn.
                elif not (learning and step.turn == Turn.BEHIND):
                    ended |= self._take(step, embeddings, watch)
                if step.turn == Turn.BEHIND:
                    since = time.monotonic()
                run = [each for each in step.run if each not in ended]
                stage = Stage.WORKING if time.monotonic() < since + _SLICE_SECONDS * times else Stage.LEAVING
        return Delivery(ended.get(receipt))

    def give_up(self, entry: InboxEntry, limits: int = 1) -> Ended:
        """Keep a write that ran out of time as failed. Another try would only hold a worker as long again."""
        seconds = self._settings.write_seconds * limits
        return self._fail(
            entry, f"The write was ended after {seconds:g} s. That is the longest that this house allows."
        )

    def _take(self, step: Next, embeddings: Embeddings, watch: Watch) -> Ended:
        first = step.entries[0]
        if step.turn == Turn.OVERTAKEN:
            return self._end(first, DROPPED)
        if step.number > _MOST_CRASHES:
            return self._fail(first, _CRASHED)
        if step.needs_redating:
            self._redate(first.keys)
        started = time.monotonic()
        attempt = Attempt(
            self._redis, self._handle, step.entries, started + _SLICE_SECONDS * _LONGER_FOR_RUNS
        )
        try:
            with watch(attempt):
                self._run(attempt, step, embeddings)
        except TimeUp:
            # It may have come between a command and its reply, which the next command would then read.
            self._redis.connection_pool.disconnect(inuse_connections=False)
            if attempt.current is None:
                raise _RunFailed from None
            return self.give_up(attempt.current)
        return self._settle(attempt, time.monotonic() - started) if step.turn == Turn.GO else {}

    def _run(self, attempt: Attempt, step: Next, embeddings: Embeddings) -> None:
        first, in_turn = step.entries[0], step.turn == Turn.GO
        try:
            with outages():
                self._runner.run(
                    first.keys,
                    first.sent_at,
                    attempt.apply if in_turn else attempt.embed_ahead,
                    embeddings=embeddings,
                    finish=UnitOfWork.commit if in_turn else UnitOfWork.abandon,
                )
        except (Unavailable, Unauthorized):
            raise
        except Exception as error:  # noqa: BLE001 - whatever it is, it must reach the receipt
            reason = report(error, str(first))
            if len(step.entries) > 1:
                raise _RunFailed from None
            attempt.outcomes, attempt.errors = {}, {first: reason}

    def _settle(self, attempt: Attempt, seconds: float) -> Ended:
        ended: Ended = {}
        for entry, outcome in attempt.outcomes.items():
            if outcome:
                ended[entry.receipt] = outcome
            elif self.turns.add_time(entry, seconds) > self._settings.write_seconds * _LIMITS_FOR_STEPS:
                ended |= self.give_up(entry, _LIMITS_FOR_STEPS)
        for entry, reason in attempt.errors.items():
            ended |= self._retry_or_fail(entry, reason)
        return ended

    def _retry_or_fail(self, entry: InboxEntry, reason: str) -> Ended:
        errors = int(self._redis.hget(entry.keys.tries(entry.receipt), "errors") or 0) + 1
        if errors >= self._settings.write_attempts:
            return self._fail(entry, reason)
        pause = timedelta(seconds=self._settings.retry_seconds * 2 ** (errors - 1))
        self._if_queued(entry, lambda work: plan_retry(self._redis, work, entry, errors, pause))
        return {}

    def _fail(self, entry: InboxEntry, reason: str) -> Ended:
        return self._end(entry, Outcome(status=Status.FAILED, reason=reason))

    def _end(self, entry: InboxEntry, outcome: Outcome) -> Ended:
        def plan(work: UnitOfWork) -> None:
            plan_failure(self._redis, work, entry, outcome, keep=outcome.status == Status.FAILED)
            work.also(lambda pipe: close(pipe, {entry: outcome}))

        return {entry.receipt: outcome} if self._if_queued(entry, plan) else {}

    def _if_queued(self, entry: InboxEntry, plan: Callable[[UnitOfWork], None]) -> bool:
        def guarded(work: UnitOfWork) -> bool:
            if queued := bool(still_queued(self._redis, work, [entry])):
                plan(work)
            return queued

        return self._runner.run(entry.keys, entry.sent_at, guarded)
