"""One transaction that applies one queued write, or several that do not depend on each other."""

import json
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from redis.exceptions import WatchError

from memhouse.contract.common import Outcome, Status
from memhouse.contract.registry import WRITES
from memhouse.contract.requests import Write
from memhouse.errors import InvalidInput, Unauthorized, Unavailable
from memhouse.transport.inbox import once_token
from memhouse.transport.redis import Client, outages
from memory.core import keys
from memory.core.faults import report
from memory.core.register import register
from memory.core.unit_of_work import UnitOfWork
from memory.intake.closing import close, is_cancelled, plan_failure, release, still_queued
from memory.intake.lanes import InboxEntry

Handle = Callable[[UnitOfWork, Write], Outcome | None]

_CANCELLED = Outcome(status=Status.DROPPED, reason="The write was forgotten or discarded before its replay.")


class Attempt:
    """Each write is planned in a part of the transaction of its own, so one that raises fails alone.

    A write that is in neither `outcomes` nor `errors` afterwards was left for the next transaction.
    """

    def __init__(self, redis: Client, handle: Handle, entries: Sequence[InboxEntry], deadline: float) -> None:
        self._redis = redis
        self._handle = handle
        self._entries = entries
        self._deadline = deadline
        # The write to blame for a hang. None during a step that several share.
        self.current = self._only = entries[0] if len(entries) == 1 else None
        # None for a write that has done a step and needs another.
        self.outcomes: dict[InboxEntry, Outcome | None] = {}
        self.errors: dict[InboxEntry, str] = {}
        self._user: str | None = None

    def apply(self, work: UnitOfWork) -> None:
        """Plan the transaction. It is called again whenever another process got there first."""
        for entry, (part, outcome) in self._planned(work).items():
            with self._turn_of(entry):
                if not work.include(part):
                    break
                self.outcomes[entry] = outcome
                # These may change the inbox in ways that the later writes did not see.
                if outcome is None or WRITES[entry.task].forgets:
                    break
        if user := self._user:
            work.also(lambda pipe: register(pipe, user))
        ended = {entry: outcome for entry, outcome in self.outcomes.items() if outcome}
        work.also(lambda pipe: close(pipe, ended))

    def embed_ahead(self, work: UnitOfWork) -> None:
        """Out of turn, embed what the writes will probably store, while those ahead are applied."""
        for entry, (part, _) in self._planned(work).items():
            with self._turn_of(entry):
                part.embed()

    def _planned(self, work: UnitOfWork) -> dict[InboxEntry, tuple[UnitOfWork, Outcome | None]]:
        self.outcomes, self.errors, self._user = {}, {}, None
        planned = {}
        for entry in still_queued(self._redis, work, self._entries):
            part = work.part(entry.sent_at, entry.receipt)
            with self._turn_of(entry):
                planned[entry] = part, self._plan(part, entry)
            if time.monotonic() > self._deadline:
                break
        if len(planned) > 1:
            # If this fails, each is embedded alone, which shows whose fault it is.
            with self._turn_of(None):
                work.embed_together([part for part, _ in planned.values()])
        return planned

    @contextmanager
    def _turn_of(self, entry: InboxEntry | None) -> Iterator[None]:
        """An error is the write's own. An outage is not, and is raised."""
        self.current = entry
        try:
            with outages():
                yield
        except (Unavailable, Unauthorized, WatchError):
            raise
        except Exception as error:  # noqa: BLE001 - whatever it is, it must reach the receipt
            reason = report(error, str(entry or "Embedding a run of writes"))
            if entry:
                self.errors[entry] = reason
        self.current = self._only

    def _plan(self, work: UnitOfWork, entry: InboxEntry) -> Outcome | None:
        try:
            outcome = self._handled(work, entry)
        except InvalidInput as error:
            work.abandon()
            # Trying again cannot help, so it is not retried. Only a write that was kept before stays.
            outcome = Outcome(status=Status.FAILED, reason=str(error))
            plan_failure(self._redis, work, entry, outcome, keep=entry.is_replay)
            return outcome
        if outcome is None:
            work.also(lambda pipe: release(pipe, entry))
        elif outcome.status == Status.FAILED:
            # What it did achieve is committed, and it is kept so that a replay can do the rest.
            plan_failure(self._redis, work, entry, outcome, keep=True)
        return outcome

    def _handled(self, work: UnitOfWork, entry: InboxEntry) -> Outcome | None:
        if is_cancelled(self._redis, work, entry):
            # Its text was in the inbox until now, so the files need rewriting once more.
            work.also(lambda pipe: pipe.hincrby(keys.FORGETTING, "asked"))
            return _CANCELLED
        write = WRITES[entry.task].parse(json.loads(entry.fields), queued=True)
        outcome = self._handle(work, write)
        if work.adds_records:
            self._user = write.user
        if outcome and (token := once_token(write)):
            work.also(lambda pipe: pipe.sadd(work.keys.once, token))
        if outcome and write.forgets:
            work.also(lambda pipe: pipe.hincrby(keys.FORGETTING, "asked"))
        return outcome
