"""Answers a preview: the write's steps are planned one after another, and none is committed."""

import heapq
import json
import secrets
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from rapidfuzz.distance import Prefix

from memhouse import limits
from memhouse.contract.common import Action, Outcome, Status, Vertical
from memhouse.contract.memories import Erase, ForgetAbout
from memhouse.contract.preview import Change, Preview, PreviewWrite, Snapshot
from memhouse.contract.receipts import FailedWrite
from memhouse.contract.registry import VERTICALS, WRITES
from memhouse.contract.requests import Read, Write
from memhouse.errors import CorruptRecord, InvalidInput, NotFound
from memhouse.transport.clock import redis_now
from memhouse.transport.protocol import serialised
from memory.base.service import Dependencies
from memory.core import effects
from memory.core.handlers import ReadHandlers
from memory.core.keys import UserKeys
from memory.core.steps import StepNotes
from memory.core.unit_of_work import UnitOfWork, UnitOfWorkRunner
from memory.core.versions import version_of
from memory.dispatch import LEARNING, Dispatcher
from memory.intake.erasing import Eraser
from memory.preview.draft import Draft

_LONGEST_TEXT, _LEAD = 5_000, 200


@dataclass(frozen=True)
class Previews:
    dependencies: Dependencies
    runner: UnitOfWorkRunner
    # Builds the services and their handlers anew, so that no cache of the real ones holds a draft's records.
    dispatcher_for: Callable[[Draft], Dispatcher]
    ask: Callable[[Read[Any]], Any]

    def read_handlers(self) -> ReadHandlers:
        return {PreviewWrite: self.preview}

    def preview(self, read: PreviewWrite) -> Preview:
        write, now = self._as_queued(read)
        if isinstance(write, LEARNING):
            raise InvalidInput(f"task: {write.task} has no preview")
        keys, draft = UserKeys.of(read.user), Draft(self.dependencies.redis)
        if isinstance(write, Erase):
            # It deletes by id, whole ranges at a time, so there is no plan to look at.
            outcome, ids = Eraser(draft, self.dependencies.services).preview(keys, read.limit)
            changes = (self._change(keys, draft, vertical, each, "deleted") for vertical, each in ids)
        else:
            outcome, affected = self._run(draft, write, now, read.receipt)
            first = heapq.nsmallest(read.limit, affected, key=_importance)
            changes = (self._change(keys, draft, each.vertical, each.id, each.action) for each in first)
        total = sum(each.count for each in outcome.effects)
        return Preview(outcome=_with_key(outcome, draft), changes=list(_one_page(changes)), total=total)

    def dry_run(self, write: ForgetAbout, now: datetime) -> Outcome:
        """The outcome of a `forget_about` that only lists what would go."""
        outcome, _ = self._run(Draft(self.dependencies.redis), write, now, None)
        status = Status.UNCHANGED if outcome.status == Status.DELETED else outcome.status
        return outcome.model_copy(update={"status": status, "effects": [], "dropped_writes": None})

    def _as_queued(self, read: PreviewWrite) -> tuple[Write, datetime]:
        """The write as a worker would find it in the inbox, with its time."""
        redis = self.dependencies.redis
        if read.receipt is None:
            write = read.write()
            write.check(self.ask)
            return write.parse(json.loads(serialised(write)), queued=True), redis_now(redis)
        if (stored := redis.hget(UserKeys.of(read.user).failed, read.receipt)) is None:
            raise NotFound("This user has no failed write with that receipt.")
        failed = FailedWrite.model_validate_json(stored)
        return WRITES[failed.task].parse(failed.fields, queued=True), failed.sent_at

    def _run(
        self, draft: Draft, write: Write, now: datetime, receipt: str | None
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
        self, keys: UserKeys, draft: Draft, vertical: Vertical, record_id: str, action: Action
    ) -> Change:
        try:
            before = next(iter(self.dependencies.services[vertical].repository.get(keys, [record_id])), None)
        except CorruptRecord:
            # An erase deletes it all the same.
            before = None
        after = draft.records.get(record_id)
        old, new = _abridged(effects.snapshot_of(before), effects.snapshot_of(after))
        return Change(
            id=record_id,
            vertical=vertical,
            project=record.project if (record := after or before) else None,
            action=action,
            before=old,
            after=new,
            version=before and version_of(before),
        )


def _importance(each: effects.Affected) -> tuple[bool, bool]:
    return each.vertical == Vertical.CONVERSATIONS, not each.is_live


def _one_page(changes: Iterable[Change]) -> Iterator[Change]:
    size = 0
    for change in changes:
        yield change
        if (size := size + len(change.model_dump_json())) >= limits.PAGE_BYTES:
            return


def _abridged(*versions: Snapshot | None) -> Iterator[Snapshot | None]:
    """Long texts are given from a little before the place where they first differ."""
    texts = [each.text for each in versions if each]
    shared = Prefix.similarity(*texts) if len(set(texts)) == 2 else 0
    start = shared - _LEAD if shared > _LONGEST_TEXT - _LEAD else 0
    for each in versions:
        if each and (start or len(each.text) > _LONGEST_TEXT):
            end = start + _LONGEST_TEXT
            each = each.model_copy(
                update={"text": "…" * bool(start) + each.text[start:end] + "…" * (end < len(each.text))}
            )
        yield each


def _with_key(outcome: Outcome, draft: Draft) -> Outcome:
    """A key in the user's own words is never stored in an outcome. Its reader takes it from the record."""
    record = draft.records.get(outcome.id or "")
    if outcome.key or not record or not (field := VERTICALS[record.vertical].key_field):
        return outcome
    return outcome.model_copy(update={"key": getattr(record, field)})
