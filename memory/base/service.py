"""What every vertical's service does the same way, and the policies that each must declare."""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, ClassVar, Generic

from memhouse.contract.admin import Check
from memhouse.contract.common import Effect, FadePoint, Outcome, Page, Rule, State, Status, Vertical
from memhouse.contract.contacts import ForgetContact
from memhouse.contract.memories import ExportRecords, Fading, Touch
from memhouse.contract.metadata import labels
from memhouse.contract.requests import ById, Paged, Restore, Write
from memhouse.errors import CorruptRecord
from memhouse.local.settings import Settings
from memhouse.transport.inbox import Inbox
from memhouse.transport.redis import Client
from memory.base.conflict import Compare, Verdict, is_late, settle
from memory.base.fading import days_between
from memory.base.listing import Listing
from memory.catalogue import Catalogue
from memory.core.failed import drop_failed
from memory.core.handlers import ReadHandlers, WriteHandlers
from memory.core.keys import UserKeys
from memory.core.record import EVERY, LIVE, slot
from memory.core.repository import RecordT, Repository
from memory.core.task_results import drop_results
from memory.core.unit_of_work import REVISION, UnitOfWork
from memory.search.current_index import SearchAccess

NOT_FOUND = Outcome(status=Status.NOT_FOUND)
_WEIGHT_DIGITS = 4
_CURVE_DAYS = range(0, 366, 5)


@dataclass(frozen=True)
class Dependencies:
    """What a service is given. `services` holds all of them, once the backend is built."""

    redis: Client
    settings: Settings
    inbox: Inbox
    catalogue: Catalogue
    search: SearchAccess
    services: Mapping[Vertical, "Service[Any]"]
    # Plans any write inside another's unit of work.
    apply: Callable[[UnitOfWork, Write], Outcome | None]
    # A preview gives one that also reads what its earlier steps have planned.
    repository: type[Repository[Any]]


