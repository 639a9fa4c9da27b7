"""Answers a preview: the write's steps are planned one after another, and none is committed."""

import heapq
import json
import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from memhouse import reads, writes
from memhouse.contract.registry import VERTICALS
from memhouse.errors import CorruptRecord, InvalidInput, NotFound
from memhouse.results import Action, Change, FailedWrite, Outcome, Preview, Snapshot, Status, Vertical
from memhouse.transport.clock import redis_now
from memhouse.transport.protocol import serialised
from memory.base.service import Dependencies
from memory.core import effects
from memory.core.handlers import ReadHandlers
from memory.core.keys import UserKeys
from memory.core.record import Record
from memory.core.steps import StepNotes
from memory.core.unit_of_work import UnitOfWork, UnitOfWorkRunner
from memory.core.versions import version_of
from memory.dispatch import LEARNING, Dispatcher
from memory.intake.erasing import Eraser
from memory.preview.draft import Draft

_LONGEST_TEXT = 5_000


@dataclass(frozen=True)
class Previews:
    dependencies: Dependencies
    runner: UnitOfWorkRunner
    # Builds the services and their handlers anew, so that no cache of the real ones holds a draft's records.
    dispatcher_for: Callable[[Draft], Dispatcher]
    ask: Callable[[reads.Read[Any]], Any]

    def read_handlers(self) -> ReadHandlers:
        return {reads.PreviewWrite: self.preview}

    def preview(self, read: reads.PreviewWrite) -> Preview:
        redis, keys = self.dependencies.redis, UserKeys.of(read.user)
        if read.receipt:
            if (stored := redis.hget(keys.failed, read.receipt)) is None:
                raise NotFound("This user has no failed write with that receipt.")
            failed = FailedWrite.model_validate_json(stored)
            write, now = writes.WRITES[failed.task].parse(failed.fields, queued=True), failed.sent_at
        else:
            sent = read.write()
            sent.check(self.ask)
            # As a worker would read it from the inbox.
            write, now = sent.parse(json.loads(serialised(sent)), queued=True), redis_now(redis)
        if isinstance(write, LEARNING):
            raise InvalidInput(f"task: {write.task} has no preview")
        if isinstance(write, writes.Erase):
            # It deletes by id, whole ranges at a time, so there is no plan to look at.
            outcome, ids = Eraser(redis, self.dependencies.services).preview(keys, read.limit)
            changes = [self._change(keys, vertical, each, "deleted", None) for vertical, each in ids]
        else:
            draft = Draft(redis)
            outcome, affected = self._run(draft, write, now, read.receipt)
            changes = [
                self._change(keys, each.vertical, each.id, each.action, draft.records[each.id])
                for each in heapq.nsmallest(read.limit, affected, key=_importance)
            ]
            outcome = _with_key(outcome, draft)
        total = sum(each.count for each in outcome.effects)
        return Preview(outcome=outcome, changes=changes, total=total)

    def dry_run(self, write: writes.ForgetAbout, now: datetime) -> Outcome:
        """The outcome of a `forget_about` that only lists what would go."""
        outcome, _ = self._run(Draft(self.dependencies.redis), write, now, None)
        status = Status.UNCHANGED if outcome.status == Status.DELETED else outcome.status
        return outcome.model_copy(update={"status": status, "effects": [], "dropped_writes": None})

    def _run(
        self, draft: Draft, write: writes.Write, now: datetime, receipt: str | None
    ) -> tuple[Outcome, list[effects.Affected]]:
        dispatcher = self.dispatcher_for(draft)

        def step(work: UnitOfWork) -> tuple[Outcome, list[effects.Affected]] | None:
            try:
                outcome = dispatcher.apply(work, write)
            except InvalidInput as error:
                work.abandon()
                return Outcome(status=Status.FAILED, reason=str(error)), []
            return (outcome, effects.affected(work, StepNotes(draft, work))) if outcome else None

        seconds = self.dependencies.settings.write_seconds
        deadline, seed = time.monotonic() + seconds, receipt or secrets.token_hex(16)
        keys = UserKeys.of(write.user)
        while not (end := self.runner.run(keys, now, step, seed=seed, finish=draft.absorb)):
            if time.monotonic() > deadline:
                raise InvalidInput(f"this write changes too much to be previewed in {seconds:g} s")
        return end

    def _change(
        self, keys: UserKeys, vertical: Vertical, record_id: str, action: Action, after: Record | None
    ) -> Change:
        """One at a time, since a record may be large."""
        try:
            before = next(iter(self.dependencies.services[vertical].repository.get(keys, [record_id])), None)
        except CorruptRecord:
            # An erase deletes it all the same.
            before = None
        return Change(
            id=record_id,
            vertical=vertical,
            project=record.project if (record := after or before) else None,
            action=action,
            before=_abridged(effects.snapshot_of(before)),
            after=_abridged(effects.snapshot_of(after)),
            version=before and version_of(before),
        )


def _importance(each: effects.Affected) -> tuple[bool, bool]:
    return each.vertical == Vertical.CONVERSATIONS, not each.is_live


def _abridged(seen: Snapshot | None) -> Snapshot | None:
    if seen is None or len(seen.text) <= _LONGEST_TEXT:
        return seen
    return seen.model_copy(update={"text": seen.text[:_LONGEST_TEXT] + "…"})


def _with_key(outcome: Outcome, draft: Draft) -> Outcome:
    """A key in the user's own words is never stored in an outcome. Its reader takes it from the record."""
    record = draft.records.get(outcome.id or "")
    if outcome.key or not record or not (field := VERTICALS[record.vertical].key_field):
        return outcome
    return outcome.model_copy(update={"key": getattr(record, field)})