class Service(ABC, Generic[RecordT]):
    model: type[RecordT]
    # The lookups under which a user's memories are counted: the live ones, and all with their history.
    counted: ClassVar[str] = LIVE
    held: ClassVar[str] = EVERY

    def __init__(self, dependencies: Dependencies) -> None:
        self.dependencies = dependencies
        self.redis = dependencies.redis
        self.settings = dependencies.settings
        self.repository: Repository[RecordT] = dependencies.repository(self.redis, self.model)
        self.listing = Listing(self.repository, self.listed_text)

    def prepare(self) -> None:
        """Runs once as a house starts, before its workers do."""

    def checks(self) -> list[Check]:
        """Its own lines in the health report. Its decay task has one already."""
        return []

    @abstractmethod
    def write_handlers(self) -> WriteHandlers: ...

    @abstractmethod
    def read_handlers(self) -> ReadHandlers: ...

    # The conflict policy.

    @abstractmethod
    def file(self, work: UnitOfWork, new: RecordT) -> Outcome:
        """Store a record that may conflict with those already there."""

    @abstractmethod
    def concerns(self, write: Write, record: RecordT) -> bool:
        """Whether a failed write is about this record, and so must be forgotten with it."""

    # The decay policy.

    @abstractmethod
    def weight_after(self, record: RecordT, days: float) -> float:
        """The weight of a live, unpinned record that last came up `days` ago."""

    @abstractmethod
    def is_spent(self, record: RecordT, now: datetime) -> bool:
        """Whether decay should purge this live record."""

    def weight_at(self, record: RecordT, now: datetime) -> float:
        if record.pinned:
            return 1.0
        return round(self.weight_after(record, days_between(record.seen_at, now)), _WEIGHT_DIGITS)

    def decayed(self, record: RecordT, now: datetime) -> RecordT | None:
        """The record as decay leaves it, or None to purge it."""
        if record.is_live:
            weight = self.weight_at(record, now)
            if self.is_spent(record, now):
                return None
            return record if weight == record.weight else record.but(weight=weight)
        closed_at = max(record.valid_to or record.stored_at, record.stored_at)
        kept_for = [self.settings.history_days]
        if record.state == State.REJECTED:
            kept_for.append(self.settings.rejected_days)
        age = days_between(closed_at, now)
        return None if any(days is not None and age > days for days in kept_for) else record

    def fading(self, read: Fading) -> list[FadePoint]:
        return [
            FadePoint(at=(at := record.seen_at + timedelta(days=days)), weight=self.weight_at(record, at))
            for record in self.repository.get(UserKeys.of(read.user), [read.id])
            if record.is_visible_to(read.agent, read.project)
            for days in _CURVE_DAYS
        ]

    # Writes.

    def catch_up(self, work: UnitOfWork) -> bool:
        """Bring a user's records up to date before a write. True if that planned any change."""
        return False

    def follow(self, work: UnitOfWork, write: Write, outcome: Outcome | None) -> None:
        """Add to what any vertical's write has planned."""

    def resettle(self, work: UnitOfWork, records: Sequence[RecordT]) -> None:
        """Mend what is derived from these records, now that a conversation's writes to them are undone."""

    def supersede(self, work: UnitOfWork, identity: str, new: RecordT, compare: Compare[RecordT]) -> Outcome:
        """For a vertical that keeps one live record, and its history, under `slot(identity)`."""
        stored = work.find(self.repository, slot(identity, live=True))
        # History can be long. It matters only if the new value is late, or another may have ended after it.
        if not stored or is_late(new, stored):
            stored += work.find(self.repository, slot(identity, live=False))
        return store(work, settle(new, stored, Rule.SUPERSEDE, compare))

    def delete(
        self, work: UnitOfWork, records: Sequence[RecordT], is_about: Callable[[Write], bool]
    ) -> Outcome:
        """Delete records together with the failed writes that hold the same text."""
        work.delete(*records)
        drop_results(self.redis, work, {record.id for record in records})
        failed = drop_failed(self.redis, work, is_about)
        if not records and not failed:
            return NOT_FOUND
        live = [record.id for record in records if record.is_live]
        only = live[0] if len(live) == 1 else None
        return Outcome(status=Status.DELETED, id=only, count=len(records), dropped_writes=failed or None)

    def forgotten_with(self, work: UnitOfWork, record: RecordT) -> list[RecordT]:
        """The record, with the earlier versions of that same statement."""
        return [record]

    def by_id(self, work: UnitOfWork, write: ById | ForgetContact) -> RecordT | None:
        """The record with the write's id, if its sender can see it."""
        record = work.one(self.repository, write.id)
        return record if record and record.is_visible_to(write.agent, write.project) else None

    def forget_id(self, work: UnitOfWork, write: ById | ForgetContact) -> Outcome:
        try:
            record = self.by_id(work, write)
        except CorruptRecord:
            self.remove_unreadable(work, write.id)
            effect = Effect(vertical=self.model.vertical, action="deleted", count=1)
            return Outcome(status=Status.DELETED, id=write.id, count=1, effects=[effect])
        return self.forget_records(work, self.forgotten_with(work, record)) if record else NOT_FOUND

    def forget_records(self, work: UnitOfWork, records: Sequence[RecordT]) -> Outcome:
        return self.delete(work, records, lambda failed: any(self.concerns(failed, each) for each in records))

    def remove_unreadable(self, work: UnitOfWork, record_id: str) -> None:
        lookup = work.keys.lookup(self.model.vertical)
        members = [member for member, _ in self.redis.zscan_iter(lookup, f"*|{record_id}", count=1000)]
        if members:
            work.also(lambda pipe: pipe.zrem(lookup, *members))
        work.also(lambda pipe: pipe.delete(work.keys.record(self.model.vertical, record_id)))
        work.also(lambda pipe: work.search.index.remove_ids(pipe, work.keys, [record_id]))
        work.also(lambda pipe: pipe.hset(work.keys.notes(self.model.vertical), REVISION, record_id))

    def set_pinned(self, work: UnitOfWork, write: ById, pinned: bool) -> Outcome:
        record = self.by_id(work, write)
        if record is None or not record.is_live:
            return NOT_FOUND
        if record.pinned == pinned:
            return Outcome(status=Status.UNCHANGED, id=record.id)
        # Fading starts afresh from an unpin, or retention would purge a long-pinned discovery at once.
        work.put(record.seen(work.now).but(pinned=pinned, weight=1.0))
        return Outcome(status=Status.UPDATED, id=record.id)

    def touch(self, work: UnitOfWork, ids: Sequence[str], write: Touch) -> int:
        # A touch does not wait its turn in the lane, so it must not reach a record made after it was sent.
        records = [
            r
            for r in work.get(self.repository, ids)
            if r.is_live and r.created_at <= work.now and r.is_visible_to(write.agent, write.project)
        ]
        work.put(*(record.seen(work.now) for record in records))
        return len(records)

    def restore(self, work: UnitOfWork, write: Restore) -> Outcome:
        record = self.rehomed(write.user, self.model.from_export(write.record, work.keys.owner, work.now))
        if known := self.restored_before(work, record):
            return Outcome(status=Status.UNCHANGED, id=known.id)
        if record.is_live:
            return self.file(work, record)
        work.put(record)
        return Outcome(status=Status.CREATED, id=record.id)

    def rehomed(self, user: str, record: RecordT) -> RecordT:
        """An exported record as this house would have stored it for this user."""
        return record

    def restored_before(self, work: UnitOfWork, record: RecordT) -> RecordT | None:
        return work.one(self.repository, record.id)

    # Reads.

    def is_shown(self, record: RecordT, read: Paged[Any]) -> bool:
        if read.own_only and record.project != read.project:
            return False
        return record.is_visible_to(read.agent, read.project) and (
            not read.where or labels(read.where) <= labels(record.metadata)
        )

    def listed_text(self, record: RecordT) -> str:
        """What a list is filtered and sorted by. It begins with the record's name."""
        return record.search_text() if record.kind else json.dumps(record.exported(), ensure_ascii=False)

    def presented(self, keys: UserKeys, records: Sequence[RecordT]) -> Sequence[object]:
        """The records as a read gives them. A vertical may add what it reads from elsewhere."""
        return records

    def list_page(self, read: Paged[Any], prefix: str = LIVE) -> dict[str, Any]:
        records, cursor = self.listing.page(read, prefix, lambda record: self.is_shown(record, read))
        return {"items": self.presented(UserKeys.of(read.user), records), "cursor": cursor}

    def export(self, read: ExportRecords) -> Page[dict[str, Any]]:
        # Not the vertical's own filter: an export holds even what its list leaves out.
        records, cursor = self.listing.page(read, EVERY, lambda record: Service.is_shown(self, record, read))
        return Page(items=[record.exported() for record in records], cursor=cursor)


def past_values(records: Sequence[RecordT]) -> list[RecordT]:
    past = (record for record in records if record.valid_to)
    return sorted(past, key=lambda record: (record.valid_from, record.created_at))


def store(work: UnitOfWork, verdict: Verdict[RecordT]) -> Outcome:
    work.put(verdict.record, *verdict.others)
    return outcome_of(verdict)


def outcome_of(verdict: Verdict[RecordT]) -> Outcome:
    return Outcome(status=verdict.status, id=verdict.record.id, reason=verdict.reason)


def holding(records: Sequence[RecordT], restored: RecordT, same: Callable[[RecordT], bool]) -> RecordT | None:
    """The record that an earlier restore merged this one into."""
    return next((r for r in records if restored.valid_from in r.confirmations and same(r)), None)
